"""What must hold on every screen."""

from axe_playwright_python.sync_playwright import Axe

_SMALL_TARGETS = """() => {
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [...root.querySelectorAll("button, .button, select, summary, .switch, .segmented label")]
    .filter((control) => control.checkVisibility() && !control.closest("[inert]"))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML.slice(0, 120));
}"""


def assert_accessible(page):
    """axe finds nothing in light or dark, no control is small, and nothing spills sideways."""
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, f"{scheme}: {results.generate_report()}"
    assert page.evaluate(_SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
