"""Real WebKit, the engine of Safari: Debian's WebKitGTK on a virtual screen, driven by Selenium.

    with webkit("http://127.0.0.1:8240") as page:
        page.goto("/")

Nothing here knows Kortbord. Run as a module, it says by its exit status whether WebKit is there.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.servers import wait_until

MISSING = "WebKit is not installed. On Debian or Ubuntu: apt install webkit2gtk-driver xvfb"

_EVALUATE = """const done = arguments[1];
Promise.resolve(arguments[0]).then(%s).then(
  (value) => done({ value }), (error) => done({ fault: `${error}\\n${error.stack}` }));"""

_WATCH = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
}"""

# The element may be partly covered, as a card in a fan is.
_FREE_POINT = """(selector) => {
  const element = document.querySelector(selector);
  if (!element) return null;
  element.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const points = [0.5, 0.2, 0.08, 0.9].map((share) => [left + share * width, top + share * height]);
  return points.map((point) => point.map(Math.round))
    .find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}"""


class Page:
    """A browser under any WebDriver. What Playwright's page also has goes by the same name."""

    def __init__(self, driver, base_url):
        self.driver = driver
        self.base_url = base_url

    @property
    def url(self):
        return self.driver.current_url

    @property
    def faults(self):
        """Script errors and policy breaches since `goto` last finished."""
        return self.evaluate("() => faults")

    def goto(self, path):
        self.driver.get(self.base_url + path)
        self.evaluate(_WATCH)

    def evaluate(self, function, argument=None):
        """What a JavaScript function returns, once it has settled."""
        result = self.driver.execute_async_script(_EVALUATE % function, argument)
        assert "fault" not in result, result["fault"]
        return result.get("value")

    def wait_for(self, function, argument=None):
        """The first true value of a JavaScript function."""
        return wait_until(lambda: self.evaluate(function, argument), 60)

    def click(self, selector):
        wait_until(lambda: self.try_click(selector), 60)

    def try_click(self, selector):
        """Click the first such element with the real pointer, and say whether it was in view."""
        if point := self.evaluate(_FREE_POINT, selector):
            actions = ActionBuilder(self.driver, duration=0)
            actions.pointer_action.move_to_location(*point).click()
            actions.perform()
        return bool(point)


def find_webkit():
    """The browser's path, if the driver and the virtual screen are there too."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        return None
    return max(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), default=None)


@contextmanager
def virtual_screen():
    """The name of a new X display, as large as the browser's window."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit(base_url):
    """A `Page` with nothing stored. The driver's screenshots hang, so grab `page.display`."""
    with virtual_screen() as display, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "DISPLAY": display,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(find_webkit())
        options.add_argument("--automation")
        # Given the driver's path, Selenium downloads and reports nothing.
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            page = Page(driver, base_url)
            page.display = display
            yield page


if __name__ == "__main__":
    sys.exit(not find_webkit())
