"""The web server: a host that puts the application on HTTP, WebSockets, threads and SQL."""
