"""Short and proved shortest solutions of sliding-tile puzzles, and the largest tile in the merge game.

>>> import tilesolve
>>> answer = tilesolve.solve([[1, 2, 3], [4, 0, 6], [7, 5, 8]], time=0.1)
>>> answer.moves, answer.length, answer.status
('DR', 2, 'optimal')

0 is the blank, and the letters give the way it goes. help(tilesolve.solve) describes the options. Every call
releases the GIL, stops on Ctrl-C, and may be made from several threads or processes at once.
"""

from . import _native
from ._answers import Answer, Estimate, Loss, MergeAnswer, MergeReview, Progress, Review, Solutions, Verdict
from ._batch import Answers, Estimates
from ._board import Board, BoardLike, MergeBoard
from ._learning import build_tables, census, estimate, estimate_many, shuffle
from ._merging import merge, review_merge
from ._pictures import Reading, read_picture
from ._playing import apply, is_solvable, read_boards, verify
from ._session import release
from ._solving import review, shorten, solve, solve_all, solve_many

__version__: str = _native.library.tilesolve_version().decode()
__all__ = [
    "Answer",
    "Answers",
    "Board",
    "BoardLike",
    "Estimate",
    "Estimates",
    "Loss",
    "MergeAnswer",
    "MergeBoard",
    "MergeReview",
    "Progress",
    "Reading",
    "Review",
    "Solutions",
    "Verdict",
    "apply",
    "build_tables",
    "census",
    "estimate",
    "estimate_many",
    "is_solvable",
    "merge",
    "read_boards",
    "read_picture",
    "release",
    "review",
    "review_merge",
    "shorten",
    "shuffle",
    "solve",
    "solve_all",
    "solve_many",
    "verify",
]
