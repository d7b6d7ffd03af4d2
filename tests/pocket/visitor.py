"""A visitor to the built site in any browser. All that it needs of a driver is to run a script."""

import json
import time

from tests.browser.tables import SITUATION

# Runs in the shell. `page` is the frame's window, and nothing runs while a page is on its way.
_IN_PAGE = """(() => {
  const page = document.querySelector("iframe.shown")?.contentWindow;
  const stopped = document.querySelector("#stopped:not([hidden])");
  if (stopped) return {stopped: stopped.innerText};
  if (!page || document.body.getAttribute("aria-busy") !== "false" || window.isLeft) return {};
  // The pauses of animations are shortened, as in the other browser tests.
  page.realWait ??= page.setTimeout.bind(page);
  page.setTimeout = (action, ms = 0) => page.realWait(action, ms < 2500 ? ms / 40 : ms);
  const has = (selector) => page.document.querySelector(selector);
  const all = (selector) => [...page.document.querySelectorAll(selector)];
  return {value: ((document) => %s)(page.document)};
})()"""

# The plainest thing that each situation asks for, as the elements to click.
CLICKS = """{
  "pass": () => /(\\d)\\/\\1/.test(has("[data-action=pass]").textContent)
    ? has("[data-action=pass]")
    : has("[data-group=hand]:not([aria-disabled]):not([aria-pressed=true])"),
  "play": () => has("[data-group=hand]:not([aria-disabled])"),
  "draw": () => has("[data-action=draw]:not([aria-disabled]):not(:disabled)")
    ?? has("[data-group=fan]"),
  "skip": () => has("[data-action=skip]"),
  "round-over": () => has("#results-next"),
}"""


class Visitor:
    """`run(expression)` gives a value from the top window, and `refresh()` reloads it."""

    def __init__(self, run, refresh):
        self._run, self._refresh = run, refresh

    def until(self, expression, seconds=180):
        """The first true value of an expression about the page, which has `has` and `all`."""
        deadline = time.monotonic() + seconds
        while not (found := self._run(_IN_PAGE % expression)).get("value"):
            assert "stopped" not in found, found["stopped"]
            assert time.monotonic() < deadline, f"still false after {seconds} s: {expression}"
            time.sleep(0.1)
        return found["value"]

    def click(self, selector):
        control = json.dumps(f"{selector}:not(:disabled)")
        self.until(f"has({control}) && !has({control}).click()")

    def fill(self, selector, values):
        """Type a value in each of the fields."""
        self.until(f"""all({json.dumps(selector)}).map((field, place) => {{
          field.value = {json.dumps(values)}[place];
          field.dispatchEvent(new page.Event("input", {{bubbles: true}}));
        }}).length""")

    def remember(self, name, value):
        self._run(f"localStorage['kortbord.{name}'] = {json.dumps(json.dumps(value))}")

    def texts(self, selector):
        return self.until(
            f"has({json.dumps(selector)}) && all({json.dumps(selector)}).map((e) => e.textContent)"
        )

    def go(self, path):
        self.until(f"!page.kortbordHost.go({json.dumps(path)})")

    def reload(self):
        self._run("window.isLeft = true")
        self._refresh()

    def wait_until_ready_for_flight(self):
        self.until("has('#readiness[data-state=ready]') && !!navigator.serviceWorker.controller")

    def wait_for_snapshot(self):
        """Until the device has a snapshot that it has not given up, so the next start uses it."""
        self._run("""void caches.match("snapshot")
          .then((kept) => kept.blob()).then(({ size }) => (window.snapshot = size))""")
        self.until("window.snapshot > 1e7", seconds=30)

    def situation(self):
        return self.until(f"({SITUATION})()")

    def hand(self):
        return self.until("all('[data-group=hand]').map((card) => card.dataset.face).sort().join()")

    def play_until(self, done):
        """Click on until `done(situation)`, and return that situation."""
        deadline = time.monotonic() + 400
        while not done(asked := self.situation()):
            assert asked != "match-over", "the match ended first"
            assert time.monotonic() < deadline, f"the table is stuck at {asked}"
            self.until(f"!({CLICKS})[({SITUATION})()]?.()?.click()")
            time.sleep(0.03)
        return asked
