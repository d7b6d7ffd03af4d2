"""A device at a table, speaking the API as a browser does."""

import json
import secrets
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.servers import wait_until

PERSON = {"kind": "person", "name": "Anne", "animal": "fox"}
BOT = {"kind": "bot", "level": "normal"}


def accepted(response):
    assert response.is_success, response.text
    return response.json()


def refusal(response):
    return response.status_code, response.json()["reason"]


def next_move(view):
    """The fields of a legal move command, from a seat's view."""
    if "fans" in view:
        return {"move": "draw 0", "turn": view["turn"], "fan": view["fans"][view["source"]]}
    count = view["pass_count"] if view["phase"] == "pass" else 1
    return {"move": " ".join([view["phase"], *view["playable"][:count]]), "turn": view["turn"]}


class Device:
    def __init__(self, http, table, token):
        self.http = http
        self.table = table
        self.token = token
        self.path = f"/api/tables/{table}"
        self.headers = {"Authorization": f"Bearer {token}"}

    @classmethod
    def open(cls, http, game="spardame", seats=(PERSON,), **setup):
        body = {"game": game, "seats": list(seats), **setup}
        return cls(http, **accepted(http.post("/api/tables", json=body)))

    def through(self, http):
        """The same device, talking to another server."""
        return Device(http, self.table, self.token)

    def get(self, path="", **params):
        return self.http.get(self.path + path, headers=self.headers, params=params)

    def post(self, path, **body):
        return self.http.post(self.path + path, headers=self.headers, json=body)

    def look(self, seat=None):
        return accepted(self.get() if seat is None else self.get(seat=seat))

    def ask(self, kind, **fields):
        return self.post("/commands", **{"id": secrets.token_hex(8), "type": kind, **fields})

    def do(self, kind, **fields):
        return accepted(self.ask(kind, **fields))["seq"]

    def move(self, seat):
        return self.do("move", seat=seat, **next_move(self.look(seat)["view"]))

    def await_turn(self, seat):
        """The seat's view, once the bots have played up to its turn or to the round's end."""
        wait_until(lambda: self.look(seat)["view"]["to_act"] in ([], [seat]), 60)
        return self.look(seat)["view"]

    def play_round(self, seat):
        """Play the seat against bots until the round is over."""
        while not self.await_turn(seat)["over"]:
            self.move(seat)

    def knock(self, **guest):
        return self.http.post(f"/api/codes/{self.look()['table']['code']}/join", json=guest)

    def invite(self, **guest):
        return Device(self.http, **accepted(self.knock(**guest)))

    @contextmanager
    def watching(self, **watch):
        address = str(self.http.base_url).replace("http", "ws", 1).rstrip("/")
        with connect(f"{address}{self.path}/live", proxy=None, max_queue=None) as socket:
            feed = Feed(socket)
            feed.send(type="watch", token=self.token, **watch)
            yield feed


class Feed:
    def __init__(self, socket):
        self.socket = socket
        self.received = []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, kind="update", where=lambda _message: True):
        """The next message of a type that meets a condition."""
        while True:
            message = json.loads(self.socket.recv(timeout=30))
            self.received.append(message)
            if message["type"] == kind and where(message):
                return message

    def turn(self):
        """The next update in which the viewer is to act, or the round is over."""
        return self.next(
            where=lambda u: (
                u["view"] and (u["view"]["over"] or u["you"]["seat"] in u["view"]["to_act"])
            )
        )

    def all_so_far(self):
        """Everything that the server has sent until now."""
        self.send(type="ping")
        self.next("pong")
        return self.received
