"""A strong opponent for the board game Senet, under your own rules.

>>> import senet
>>> senet.Engine(rules="standard").best("20,24,26/22,25 s", 1)
'25x26'
"""

from importlib.util import find_spec as _find_spec

from ._analysis import Analysis, LegalMove, LegalThrow, Move, Throw, Value
from ._engine import Engine, Level, SenetError
from ._game import Game

__all__ = ["Analysis", "Engine", "Game", "LegalMove", "LegalThrow", "Level", "Move", "SenetError", "Throw", "Value"]

# Now, since gymnasium.make("senet:Senet-v0") does not import a module twice.
if _find_spec("gymnasium"):
    from . import env  # noqa: F401
