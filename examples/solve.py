#!/usr/bin/env python3
"""Solves a board with the Python package (docs/python.md): solve.py '1 2 3/4 0 6/7 5 8'"""

import sys

import tilesolve

answer = tilesolve.solve(sys.argv[1] if len(sys.argv) > 1 else [[1, 2, 3], [4, 0, 6], [7, 5, 8]], time=0.1)
print("unsolvable" if answer.moves is None else answer.moves)
