import pytest

from kortbord import games
from kortbord.pages.rules_form import rules_form, rules_to_agree


@pytest.mark.parametrize("game", games.GAMES)
def test_an_untouched_form_gives_the_default_rules(game):
    sent = {name: field.value for name, field in rules_form(game).fields.items() if field.value}
    assert games.make_rules(game, sent) == games.make_rules(game, {})


@pytest.mark.parametrize("game", games.GAMES)
def test_every_button_is_a_value_that_the_game_takes(game):
    for name, field in rules_form(game).fields.items():
        assert field.choices or field.is_number
        for value in filter(None, field.choices):
            assert str(getattr(games.make_rules(game, {name: value}), name)).lower() == value


def test_numbers_that_follow_from_other_rules_stay_blank():
    fields = rules_form("spardame", {"players": 3, "queen_passable": False, "limit": None}).fields
    values = [fields[name].value for name in ("players", "queen_passable", "pass_count", "limit")]
    assert values == ["3", "false", "", ""]


@pytest.mark.parametrize(
    ("game", "options", "listed"),
    [
        ("svarteper", {}, "deck pairs draw_from rounds"),
        ("svarteper", {"deck": "pictures"}, "deck picture_pairs draw_from rounds"),
        ("svarteper", {"svartepers": 2}, "deck pairs svartepers draw_from rounds"),
        ("spardame", {"players": 5}, "passing queen_passable limit"),
        ("spardame", {"rounds": 3, "pass_count": 1}, "passing pass_count queen_passable rounds"),
        ("spardame", {"scoring": "hearts"}, "passing queen_passable scoring limit"),
        ("spardame", {"slam_points": 100}, "passing queen_passable limit"),
    ],
)
def test_the_short_list_has_what_must_be_agreed_and_what_is_unusual(game, options, listed):
    fields = rules_to_agree(games.make_rules(game, options))
    assert [field.name for field in fields] == listed.split()
