"""The shapes of what Engine.moves and Engine.analyze return."""

from typing import Literal, TypedDict


class LegalMove(TypedDict):
    """A move that the rules allow."""

    move: str  # such as "1x4"
    after: str  # the position that it leads to


class LegalThrow(TypedDict):
    """The moves of one throw, from the lowest square up."""

    throw: int
    odds: float
    moves: list[LegalMove]


class _Sampled(TypedDict, total=False):
    margin: float  # the 95% margin of an estimate from a book of rollouts


class Value(_Sampled):
    """The chance of the side to throw in the position asked about. A draw counts as half."""

    win: float
    exact: bool  # false for an estimate
    source: Literal["finished", "table", "book", "search"]


class Move(Value, LegalMove):
    """A move, with the mover's chance after it."""

    loss: float  # the distance from the best move


class Throw(TypedDict):
    """The moves of one throw, best first."""

    throw: int
    odds: float
    moves: list[Move]


class _Details(TypedDict, total=False):
    throws: list[Throw]  # absent once the game is over, and in Mehen
    hide: list[float]  # in Mehen, the odds with which to choose 1, 2, … marbles
    guess: list[float]
    depth: int  # how many throws a search looked ahead
    nodes: int
    network: str  # "general", if estimates come from the network for any rules


class Analysis(Value, _Details):
    """A position's value before the throw, and its moves."""

    rules: str
    position: str
