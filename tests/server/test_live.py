"""Whole games and passing signals, over real sockets."""

import pytest
from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed

from kortbord.table.wire import Update
from tests.server.devices import BOT, PERSON, Device, accepted, next_move, refusal


def play_match(device, feed):
    """Play one seat to the end of the match, and return the last update."""
    decided = None
    while True:
        update = feed.turn()
        view = update["view"]
        if view["over"] and update["table"]["status"] == "over":
            return update
        if view["over"]:
            device.do("next_round", round=view["round"] + 1)
        elif view["turn"] != decided:
            decided = view["turn"]
            device.do("move", seat=update["you"]["seat"], **next_move(view))


def two_at_svarteper(http):
    host = Device.open(http, "svarteper")
    guest = host.invite(name="Bjørn")
    host.do("start")
    return host, guest


@pytest.mark.parametrize("game", ["svarteper", "spardame"])
def test_a_match_against_bots_is_played_to_its_end_with_no_gap(http, game):
    device = Device.open(http, game, [PERSON, BOT, BOT], rules={"rounds": 2}, start=True)
    with device.watching() as feed:
        last = play_match(device, feed)
    checked = TypeAdapter(Update).validate_python
    updates = [checked(message) for message in feed.received if message["type"] == "update"]
    assert [update["seq"] for update in updates] == list(range(1, last["seq"] + 1))
    assert last["events"][-1] == {"type": "match_over", "winners": last["table"]["winners"]}
    assert [sum(row) for row in last["table"]["rows"]] == [240 if game == "spardame" else 1] * 2


@pytest.mark.parametrize("game", ["svarteper", "spardame"])
def test_a_lesson_can_be_played_out(http, game):
    device = Device.open(http, game, lesson=True)
    with device.watching() as feed:
        assert play_match(device, feed)["table"]["lesson"]


def test_a_device_that_comes_back_is_told_what_it_missed(http):
    host, guest = two_at_svarteper(http)
    screen = host.invite(screen=True)
    since = host.look()["seq"]
    host.move(0)
    with guest.watching(since=since) as feed:
        update = feed.next()
    assert update["fresh"]
    assert update["you"]["seat"] == 1
    assert update["missed"][0]["type"] == "draw"
    assert update["missed"][0]["card"] is not None
    with screen.watching(since=0) as feed:
        update = feed.next()
    assert update["view"]["hand"] == []
    assert [event["hand"] for event in update["missed"] if event["type"] == "deal"] == [[]]


def test_what_came_before_the_missed_events_is_told_as_that_seat_saw_it(http):
    host, guest = two_at_svarteper(http)
    screen = host.invite(screen=True)
    since = host.look()["seq"]
    for device, sizes in ((guest, (25, 26)), (screen, (0,))):
        with device.watching(since=since) as feed:
            update = feed.next()
        (deal,) = (event for event in update["earlier"] if event["type"] == "deal")
        assert len(deal["hand"]) in sizes
        assert set(deal["hand"]) >= set(update["view"]["hand"])
        assert update["missed"] == []


def test_a_shared_device_sees_one_hand_at_a_time_and_only_its_own(http):
    host = Device.open(http, seats=[PERSON, PERSON])
    host.invite(name="Åse")
    host.do("start")
    with host.watching() as feed:
        assert feed.next()["view"]["hand"] == []
        for seat in (1, 0):
            feed.send(type="watch", token=host.token, seat=seat)
            assert feed.next()["view"]["hand"] == host.look(seat)["view"]["hand"]
        feed.send(type="watch", token=host.token, seat=2)
        assert feed.next()["view"]["hand"] == []


def test_a_viewer_is_followed_when_seats_are_reordered(http):
    host = Device.open(http, "svarteper")
    guest = host.invite(name="Bjørn")
    with guest.watching() as feed:
        assert feed.next()["you"]["seat"] == 1
        host.do("order", players=[1, 0])
        assert feed.next()["you"]["seat"] == 0


def test_a_seat_that_moves_is_hidden_from_the_old_device_at_once(http):
    host, guest = two_at_svarteper(http)
    with guest.watching(seat=1) as feed:
        hand = feed.next()["view"]["hand"]
        key = accepted(guest.post("/seat-links", player=1))["key"]
        tablet = Device(http, **accepted(http.post(f"{host.path}/claim", json={"key": key})))
        update = feed.next(where=lambda update: update["events"])
    assert update["events"] == [{"type": "seat", "player": 1, "change": "moved"}]
    assert update["view"]["hand"] == []
    assert tablet.look(1)["view"]["hand"] == hand


def test_a_bot_stands_in_for_someone_away_until_they_return(http):
    host, guest = two_at_svarteper(http)
    with host.watching() as feed:
        with guest.watching() as guests_feed:
            guests_feed.next()
            assert refusal(host.ask("stand_in", player=1)) == (409, "not_away")
            feed.all_so_far()
        feed.next("presence", lambda presence: presence["away"] == [1])
        host.do("stand_in", player=1)
        host.move(0)
        feed.next(where=lambda u: any(e.get("source") == 0 for e in u["events"]))
        with guest.watching():
            feed.next("presence", lambda presence: presence["away"] == [])
            update = feed.next()
    assert update["events"] == [{"type": "seat", "player": 1, "change": "returned"}]


def test_another_takes_over_from_a_host_who_is_away(http):
    host = Device.open(http)
    guest = host.invite(name="Bjørn")
    with guest.watching() as feed:
        feed.next("presence", lambda presence: presence["host_away"])
        guest.do("claim_host")
        assert feed.next()["you"]["host"]


def test_signals_reach_the_others_unless_they_are_not_the_senders_to_give(http):
    host, guest = two_at_svarteper(http)
    fans = host.look()["view"]["fans"]
    finger = {"type": "signal", "kind": "finger", "seat": 0, "position": 0, "fan": fans[1]}
    with host.watching() as drawer, guest.watching() as holder:
        seq = drawer.next()["seq"]
        holder.next()
        holder.send(**finger)
        holder.send(**finger | {"seat": 1})
        drawer.send(**finger | {"fan": fans[1] + 1})
        drawer.send(**finger | {"position": 50})
        drawer.send(**finger)
        assert holder.next("signal") == drawer.next("signal") == finger
        holder.send(**finger | {"kind": "bait", "seat": 1})
        assert drawer.next("signal")["kind"] == "bait"
    assert host.look()["seq"] == seq


def test_a_shower_of_reactions_is_thinned_out(http):
    with Device.open(http).watching() as feed:
        for _ in range(40):
            feed.send(type="signal", kind="reaction", seat=0, value="hurry")
        assert 5 <= sum(message["type"] == "signal" for message in feed.all_so_far()) < 20


def test_a_bot_pulls_faces_at_a_finger_and_shows_its_own(http):
    device = Device.open(http, "svarteper", [PERSON, BOT], start=True)
    with device.watching() as feed:
        fan = feed.next()["view"]["fans"][1]
        feed.send(type="signal", kind="finger", seat=0, position=0, fan=fan)
        assert feed.next("signal", lambda signal: signal["kind"] == "face")["seat"] == 1
        device.move(0)
        draw = feed.next(where=lambda u: u["events"][0]["seat"] == 1)["events"][0]
    fingers = [message for message in feed.received if message.get("kind") == "finger"]
    assert (fingers[-1]["seat"], fingers[-1]["position"]) == (1, draw["position"])


def closing_of(feed):
    reason = feed.next("error")["reason"]
    with pytest.raises(ConnectionClosed) as closed:
        feed.next()
    return closed.value.rcvd.code, reason


def test_a_socket_is_closed_with_the_reason(http):
    host = Device.open(http)
    with Device(http, "0" * 16, host.token).watching() as feed:
        assert closing_of(feed) == (4404, "no_such_table")
    with Device(http, host.table, "guess").watching() as feed:
        assert closing_of(feed) == (4403, "not_at_table")
    with host.invite(name="Bjørn").watching() as feed:
        feed.next()
        host.do("remove", player=1)
        assert closing_of(feed) == (4403, "not_at_table")


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"type":"dance"}', '{"type":"watch"}', b"\0", "[" * 2000]
)
def test_nonsense_closes_a_socket(http, text):
    with Device.open(http).watching() as feed:
        feed.socket.send(text)
        assert closing_of(feed) == (4400, "unreadable")
