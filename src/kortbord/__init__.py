"""Svarteper and Spardame as a library. docs/library.md lists the public surface."""

from kortbord import bots, spardame, svarteper
from kortbord.cards import Card
from kortbord.game import IllegalMoveError, Standing
from kortbord.match import Match

__all__ = ["Card", "IllegalMoveError", "Match", "Standing", "bots", "spardame", "svarteper"]
