"""Pages as text: a template, a language and data become HTML. It knows no host."""
