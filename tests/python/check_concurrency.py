"""Threads, processes, callbacks and Ctrl-C. These searches would take an hour, so returning is the test."""

import multiprocessing
import signal
import subprocess
import sys
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

import tilesolve
from truth import EASY, SMALL_GOAL, distances

HARD = tilesolve.shuffle(10, seed=1)
PATIENCE = 60

INTERRUPTED = """
import os, signal, threading, tilesolve
hard = tilesolve.shuffle(10, seed=1)
for search in (
    lambda: tilesolve.solve(hard, time=3600),
    lambda: tilesolve.solve_many([hard] * 3, time=3600),
    lambda: tilesolve.solve_all(hard),
    lambda: tilesolve.shuffle(6, distance=250, time=3600),
    lambda: tilesolve.merge(tilesolve.shuffle(30, game="merge", seed=2), time=3600, fewest=True),
):
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    try:
        search()
    except KeyboardInterrupt:
        print(tilesolve.solve("1 2/0 3").moves)
"""


class Concurrency(unittest.TestCase):
    def test_ctrl_c(self):
        done = subprocess.run(
            [sys.executable, "-c", INTERRUPTED],
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.assertEqual((done.stdout, done.stderr), ("R\n" * 5, ""))

    def test_threads(self):
        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(tilesolve.solve, distances(SMALL_GOAL)))
        self.assertEqual([answer.length for answer in answers], list(distances(SMALL_GOAL).values()))

    def test_processes_beside_a_search(self):
        started, stop = threading.Event(), threading.Event()
        with ThreadPoolExecutor(1) as threads:
            options = {"progress": lambda _: started.set(), "stop": stop.is_set, "threads": 1}
            search = threads.submit(tilesolve.solve, HARD, time=3600, **options)
            try:
                self.assertTrue(started.wait(PATIENCE))
                for method in "fork", "spawn":
                    with multiprocessing.get_context(method).Pool(2) as pool:
                        answers = pool.map_async(tilesolve.solve, distances(SMALL_GOAL)).get(PATIENCE)
                        batch = pool.apply_async(tilesolve.solve_many, [[EASY] * 4]).get(PATIENCE)
                    self.assertEqual([each.length for each in answers], list(distances(SMALL_GOAL).values()))
                    self.assertEqual(batch.moves, ["DR"] * 4)
            finally:
                stop.set()
        self.assertTrue(tilesolve.verify(HARD, search.result().moves))

    def test_a_callback_may_solve_and_raise(self):
        def progress(*_):
            raise KeyError(tilesolve.solve(EASY).moves)

        self.assertRaisesRegex(KeyError, "DR", tilesolve.solve, HARD, time=3600, progress=progress)
        self.assertRaisesRegex(KeyError, "DR", tilesolve.solve_many, [HARD], time=3600, progress=progress)
        tilesolve.release()
        self.assertEqual(tilesolve.solve(EASY).moves, "DR")
