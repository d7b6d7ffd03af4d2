"""A version of the site is used whole or not at all."""

import gzip

from playwright.sync_api import expect

from script.pocket.cache import files_in
from script.pocket.site import SERVICE_WORKER, shell_for, write_site
from tests.browser.tables import PERSON, act, bots, hand, next_situation, play_until, sit_down

# Looks for a new version as the shell does when it wakes, and gives the state that it ends in.
_LOOK_AGAIN = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((done) => registration.addEventListener("updatefound", done));
  document.dispatchEvent(new Event("visibilitychange"));
  await found;
  const coming = registration.installing;
  await new Promise((done) => coming.addEventListener("statechange", done));
  return coming.state;
}"""


def expect_readiness(phone, state):
    expect(phone.locator("#readiness")).to_have_attribute("data-state", state, timeout=180_000)


def test_a_first_download_that_is_cut_off_says_so_and_goes_on_later(phone, web_host):
    web_host.cut_off = {"pyodide/pyodide.asm.wasm"}
    phone.tab.goto(web_host.url)
    expect(phone.tab.locator("#stopped")).to_contain_text("Nedlastingen ble avbrutt")

    web_host.cut_off = {"packs/numpy.pack"}
    phone.tab.get_by_role("button", name="Prøv igjen").click()
    expect_readiness(phone, "cut_off")
    assert phone.tab.evaluate("navigator.serviceWorker.controller") is None

    web_host.cut_off = set()
    phone.get_by_role("button", name="Prøv igjen").click()
    expect_readiness(phone, "ready")
    expect(phone.locator("#readiness")).to_contain_text("Klar for flymodus")


def test_a_new_version_waits_for_the_game_to_be_left(phone, web_host, tmp_path):
    phone.goto("/")
    expect_readiness(phone, "ready")
    sit_down(phone, "spardame", [PERSON, *bots(3)])
    play_until(phone, "play")
    phone.tab.evaluate("window.isOld = true")

    files = {name: path.read_bytes() for name, path in files_in(web_host.folder).items()}
    del files[SERVICE_WORKER]
    files["static/scripts/common/page.js"] += b"document.body.dataset.version = 'new';"
    files["packs/kortbord.pack"] = repacked(files["packs/kortbord.pack"])
    write_site(tmp_path, files | shell_for(files, bot_delay=0))
    web_host.folder, web_host.cut_off = tmp_path, {"packs/kortbord.pack"}
    web_host.sent.clear()
    assert phone.tab.evaluate(_LOOK_AGAIN) == "redundant"
    web_host.cut_off = set()
    assert phone.tab.evaluate(_LOOK_AGAIN) == "installed"
    fetched = {name for name, _ in web_host.sent}
    changed = {"index.html", "static/scripts/common/page.js", "packs/kortbord.pack"}
    assert fetched == {"service-worker.js", *changed}

    web_host.stop()
    table = phone.url
    phone.goto(table)
    assert phone.evaluate("document.body.dataset.version") is None
    act(phone, next_situation(phone))
    expect(phone.locator("[data-group=hand]")).to_have_count(12)
    play_until(phone, "play")
    cards = hand(phone)
    assert phone.tab.evaluate("window.isOld")

    phone.evaluate("kortbordHost.go('/')")
    expect(phone.locator("body")).to_have_attribute("data-version", "new")
    phone.click("#unfinished a")
    assert (next_situation(phone), hand(phone), phone.url) == ("play", cards, table)
    assert (
        len([name for name in phone.tab.evaluate("caches.keys()") if "snapshot" not in name]) == 1
    )


def repacked(pack):
    """Other bytes for the same files."""
    return gzip.compress(gzip.decompress(pack), 1)
