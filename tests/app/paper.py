"""Sheets and a family on the smallest host, one request at a time."""

import asyncio
import json
from itertools import count

from tests.app.host import Host

NAMES = ["Anne", "Bjørn", "Åse", "Ole"]
FIRST, SECOND, THIRD = [130, 40, 70, 0], [0, 20, 190, 30], [10, 200, 0, 30]


class Home:
    def __init__(self):
        self.host, self._loop, self._ids = Host(0), asyncio.new_event_loop(), count()
        self.family = "/api/families/" + self.get("POST", "/api/families", {"name": "Hytta"})["key"]

    def close(self):
        self._loop.close()

    def ask(self, *request):
        return self._loop.run_until_complete(self.host.ask(*request))

    def get(self, *request):
        return self._loop.run_until_complete(self.host.get(*request))

    def new_id(self):
        return f"e{next(self._ids)}"

    def sheet(self, *rounds, game="spardame", players=NAMES, played_on=None, **rules):
        new = {"game": game, "players": players, "rules": rules, "played_on": played_on}
        sheet = Sheet(self, self.get("POST", "/api/sheets", new)["sheet"])
        for result in rounds:
            sheet.add(result)
        return sheet

    def results(self):
        return self.get("GET", f"{self.family}/export")["results"]


class Sheet:
    def __init__(self, home, sheet_id):
        self.home, self.path = home, f"/api/sheets/{sheet_id}"
        self.in_family = f"{home.family}/sheets/{sheet_id}"

    @property
    def state(self):
        return self.home.get("GET", self.path)

    @property
    def rounds(self):
        return [entry for entry in self.state["entries"] if not entry["removed"]]

    @property
    def rows(self):
        return [entry["id"] for entry in self.rounds]

    @property
    def points(self):
        return [entry["points"] for entry in self.rounds]

    def edit(self, kind, **fields):
        edit = {"id": self.home.new_id(), "type": kind, **fields}
        return self.home.get("POST", f"{self.path}/edits", edit)["row"]

    def refusal(self, kind, **fields):
        edit = {"id": self.home.new_id(), "type": kind, **fields}
        reply = self.home.ask("POST", f"{self.path}/edits", edit)
        return reply.status, json.loads(reply.body).get("reason")

    def add(self, result, **fields):
        return self.edit("add", after=[None, *self.rows][-1], result=result, **fields)

    def counted(self):
        self.home.get("PUT", self.in_family)
        return self
