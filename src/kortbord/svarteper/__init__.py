"""Svarteper (Old Maid), for two to six players."""

from kortbord.svarteper.moves import Arrange, Draw, Move, parse_move
from kortbord.svarteper.round import Round, deal
from kortbord.svarteper.rules import PRESETS, Rules
from kortbord.svarteper.view import View

__all__ = ["PRESETS", "Arrange", "Draw", "Move", "Round", "Rules", "View", "deal", "parse_move"]
