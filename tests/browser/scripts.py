"""Using the page's own scripts from a test."""


def with_scripts(function):
    """A JavaScript function in which `load("common/api.js")` imports one of the page's modules."""
    return f"""(...given) => {{
      const common = document.querySelector("script[src$='/common/page.js']").src;
      const load = (name) => import(new URL(`../${{name}}`, common));
      return ({function})(...given);
    }}"""
