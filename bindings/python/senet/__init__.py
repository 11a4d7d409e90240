"""A strong opponent for the board game Senet, under your own rules.

>>> import senet
>>> senet.Engine(rules="standard").best("20,24,26/22,25 s", 1)
'25x26'
"""

from ._analysis import Analysis, LegalMove, LegalThrow, Move, Throw, Value
from ._engine import Engine, Level, SenetError
from ._game import Game

__all__ = ["Analysis", "Engine", "Game", "LegalMove", "LegalThrow", "Level", "Move", "SenetError", "Throw", "Value"]

# Now, since gymnasium.make("senet:Senet-v0") does not import a module twice.
try:
    from . import env  # noqa: F401
except ImportError:  # Gymnasium is optional
    pass
