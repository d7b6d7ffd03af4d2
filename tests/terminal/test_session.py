from kortbord import Match, svarteper
from kortbord.record import Player, Record
from kortbord.terminal.screen import Screen
from kortbord.terminal.session import Session


class FirstCard:
    def __init__(self):
        self.seats = set()

    def choose(self, view, standing=None):
        self.seats.add(view.seat)
        return svarteper.Draw(0)


def test_any_bot_can_play_a_seat():
    players = (Player("Kari", "easy"), Player("Ola", "mine:FirstCard"))
    bot, saved = FirstCard(), []
    new = Record(Match.start(svarteper.Rules(players=2)), players)
    Session(Screen("en"), new, 1, {1: bot}).run(saved.append)
    match = saved[-1].match
    draws = {str(move) for seat, move in match.rounds[0].moves if seat == 1 and "draw" in str(move)}
    assert (match.is_over, saved[-1].players) == (True, players)
    assert (bot.seats, draws) == ({1}, {"draw 0"})
