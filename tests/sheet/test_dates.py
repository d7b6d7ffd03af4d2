"""The date of play."""

from datetime import date, datetime

import pytest

from kortbord.sheet.reader import read_sheet
from tests.sheet.helpers import (
    NUMBERED,
    PLAIN,
    as_bytes,
    assert_is_the_match,
    lines,
    read,
    turned,
    workbook,
)

DAY = date(2024, 3, 30)


@pytest.mark.parametrize(
    "written",
    [
        *("30.03.2024", "30.3.24", "2024-03-30", "2024-03-30 19:45", "30/3-24", "3/30/2024"),
        *("30. mars 2024", "lørdag 30. MARS 2024.", "30th March 2024", "Mar 30, 2024", "30-Mar-24"),
    ],
)
def test_a_date_above_or_under_the_table(written):
    for source in (
        [(written,), *turned(PLAIN)],
        lines([(f"Spardame {written}",), *PLAIN], " "),
        lines([("Dato", written), (), *PLAIN], ","),
        [*PLAIN, (), ("Spilt", written)],
    ):
        assert_is_the_match(read(source))
        assert read(source).played_on == DAY


def test_a_workbook_s_date_cell():
    for cell in (DAY, datetime(2024, 3, 30, 19, 45)):
        assert read(workbook([("Dato", cell), (), *PLAIN])).played_on == DAY


@pytest.mark.parametrize(
    "rows",
    [
        [("Dato", 45381), (), *PLAIN],
        [*PLAIN, (), ("Date:", "45381,82")],
        [("Dato", *NUMBERED[0]), *((45381, *row) for row in NUMBERED[1:])],
        turned([("Dato", *NUMBERED[0]), *((45381, *row) for row in NUMBERED[1:])]),
    ],
)
def test_a_date_that_has_lost_its_format_is_read_and_noted(rows):
    imported = read_sheet(as_bytes(rows))
    assert_is_the_match(imported.sheet)
    assert imported.sheet.played_on == DAY
    assert "2024-03-30" in imported.notes[-1].text("nb")


def test_a_match_over_several_days_has_the_last():
    days = ("28.03.2024", "28.03.2024", "30.03.2024", "29.03.2024")
    rows = [(day, *row) for day, row in zip(("Dato", *days), NUMBERED, strict=True)]
    imported = read_sheet(as_bytes(rows))
    assert (imported.sheet.played_on, imported.notes[0].reason) == (DAY, "several_dates")


@pytest.mark.parametrize(
    ("written", "reasons"),
    [
        ("Eksportert 30.03.2024", []),
        ("3/4/2024", ["date_two_ways"]),
        ("31.02.2024", ["bad_date"]),
        ("Påsken 2024", []),
        ("Ark 45381", []),
    ],
)
def test_an_unclear_date_is_not_guessed(written, reasons):
    imported = read_sheet(as_bytes([(written,), (), *PLAIN]))
    assert (imported.sheet.played_on, [note.reason for note in imported.notes]) == (None, reasons)
