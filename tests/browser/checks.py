"""What must hold on every screen."""

from axe_playwright_python.sync_playwright import Axe

# Only colours differ in the dark.
_COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}

_SMALL_TARGETS = """() => {
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [...root.querySelectorAll("button, .button, select, summary, .switch, .segmented label")]
    .filter((control) => control.checkVisibility() && !control.closest("[inert]"))
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML.slice(0, 120));
}"""


def assert_accessible(page):
    """axe finds nothing in light or dark, no control is small, and nothing spills sideways."""
    for scheme, rules in (("dark", _COLOUR_RULES), ("light", {})):
        page.emulate_media(color_scheme=scheme)
        options = {"resultTypes": ["violations"], "preload": False, **rules}
        results = Axe().run(page, options=options)
        assert results.violations_count == 0, f"{scheme}: {results.generate_report()}"
    assert page.evaluate(_SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
