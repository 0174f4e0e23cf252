"""An animation must end on the picture of the board that its moves lead to."""

import io
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from harness import run
from PIL import Image, ImageSequence

SVG = "{http://www.w3.org/2000/svg}"
GAMES = [
    (["--game", "slide"], "0 1 2/4 5 3", "RRD", "1 2 3/4 5 0"),
    (["--metric", "multi"], "0 1 2/4 5 3", "RRDLL", "1 2 3/0 4 5"),
    (["--label", "rows"], "0 2 1/5 4 3", "RRD", "2 1 3/5 4 0"),
    (["--goal", "red red b/b 7 0"], "0 red red/b 7 b", "RRD", "red red b/b 7 0"),
    (["--goal", "1 ? ?/? ? ?"], "0 1 2/4 5 3", "RD", "1 5 2/4 0 3"),
    ([], "0 1 2/= 5 3", "RRD", "1 2 3/= 5 0"),
    (["--game", "merge"], "2 2 4/0 8 0", "RRU", "0 0 16/0 0 0"),
    (["--game", "merge", "--rule", "classic"], "2 2 4/0 8 0", "LD", "4 0 0/8 4 0"),
]


def gif_frames(data):
    """Each frame as the whole picture's pixels."""
    with Image.open(io.BytesIO(data)) as picture:
        return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(picture)]


def svg_ending(data):
    """The tiles that are visible at the end, with their places."""
    tiles = []
    for group in ElementTree.fromstring(data).iter(SVG + "g"):
        state = {"transform": group.get("transform")[len("translate(") : -1], "visibility": "visible"}
        for animation in group.findall("*[@values]"):
            values, times = (
                animation.get("values").split(";"),
                list(map(float, animation.get("keyTimes").split(";"))),
            )
            assert len(values) == len(times) and times == sorted(times)
            state[animation.get("attributeName")] = values[-1]
        if state["visibility"] == "visible":
            tiles.append((state["transform"], group.find(SVG + "text").text))
    return sorted(tiles)


class Pictures(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def draw(self, name, *arguments):
        done = run("show", *arguments, "-o", self.folder / name)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return (self.folder / name).read_bytes()

    def test_gif(self):
        for options, board, moves, end in GAMES:
            frames = gif_frames(self.draw("a.gif", *options, board, moves))
            self.assertGreater(len(set(frames)), len(moves))
            self.assertEqual([frames[0]], gif_frames(self.draw("b.gif", *options, board)))
            self.assertEqual([frames[-1]], gif_frames(self.draw("b.gif", *options, end)))

    def test_svg(self):
        for options, board, moves, end in GAMES:
            tiles = svg_ending(self.draw("a.svg", *options, board, moves))
            self.assertEqual(
                sorted(tile for _, tile in tiles),
                sorted(t for t in end.replace("/", " ").split() if t not in "0="),
            )
            self.assertEqual(tiles, svg_ending(self.draw("b.svg", *options, end)))

    def test_alike_tiles_share_a_colour(self):
        for options, board, pattern in [
            (["--label", "columns"], "5 1 3/4 2 0", "abcba"),
            (["--goal", "1 2 ?/? ? ?"], "5 1 3/4 2 0", "abaab"),
            (["--goal", "x x y/y z 0"], "y x z/x y 0", "abcba"),
        ]:
            groups = ElementTree.fromstring(self.draw("a.svg", *options, board)).iter(SVG + "g")
            fills = [group[0].get("fill") for group in groups]
            self.assertEqual([fills.index(fill) for fill in fills], [pattern.index(kind) for kind in pattern])

    def test_a_red_tile_is_red_beside_tiles_that_the_goal_leaves_free(self):
        for board, goal in ("red blue/blue 0", "red blue/blue 0"), ("red 1/2 0", "red ?/? ?"):
            tile = next(ElementTree.fromstring(self.draw("a.svg", board, "--goal", goal)).iter(SVG + "g"))
            red, green, blue = bytes.fromhex(tile[0].get("fill")[1:])
            self.assertGreater(red, max(green, blue) + 50)

    def test_a_slide_is_one_move_of_an_animation(self):
        slide, step = ["--metric", "multi", "1 2 3/0 4 5", "RR"], ["1 2 3/4 0 5", "R"]
        self.assertIn(b"with 1 move<", self.draw("a.svg", *slide))
        self.assertEqual(
            len(gif_frames(self.draw("a.gif", *slide))), len(gif_frames(self.draw("b.gif", *step)))
        )

    def test_a_refusal_leaves_the_old_file(self):
        old = self.draw("a.svg", "1 2/3 0")
        for arguments in ["1 2/3 0", "R"], ["1 2/3 0\n1 2/0 3"], ["1 2/3 0", "LR" * 5001]:
            self.assertEqual(run("show", *arguments, "-o", self.folder / "a.svg").returncode, 2)
        self.assertEqual([path.read_bytes() for path in self.folder.iterdir()], [old])

    def test_piped_steps(self):
        lines = run("show", "--solve", "1 2/0 3").stdout.splitlines()
        self.assertIn("Move 1 of 1: tile 3 goes left, the blank right; solved", lines)
        self.assertEqual(lines[-2], "| 3 |   |")


if __name__ == "__main__":
    unittest.main()
