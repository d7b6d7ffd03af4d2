// Replaces each .py file in some folders with its bytecode, which only Pyodide's own Python can write.
// Arguments: pairs of a folder and a level of optimisation.
/* global process */

import { loadPyodide } from "pyodide";

// A traceback then names the line but not the columns, which are a sixth of the bytes.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const compile = pyodide.runPython(`
import py_compile
from pathlib import Path

def compile_folder(folder, level):
    for source in sorted(Path(folder).rglob("*.py")):
        py_compile.compile(
            source,
            source.with_suffix(".pyc"),
            str(source.relative_to(folder)),
            doraise=True,
            optimize=level,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()

compile_folder
`);
const given = process.argv.slice(2);
for (let place = 0; place < given.length; place += 2) {
  pyodide.mountNodeFS(`/sources/${place}`, given[place]);
  compile(`/sources/${place}`, Number(given[place + 1]));
}
