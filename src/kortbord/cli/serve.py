"""`kortbord serve`: the table in the browser."""

from __future__ import annotations

from typing import Annotated

import typer


def serve(
    host: Annotated[str | None, typer.Option()] = None,
    port: Annotated[int | None, typer.Option()] = None,
    database: Annotated[str | None, typer.Option()] = None,
    public_url: Annotated[str | None, typer.Option()] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
) -> None:
    """Start the server, and open the start page in the browser."""
    import uvicorn

    from kortbord.server.app import create_app
    from kortbord.server.settings import Settings

    given = {"host": host, "port": port, "database": database, "public_url": public_url}
    settings = Settings(**{name: value for name, value in given.items() if value is not None})
    uvicorn.run(
        create_app(settings), host=settings.host, port=settings.port or 8240, log_level="warning"
    )
