"""The web server: pages, the API, live feeds and the bots at the tables."""
