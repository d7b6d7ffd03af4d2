"""`kortbord families`: the private links of a server's family groups."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from kortbord import i18n
from kortbord.cli import hosting
from kortbord.cli.hosting import DatabaseOption, PublicUrlOption
from kortbord.cli.shared import LanguageOption, fail, language_of


def families(
    name: Annotated[str, typer.Argument(help="Only groups with this in their name.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    lang: LanguageOption = None,
) -> None:
    """Print the family groups' private links again, with a QR code if there is only one."""
    from kortbord.app.families.keeping import decoded
    from kortbord.app.store.errors import DamagedError
    from kortbord.storage.listing import every_family

    settings = hosting.settings_from(database=database, public_url=public_url)
    with hosting.opened_database(settings) as opened:
        every = opened.run_blocking(every_family)
    base, language = hosting.base_url(settings), language_of(lang)
    sound = []
    for key, body, results in every:
        try:
            sound.append((key, decoded(key, body), results))
        except DamagedError as damage:
            typer.echo(str(damage), err=True)
    found = [
        {
            "name": family.name,
            "players": [player.name for player in family.players],
            "results": results,
            "link": f"{base}/family/{key}",
        }
        for key, family, results in sound
        if name.casefold() in family.name.casefold()
    ]
    if name and not found:
        fail(f"no group has {name!r:.40} in its name; `kortbord families` lists them")
    if as_json:
        typer.echo(json.dumps({"families": found}))
        return
    for group in found:
        typer.echo(i18n.text(language, "family.listed", name=group["name"], count=group["results"]))
        typer.echo(f"  {group['link']}")
    if not found:
        typer.echo(i18n.text(language, "family.none_listed", link=f"{base}/family"))
    elif len(found) == 1:
        hosting.print_qr(str(found[0]["link"]))
