"""Builds the pocket edition. `script/site` runs it; docs/pocket.md describes the result."""
