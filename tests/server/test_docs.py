"""The manual keeps up with the server."""

import ast
import re
from pathlib import Path
from typing import get_args

from kortbord.server.settings import Settings
from kortbord.table.commands import Command

DOCS = Path(__file__).parents[2] / "docs"


def test_the_api_example_plays_a_round(running_server, capsys):
    example = re.search(r"```python\n(.*?)```", (DOCS / "api.md").read_text("utf-8"), re.DOTALL)[1]
    exec(example.replace("http://127.0.0.1:8240", running_server.url).replace("0.1)", "0.01)"), {})
    assert sum(ast.literal_eval(capsys.readouterr().out)) == 240


def test_every_command_is_listed():
    page = (DOCS / "api.md").read_text("utf-8")
    kinds = [get_args(kind.model_fields["type"].annotation)[0] for kind in get_args(Command)]
    assert [kind for kind in kinds if f"| `{kind}` |" not in page] == []


def test_every_setting_is_listed_with_its_default():
    page = (DOCS / "hosting.md").read_text("utf-8")
    for name, field in Settings.model_fields.items():
        default = f" {field.default:,} |" if type(field.default) is int else ""
        assert f"| `{name.upper()}` |{default}" in page
