"""How the table tells what happens: truthfully, aloud, and when it is news."""

from random import Random

from playwright.sync_api import expect

from kortbord import spardame
from kortbord.match import Match
from tests.browser.phones import VOICES
from tests.browser.tables import PERSON, bots, play_until, resume, sit_down


def test_a_table_that_begins_in_mid_round_has_a_history_but_no_news(page):
    match = Match.start(spardame.Rules(passing="none")).deal(Random(1))
    while len(match.round.tricks) < 2 or match.round.to_act != {0}:
        (seat,) = match.round.to_act
        match = match.apply(seat, spardame.Play(match.round.view(seat).playable[0]))
    resume(page, match)
    play_until(page, "play")
    expect(page.locator("#history-list")).to_contain_text("Kari spiller")
    assert page.text_content("#meanwhile ol") == ""
    assert page.locator("#meanwhile").is_hidden()


def test_reading_aloud_can_be_turned_on_after_other_taps(page):
    page.add_init_script(VOICES)
    sit_down(page, "spardame", [PERSON, *bots(3)])
    play_until(page, "pass")
    page.click("#board [data-opens=menu]")
    page.click("#menu [data-opens=display]")
    page.check("#display [name=speech]")
    assert page.evaluate("speechSynthesis.unlocked")


def test_the_voice_is_tried_on_each_tap_until_it_has_spoken(make_page):
    page = make_page(display={"speech": True})
    late = "window.voices = speechSynthesis.getVoices; speechSynthesis.getVoices = () => [];"
    page.add_init_script(VOICES + late)
    sit_down(page, "spardame", [PERSON, *bots(3)])
    play_until(page, "pass")
    page.click("#prompt")
    page.evaluate("speechSynthesis.getVoices = voices; null")
    play_until(page, "play")
    page.wait_for_function("said.some((line) => line.startsWith('Din tur'))")
