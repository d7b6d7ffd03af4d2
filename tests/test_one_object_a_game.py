"""Outside a game's own modules, no Python asks which game it is.

A module is a game's own if it, or a package above it, has the game's name.
"""

import ast
from pathlib import Path

import pytest

import kortbord
from kortbord.games import GAMES

SOURCE = Path(kortbord.__file__).parent
ONE_GAME_ONLY = {("bots", "coach"), ("bots", "review")}
"""These serve Spardame alone, but their names are public and cannot say so."""


def is_own(parts):
    return any(part in GAMES for part in parts)


def is_shared(parts):
    return not is_own(parts) and parts[:2] not in ONE_GAME_ONLY


def names_from_games(tree):
    """The names that a module imports from a game's own modules, such modules included."""
    return {
        alias.asname or alias.name
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        if is_own(f"{getattr(node, 'module', '')}.{alias.name}".split("."))
    }


def is_game_name(node):
    match node:
        case ast.Constant(value):
            return value in GAMES
        case ast.Attribute(attr=member):
            return member.isupper() and member.lower() in GAMES
        case ast.Tuple(items) | ast.List(items) | ast.Set(items):
            return any(map(is_game_name, items))
    return False


def questions(source):
    """The lines that compare with a game's name, or test for one of a game's classes."""
    tree = ast.parse(source)
    own_names = names_from_games(tree) | set(GAMES)

    def is_game_class(node):
        names = (getattr(part, "id", None) or getattr(part, "attr", "") for part in ast.walk(node))
        return not own_names.isdisjoint(names)

    def asks(node):
        match node:
            case ast.Compare(ast.Call(ast.Name("type")), _, [kind]):
                return is_game_class(kind)
            case ast.Compare(ast.Attribute(attr="scoring")):
                return False  # One way of scoring has the game's name.
            case ast.Compare(left, _, others):
                return any(map(is_game_name, (left, *others)))
            case ast.MatchValue(value):
                return is_game_name(value)
            case ast.Call(ast.Name("isinstance" | "issubclass"), [_, kind]) | ast.MatchClass(kind):
                return is_game_class(kind)
        return False

    return sorted({node.lineno for node in ast.walk(tree) if asks(node)})


def test_no_shared_module_asks_which_game_it_is():
    found = [
        f"{path.relative_to(SOURCE)}:{line}"
        for path in sorted(SOURCE.rglob("*.py"))
        if is_shared(path.relative_to(SOURCE).with_suffix("").parts)
        for line in questions(path.read_text(encoding="utf-8"))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "source",
    [
        'table.game != "spardame"',
        'game in ("svarteper",)',
        "game is Game.SPARDAME",
        'match game:\n case "svarteper": pass',
        "isinstance(view, spardame.View | None)",
        "from kortbord.svarteper.moves import Draw as D\nisinstance(move, (int, D))",
        "match move:\n case svarteper.Draw(): pass",
        "type(rules) is kortbord.spardame.Rules",
    ],
)
def test_each_way_of_asking_is_found(source):
    assert questions(source)


def test_looking_a_game_up_is_not_asking():
    assert not questions('TEXTS = {"spardame": spardame.Text}\nTEXTS[game]\ngame in GAMES')
