"""The site's own Python, run under Node: the WebAssembly kernel against the native one."""

import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from numba.core.dispatcher import Dispatcher

from tests.pocket import kernel_calls

HERE = Path(__file__).parent


def run_in_pyodide(site, program):
    subprocess.run(["node", HERE / "in_pyodide.mjs", site, program], check=True)


def native_entries():
    """Each of the kernel's entries, with the modules that call it by name."""
    modules = [module for name, module in sys.modules.items() if name.startswith("kortbord.bots")]
    pairs = ((module, value) for module in modules for value in vars(module).values())
    return [(module, value) for module, value in pairs if isinstance(value, Dispatcher)]


@pytest.fixture(scope="module")
def both(site, tmp_path_factory):
    """The expert's choices and all that its kernel was asked, natively and then in Pyodide."""
    kernel_calls.choices()  # Compiles the entries, which must not see each other's wrappers.
    calls, outcomes = [], []

    def recorded(entry):
        def call(*arguments):
            calls.append((entry.__module__, entry.__name__, kernel_calls.freeze(arguments)))
            result = entry(*arguments)
            outcomes.append((result, kernel_calls.digest(arguments)))
            return result

        return call

    with pytest.MonkeyPatch.context() as patch:
        for module, entry in native_entries():
            patch.setattr(module, entry.__name__, recorded(entry))
        choices = kernel_calls.choices()
    folder = tmp_path_factory.mktemp("kernel")
    (folder / "calls").write_bytes(pickle.dumps(calls))
    run_in_pyodide(site, shutil.copy(kernel_calls.__file__, folder))
    names = [name for _, name, _ in calls]
    return names, (outcomes, choices), pickle.loads((folder / "found").read_bytes())


def test_every_entry_gives_the_native_bytes(both):
    names, (native, _), (found, _) = both
    assert {"sample", "try_plans", "rate"} <= set(names)
    assert list(zip(names, found, strict=True)) == list(zip(names, native, strict=True))


def test_the_expert_chooses_as_the_native_one(both):
    _, (_, native), (_, found) = both
    assert found == native
