"""Reaching into a database under a running application."""

from functools import partial

from sqlalchemy import text

from kortbord.storage import space, uptime


def sql(database, statement, **values):
    return database.run_blocking(lambda c: c.execute(text(statement), values).rowcount)


def run_for(database, seconds):
    """As if a server had run for so long."""
    database.run_blocking(lambda c: uptime.advance(c, uptime.read(c) + seconds))


def kept(database, kind):
    return {row.id for row in database.run_blocking(partial(space.rows, kind=kind))}
