"""read_picture() on a picture of a known board."""

import unittest
from pathlib import Path

import tilesolve

PICTURE = Path(__file__).parents[1] / "vision" / "board.png"


class Pictures(unittest.TestCase):
    def test_a_path_and_bytes_give_a_board_to_solve(self):
        for picture in PICTURE, str(PICTURE.with_suffix(".jpg")), PICTURE.read_bytes():
            reading = tilesolve.read_picture(picture)
            self.assertEqual((str(reading.board), reading.doubtful), ("1 2 3/4 0 6/7 5 8", []))
            self.assertEqual(tilesolve.solve(reading.board, goal=reading.goal).moves, "DR")
            # The cells end at 190, and their frame at 196.
            self.assertAlmostEqual(reading.corners[2][0], 193, delta=4)

    def test_a_pillow_image_with_a_hidden_tile_warns(self):
        try:
            from PIL import Image
        except ImportError:
            self.skipTest("this Python has no Pillow")
        image = Image.open(PICTURE)
        image.paste("tan", (95, 55, 135, 95))
        with self.assertWarnsRegex(UserWarning, "row 1, column 2"):
            corners = [(40, 50), (190, 50), (190, 200), (40, 200)]
            self.assertIn((0, 1), tilesolve.read_picture(image, size=3, corners=corners).doubtful)

    def test_bad_input(self):
        for picture, options, cause in (
            (b"1 2/3 0", {}, "not a PNG"),
            ([1, 2], {}, "a picture is"),
            (PICTURE, {"game": "merge"}, "no merge board"),
            (PICTURE, {"corners": [1, 2, 3, 4]}, "four pairs"),
            (PICTURE, {"reference": PICTURE.read_bytes()[:99]}, "damaged"),
        ):
            with self.assertRaisesRegex(ValueError, cause):
                tilesolve.read_picture(picture, **options)
