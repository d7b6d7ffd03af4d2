"""Using the page's own scripts from a test."""

import re
from pathlib import Path


def loaded_modules():
    """Those that any browser test loads. The pocket edition's bundles must give them a way in."""
    tests = (path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("*.py"))
    return {
        f"scripts/{name}" for test in tests for name in re.findall(r'load\("(\S+\.js)"\)', test)
    }


def with_scripts(function):
    """A JavaScript function in which `load("common/api.js")` imports one of the page's modules."""
    return f"""(...given) => {{
      const common = document.querySelector("script[src$='/common/page.js']").src;
      const load = (name) => import(new URL(`../${{name}}`, common));
      return ({function})(...given);
    }}"""
