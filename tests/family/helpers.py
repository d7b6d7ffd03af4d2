"""A family, and paper matches in it, through the API."""

import secrets

from tests.server.devices import accepted

NAMES = ["Anne", "Bjørn", "Åse", "Ole"]


class Group:
    def __init__(self, http, key=None, name="Hytta"):
        self.http = http
        self.key = key or accepted(http.post("/api/families", json={"name": name}))["key"]
        self.path = f"/api/families/{self.key}"

    def save_player(self, name, animal="fox", aliases=(), replaces=None):
        player = {"name": name, "animal": animal, "aliases": list(aliases)}
        return self.http.post(f"{self.path}/players", json={"player": player, "replaces": replaces})

    def save_rules(self, name, game="spardame", replaces=None, **options):
        body = {"rules": {"name": name, "game": game, "options": options}, "replaces": replaces}
        return self.http.post(f"{self.path}/house-rules", json=body)

    def count(self, game):
        """Count a `Paper` or a table's `Device`."""
        if isinstance(game, Paper):
            return self.http.put(f"{self.path}/sheets/{game.id}")
        return self.http.put(f"{self.path}/tables/{game.table}", headers=game.headers)

    def export(self):
        return accepted(self.http.get(f"{self.path}/export"))

    def totals(self):
        return [[seat["total"] for seat in result["seats"]] for result in self.export()["results"]]


class Paper:
    def __init__(self, http, game="spardame", players=NAMES, sheet=None, **rules):
        body = {"game": game, "players": players, "rules": rules}
        self.http = http
        self.id = sheet or accepted(http.post("/api/sheets", json=body))["sheet"]
        self.path = f"/api/sheets/{self.id}"
        self.rows = []

    def edit(self, kind, **fields):
        edit = {"id": secrets.token_hex(8), "type": kind, **fields}
        accepted(self.http.post(f"{self.path}/edits", json=edit))
        return edit["id"]

    def add(self, *results):
        for result in results:
            after = self.rows[-1] if self.rows else None
            self.rows.append(self.edit("add", after=after, result=result))
        return self
