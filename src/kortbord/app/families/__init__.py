"""Family groups: the API, the pages, and which matches count in them."""
