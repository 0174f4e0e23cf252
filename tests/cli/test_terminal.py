"""The command on a pseudo-terminal."""

import os
import pty
import select
import signal
import subprocess
import termios
import unittest

from common import EASY
from harness import COMMAND, run

UP, DOWN, RIGHT, LEFT = "\033[A", "\033[B", "\033[C", "\033[D"
RESTORED = "\033[?25h\033[?1049l"


class Terminal(unittest.TestCase):
    def start(self, *arguments, no_colour="1", term="xterm"):
        self.master, self.slave = pty.openpty()
        self.addCleanup(os.close, self.master)
        self.addCleanup(os.close, self.slave)
        self.mode, self.unread = termios.tcgetattr(self.slave), ""
        environment = {**os.environ, "NO_COLOR": no_colour, "TERM": term}
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], self.slave)
        self.child = self.enterContext(
            subprocess.Popen([COMMAND, *arguments], env=environment, process_group=0, **streams)
        )
        self.addCleanup(self.child.kill)

    def expect(self, text, keys=""):
        """Returns what came before the text."""
        os.write(self.master, keys.encode())
        while text not in self.unread:
            self.assertTrue(select.select([self.master], [], [], 60)[0], f"no {text!r} in {self.unread!r}")
            self.unread += os.read(self.master, 4096).decode()
        before, _, self.unread = self.unread.partition(text)
        return before

    def expect_restored(self, status, keys=""):
        self.expect(RESTORED, keys)
        self.assertEqual((self.child.wait(), termios.tcgetattr(self.slave)), (status, self.mode))

    def test_solve_explains_itself_and_honours_no_color(self):
        for no_colour in "1", "":
            self.start("solve", EASY, no_colour=no_colour)
            shown = self.expect("RRDD")
            for phrase in "the way the blank goes", "4 moves", "proved shortest":
                self.assertIn(phrase, shown)
            self.assertEqual("\033" in shown, not no_colour)

    def test_play_with_undo_and_hints(self):
        self.start("play", EASY)
        self.expect("Moves: 0   Best: 4 (proved)")
        self.expect("Moves: 2", UP + DOWN + DOWN)
        self.expect("Moves: 1", "u")
        self.expect("Hint: press down; 5 to go", "h")
        self.expect("Solved in 6 moves with 1 hint: 2 more than the best.", "sa" + LEFT + UP + UP)
        self.expect("the fewest possible", "r" + LEFT + LEFT + UP + UP)
        self.expect_restored(0, "q")

    def follow_hints(self, outcome):
        self.expect("Best: ")
        length = int(self.expect(" ("))
        for left in range(length, 0, -1):
            self.expect("Hint: press ", "h")
            way = self.expect(f"; {left} to go")
            os.write(self.master, {"up": b"w", "down": b"s", "left": b"a", "right": b"d"}[way])
        self.expect(f"Solved in {length} move")
        self.expect(outcome)

    def test_hints_follow_one_solution_to_the_end(self):
        self.start("play", "4", "--seed", "1", "--time", "1us")
        self.follow_hints("as good as the best found")

    def test_play_alike_tiles_free_cells_labels_and_walls(self):
        for arguments in [
            ["0 r b/r r b/r b b", "--goal", "0 b r/b r b/r b r"],
            ["8 6 7/2 5 4/3 0 1", "--goal", "1 2 3/? ? ?/? ? ?"],
            ["3", "--label", "rows"],
            ["1 6 8/4 5 2/= 3 0"],
        ]:
            self.start("play", *arguments, "--seed", "1", "--time", "10s")
            self.follow_hints("the fewest possible")
            self.expect(RESTORED, "n")
            self.follow_hints("the fewest possible")
            self.expect_restored(0, "q")

    def test_a_goal_is_shown_unless_it_would_fill_the_screen(self):
        for side in 3, 20:
            goal = run("shuffle", side, "--seed", 1).stdout.strip()
            self.start("play", str(side), "--goal", goal, "--time", "1us")
            screen = self.expect("q quit")
            self.assertIn(f"Goal: {goal if side == 3 else 'as given'}", screen)
            self.assertLessEqual(len(screen.splitlines()), 24)

    def test_a_wall_does_not_move(self):
        self.start("play", "1 2 3/= 0 5")
        self.expect("Best: 1 (proved)")
        self.expect("Solved in 1 move", RIGHT + LEFT)

    def test_a_dumb_terminal_gets_no_escape_codes(self):
        hard = run("shuffle", 7, "--seed", 1).stdout
        for arguments, keys, last in [
            (["solve", hard, "--time", "400ms"], "", "the best found"),
            (["show", EASY, "RRDD"], "", "solved"),
            (["play", EASY], "aawwq", "the fewest possible!\r\n"),
        ]:
            self.start(*arguments, no_colour="", term="dumb")
            shown = self.expect("q quit") if keys else ""
            self.assertNotIn("\033", shown + self.expect(last, keys) + self.unread)
            self.assertEqual((self.child.wait(), termios.tcgetattr(self.slave)), (0, self.mode))

    def test_play_merging(self):
        self.start("play", "--game", "merge", "2 2/0 4")
        self.expect("Make 8")
        self.expect("Hint: press", "h")
        self.expect("Made 8 in 2 moves", RIGHT + UP)
        self.expect("Moves: 0", "n")
        self.expect_restored(0, "\033")

    def test_signals_restore_the_terminal(self):
        for number, status in (signal.SIGINT, 130), (signal.SIGTERM, -15), (signal.SIGHUP, -1):
            self.start("play", "2x3")
            self.expect("q quit")
            self.assertNotEqual(termios.tcgetattr(self.slave), self.mode)
            self.child.send_signal(signal.SIGTSTP)
            os.waitpid(self.child.pid, os.WUNTRACED)
            self.expect(RESTORED)
            self.assertEqual(termios.tcgetattr(self.slave), self.mode)
            self.child.send_signal(signal.SIGCONT)
            self.expect("q quit")
            self.child.send_signal(number)
            self.expect_restored(status)

    def test_show_plays_and_steps(self):
        self.start("show", EASY, "RRDD", "--delay", "1ms")
        self.expect("Move 4 of 4")
        self.expect_restored(0)
        self.start("show", EASY, "RRDD", "--delay", "1h")
        self.expect("Start")
        self.expect("Move 4 of 4", "\033[F")
        self.expect("Move 3 of 4: tile 3 goes up", LEFT)
        self.expect_restored(0, "q")
        self.start("show", EASY, "RRDD", "--delay", "1h", "--metric", "multi")
        self.expect("Start: 2 moves")
        self.expect("Move 2 of 2: tiles 3 6 go up", "\033[F")
        self.expect("Move 1 of 2: tiles 1 2 go left", LEFT)
        self.expect_restored(0, "q")


if __name__ == "__main__":
    unittest.main()
