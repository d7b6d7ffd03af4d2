"""What happens to a phone from outside: its voice, its network, and a seat that is moved off it."""

import httpx

from tests.server.devices import Device, accepted

# Headless Chromium has no voices. These speak only after a request during a tap, as on iOS.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.waiting = [];
speechSynthesis.getVoices = () => ["nb-NO", "en-GB"].map((lang) => ({ lang, localService: true }));
speechSynthesis.cancel = () => (speechSynthesis.waiting = []);
speechSynthesis.speak = (utterance) => {
  speechSynthesis.unlocked ||= ["click", "change"].includes(window.event?.type);
  if (!speechSynthesis.unlocked) return;
  utterance.onstart?.();
  if (!utterance.text.trim()) return;
  for (const list of [said, speechSynthesis.waiting]) list.push(utterance.text);
};
"""

# A page takes seconds to notice a silent socket. This one is closed as soon as it is offline.
SOCKETS = """
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    const check = () => navigator.onLine || this.onclose?.({ code: 1006 });
    this.addEventListener("open", check);
    addEventListener("offline", check);
  }
};
"""


def cut_off(page):
    """Take the network from a page that has `SOCKETS`."""
    page.context.set_offline(True)
    page.wait_for_selector("#connection:not(:empty)", state="attached")


def reconnect(page):
    page.context.set_offline(False)
    page.wait_for_selector("#connection:empty", state="attached")


def client(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=30)


def device_of(page, http):
    """The page's own place at its table, for use through the API."""
    (known, *_) = page.evaluate("JSON.parse(localStorage['kortbord.tables'])")
    return Device(http, known["id"], known["token"])


def move_seat(page, server, seat):
    """Make a link to one of the page's seats. The result opens it on a new device."""
    with client(server) as http:
        device = device_of(page, http)
        player = device.look()["table"]["seats"][seat]["player"]
        link = accepted(device.post("/seat-links", player=player))

    def claim():
        with client(server) as http:
            accepted(http.post(f"{device.path}/claim", json={"key": link["key"]}))

    return claim
