"""Moves and distances worked out without the library."""

import functools

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
EASY = [[1, 2, 3], [4, 0, 6], [7, 5, 8]]
SOLVED = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
FAR = [[8, 6, 7], [2, 5, 4], [3, 0, 1]]
UNSOLVABLE = [[2, 1, 3], [4, 5, 6], [7, 8, 0]]


def play(board, moves):
    """The rows after the moves, or None if one leaves the board or meets a wall."""
    rows = [list(row) for row in board]
    ((r, c),) = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == 0]
    for move in moves:
        down, right = r + STEPS[move][0], c + STEPS[move][1]
        if not (0 <= down < len(rows) and 0 <= right < len(rows[0])) or rows[down][right] == "=":
            return None
        rows[r][c], rows[down][right] = rows[down][right], 0
        r, c = down, right
    return rows


@functools.cache
def distances(goal):
    found, queue = {goal: 0}, [goal]
    for board in queue:
        for rows in filter(None, (play(board, move) for move in STEPS)):
            if (after := tuple(map(tuple, rows))) not in found:
                found[after] = found[board] + 1
                queue.append(after)
    return found


SMALL_GOAL = ((1, 2, 3), (4, 5, 0))
