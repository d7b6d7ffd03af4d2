"""What several people do to one sheet in an evening."""

import pytest

from tests.app.paper import FIRST, NAMES, SECOND, THIRD, Sheet

MISCOUNTED = [130, 40, 60, 0]


def changes(sheet):
    return [(change["kind"], *change["words"]) for change in sheet.state["changes"]]


def test_a_removal_that_has_not_seen_what_others_did_is_refused(home):
    sheet = home.sheet(FIRST, SECOND)
    first, second = sheet.rows
    assert sheet.refusal("remove", row=first, last=first) == (409, "round_built_on")
    sheet.edit("correct", row=first, was=FIRST, result=THIRD)
    assert sheet.refusal("remove", row=first, was=FIRST) == (409, "round_changed")
    for _ in range(2):
        sheet.edit("remove", row=first, was=THIRD, last=second)
    assert sheet.points == [SECOND]
    sheet.edit("restore", row=first)
    assert sheet.points == [THIRD, SECOND]
    assert changes(sheet) == [("corrected",), ("removed",), ("restored",)]
    assert sheet.state["changes"][0]["was"] == FIRST


def test_a_forgotten_round_goes_in_at_its_place_once_also_in_a_finished_match(home):
    sheet = home.sheet(FIRST, THIRD, rounds=2)
    place = dict(zip(("after", "before"), sheet.rows, strict=True))
    assert len({sheet.edit("insert", **place, result=SECOND) for _ in range(2)}) == 1
    assert sheet.refusal("insert", **place, result=FIRST) == (409, "round_taken")
    sheet.edit("insert", after=None, before=place["after"], result=SECOND)
    assert (sheet.points, sheet.state["ended_early"]) == ([SECOND, FIRST, SECOND, THIRD], 2)


def test_no_round_is_kept_as_written_that_its_export_could_not_bring_back(home):
    sheet = home.sheet()
    refusal = sheet.refusal("add", after=None, result=[0, -100_001, 60, 0], as_written=True)
    assert refusal == (422, "too_large_to_keep")
    sheet.add([100_000, 40, 60, 0], as_written=True)
    file = home.ask("GET", f"{sheet.path}/export.csv").body
    again = Sheet(home, home.get("POST", "/api/sheets/import", file)["sheet"])
    assert again.points == [[100_000, 40, 60, 0]]


def test_a_round_kept_as_written_is_marked_and_counts_until_it_is_corrected(home):
    sheet = home.sheet()
    assert sheet.refusal("add", after=None, result=MISCOUNTED) == (422, "wrong_sum")
    assert sheet.refusal("add", after=None, result=[1, 2], as_written=True) == (422, "row_length")
    row = sheet.add(MISCOUNTED, as_written=True)
    sheet.add(SECOND, as_written=True)
    sheet.edit("adjust", rules={"limit": 200})
    sheet.edit("remove", row=row)
    sheet.edit("restore", row=row)
    assert [entry["as_written"] for entry in sheet.rounds] == [True, False]
    (result,) = sheet.counted().home.results()
    assert ([seat["total"] for seat in result["seats"]], result["unknown"]) == (
        [130, 60, 250, 30],
        1,
    )
    sheet.edit("correct", row=row, was=MISCOUNTED, result=FIRST)
    assert not sheet.rounds[0]["as_written"]


def test_a_removed_round_that_new_rules_do_not_fit_can_still_come_back(home):
    sheet = home.sheet(FIRST)
    row = sheet.edit("remove", row=sheet.rows[0])
    sheet.edit("adjust", rules={"diamond_jack": True})
    assert sheet.refusal("restore", row=row) == (422, "wrong_sum")
    sheet.edit("restore", row=row, as_written=True)
    assert [(entry["points"], entry["as_written"]) for entry in sheet.rounds] == [(FIRST, True)]


def test_different_settings_from_different_phones_all_hold(home):
    sheet = home.sheet(FIRST, passing="rotate")
    sheet.edit("adjust", rules={"limit": 1000})
    sheet.edit("adjust", players=[None, "Bo"])
    sheet.edit("adjust", players=["Ole"])
    sheet.edit("adjust", rules={"passing": None})
    sheet.edit("adjust", played_on="2024-03-30")
    sheet.edit("adjust", deal={"column": 2, "played": 1})
    state = sheet.state
    assert state["options"] == {"players": 4, "limit": 1000}
    assert (state["players"], state["first_dealer"]) == (["Ole 2", "Bo", "Åse", "Ole"], 1)
    assert changes(sheet) == [
        ("rules", "limit"),
        ("renamed", "Bjørn", "Bo"),
        ("renamed", "Anne", "Ole 2"),
        ("rules", "passing"),
        ("date", "2024-03-30"),
        ("dealer", "Åse"),
    ]


def test_a_round_entered_before_people_changed_seats_goes_to_the_right_players(home):
    sheet = home.sheet(FIRST)
    sheet.edit("adjust", seating=[2, 0, 3, 1])
    assert changes(sheet) == [("seating", "Åse", "Anne", "Ole", "Bjørn")]
    sheet.add(SECOND)
    assert (sheet.state["players"], sheet.state["totals"]) == (NAMES, [130, 60, 260, 30])
    assert "260;130;30;60" in home.get("GET", f"{sheet.path}/export.csv")
    following = home.get("POST", f"{sheet.path}/rematch?played_on=2024-03-31")["sheet"]
    state = Sheet(home, following).state
    # Anne dealt the second round, and Ole now sits to her left.
    assert (state["players"], state["first_dealer"]) == (["Åse", "Anne", "Ole", "Bjørn"], 2)
    assert state["played_on"] == "2024-03-31"


def test_the_match_counts_for_the_one_who_finished_it(home):
    sheet = home.sheet(FIRST, rounds=2).counted()
    sheet.edit("replace", column=3, name="Liv")
    sheet.add(SECOND)
    assert home.results()[0]["seats"][3] == {"name": "Liv", "total": 30, "won": True}
    assert changes(sheet) == [("replaced", "Ole", "Liv")]
    assert sheet.state["changes"][0]["row"] == sheet.rows[0]
    assert sheet.refusal("replace", column=3, name="Ole") == (409, "match_over")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"seating": [0, 0, 1, 2]}, "no_such_player"),
        ({"seating": []}, "no_such_player"),
        ({"players": [None] * 4 + ["Liv"]}, "no_such_player"),
        ({"deal": {"column": 4, "played": 0}}, "no_such_player"),
        ({"players": [" "]}, "name_missing"),
        ({"played_on": "0024-03-30"}, "date_out_of_range"),
        ({"played_on": "2024-02-30"}, "invalid"),
        ({"rules": {"trumps": True}}, "bad_rule"),
        ({"players": ["Liv"], "rules": {"diamond_jack": True}}, "wrong_sum"),
    ],
)
def test_a_bad_setting_changes_nothing(home, fields, reason):
    sheet = home.sheet(FIRST)
    before = sheet.state
    assert sheet.refusal("adjust", **fields) == (422, reason)
    assert sheet.state == before
