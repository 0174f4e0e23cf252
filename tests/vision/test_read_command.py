"""Pictures through the command, against the boards that they were drawn from."""

import json
import struct
import tempfile
import unittest
import zlib
from pathlib import Path

from drawn import HERE, cut_up, landscape, numbered, rows_of
from harness import run
from PIL import Image, ImageFilter

FIFTEEN = "12 3 11 7/8 14 15 1/13 6 0 10/4 9 5 2"
EASY = "1 2 3/4 0 6/7 5 8"


def shuffled(size, seed=1):
    return run("shuffle", size, "--seed", seed).stdout.strip()


class WithPictures(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def saved(self, picture, name="board.png", **how):
        picture.save(self.folder / name, **how)
        return self.folder / name

    def reads(self, path, board, *options):
        done = run("read", path, *options)
        self.assertEqual((done.returncode, done.stdout.strip(), done.stderr), (0, board, ""))

    def refuses(self, cause, *arguments, **how):
        done = run(*arguments, **how)
        self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
        self.assertRegex(done.stderr, rf"\Atilesolve: .*{cause}.*\n\Z")


class Numbers(WithPictures):
    def test_sizes(self):
        for size in ("3", "3x6", "7x4", "10"):
            board = shuffled(size)
            self.reads(self.saved(numbered(board, 40)), board)

    def test_colours(self):
        for tile, ink in (("navy", "white"), ("gold", "white"), ("#090", "#f22")):
            self.reads(self.saved(numbered(FIFTEEN, tile=tile, ink=ink)), FIFTEEN)

    def test_tiles_with_no_outline(self):
        self.reads(self.saved(numbered(FIFTEEN, tile="#eee", frame="#eee")), FIFTEEN)

    def test_a_picture_cropped_to_its_board(self):
        self.reads(self.saved(numbered(FIFTEEN).crop((40, 50, 240, 250))), FIFTEEN)

    def test_a_board_that_lacks_its_first_number_has_its_blank_end_there(self):
        path = self.saved(numbered("2 0 3/4 5 6/7 8 9"))
        self.reads(path, "2 0 3/4 5 6/7 8 9")
        self.assertEqual(run("solve", path).stdout, "L\n")

    def test_a_small_board_is_read_when_it_is_asked_for(self):
        self.reads(self.saved(numbered("5 1 3/0 2 4")), "5 1 3/0 2 4", "--size", "2x3")

    def test_an_unreadable_cell_is_named(self):
        picture = numbered(FIFTEEN)
        picture.paste("tan", (95, 105, 135, 145))
        done = run("read", "--json", self.saved(picture))
        self.assertIn([2, 2], json.loads(done.stdout)["doubtful"])
        self.assertIn("row 2, column 2 is doubtful", done.stderr)

    def test_a_photo_at_a_slant(self):
        flat = numbered(FIFTEEN, 120)
        slant = (1.1, 0.2, -150, -0.12, 1.25, -40, 0.0001, 0.0004)
        photo = flat.transform((800, 700), Image.PERSPECTIVE, slant, Image.BICUBIC, fillcolor="#876")
        self.reads(self.saved(photo.filter(ImageFilter.GaussianBlur(1.2)), "photo.jpg"), FIFTEEN)

    def test_corners_choose_between_two_boards(self):
        both = Image.new("RGB", (600, 280))
        both.paste(numbered(FIFTEEN))
        both.paste(numbered(EASY), (300, 0))
        self.reads(self.saved(both), FIFTEEN)
        self.reads(self.saved(both), EASY, "--corners", "335,55 492,46 488,203 342,197")

    def test_a_calendar_a_keypad_and_a_landscape_hold_no_board(self):
        days = [".", ".", *range(1, 31), ".", ".", "."]
        calendar = "/".join(" ".join(map(str, days[first : first + 7])) for first in range(0, 35, 7))
        for picture in numbered(calendar, 36), numbered("7 8 9/4 5 6/1 2 3"), landscape(1, 3, 3):
            self.refuses("no board of numbered tiles", "read", self.saved(picture))


class Merge(WithPictures):
    def test_the_empty_outer_lines_belong_to_the_board(self):
        for board in "0 0 0 0/0 2 1024 0/0 16 65536 0/0 0 0 0", "2 4 8 16 32/64 128 256 512 2/0 0 0 0 0":
            path = self.saved(numbered(board, 80, "#edcf72", "#f9f6f2", "#bbada0", "#cdc1b4", gap=5))
            self.reads(path, board, "--game", "merge")
        self.assertEqual(run("merge", path).stdout, run("merge", board).stdout)

    def test_an_outer_line_whose_empty_cells_have_no_rim_belongs_to_the_board(self):
        for board in "2 4 2 4/2 128 2 4/8 2 2 4/0 64 256 0", "0 2 4 8 2/4 8 2 4 16/0 2 8 4 2/8 16 2 8 4":
            flat = numbered(board, 120, "#aad", "black", "#333", gap=4)
            slant = (1.1, 0.2, -150, -0.12, 1.25, -40, 0.0001, 0.0004)
            photo = flat.transform((900, 800), Image.PERSPECTIVE, slant, Image.BICUBIC, fillcolor="#876")
            for picture in flat, photo:
                self.reads(self.saved(picture), board, "--game", "merge")

    def test_a_sliding_board_is_none(self):
        self.refuses("no merge board", "merge", self.saved(numbered(FIFTEEN)))


class PictureTiles(WithPictures):
    def test_with_gaps_and_without(self):
        for size, gap in ("3x5", 0), ("6x6", 5):
            board, whole = shuffled(size), landscape(0, *map(int, size.split("x")))
            reference = self.saved(whole, "whole.jpg", quality=90)
            self.reads(self.saved(cut_up(whole, board, gap)), board, "--reference", reference)

    def test_a_sky_mends_the_parity_and_is_solved_as_alike_tiles(self):
        whole, board = landscape(1, 3, 3), "0 7 3/2 1 5/4 6 8"
        if run("solve", board).returncode == 0:
            board = "0 7 3/1 2 5/4 6 8"
        options = self.saved(cut_up(whole, board, 0)), "--reference", self.saved(whole, "whole.png")
        self.assertEqual(json.loads(run("read", "--json", *options).stdout)["alike"], [[1, 2, 3]])
        line = run("read", *options)
        self.assertIn("look alike, and may be exchanged: 1 2 3", line.stderr)
        self.assertEqual(run("solve", stdin=line.stdout).returncode, 0)
        ended = rows_of(run("apply", board, run("solve", *options).stdout.strip()).stdout)
        self.assertEqual([sorted(ended[0]), *ended[1:]], rows_of("1 2 3/4 5 6/7 8 0"))

    def test_another_picture_is_no_reference(self):
        path = self.saved(cut_up(landscape(0, 4, 4), FIFTEEN, 2))
        other = self.saved(landscape(0, 4, 4).rotate(90), "other.png")
        self.refuses("cut from the reference", "read", path, "--reference", other)
        self.refuses("cannot open the reference", "read", path, "--reference", self.folder / "none.png")


class Files(WithPictures):
    def test_each_exif_orientation(self):
        turns = "FLIP_LEFT_RIGHT ROTATE_180 FLIP_TOP_BOTTOM TRANSPOSE ROTATE_90 TRANSVERSE ROTATE_270"
        for orientation, turn in enumerate(turns.split(), 2):
            exif = Image.Exif()
            exif[0x112] = orientation
            stored = numbered(EASY).transpose(getattr(Image, turn))
            self.reads(self.saved(stored, "a.png" if orientation % 2 else "a.jpg", exif=exif), EASY)

    def test_kinds_of_pixel(self):
        for mode, name in ("P", "a.png"), ("LA", "a.png"), ("RGBA", "a.png"), ("CMYK", "a.jpg"):
            self.reads(self.saved(numbered(EASY).convert(mode), name, progressive=True), EASY)

    def test_every_command_takes_a_picture(self):
        path = HERE / "board.png"
        self.assertEqual(run("solve", stdin=path.read_bytes()).stdout, "DR\n")
        self.assertEqual(run("solve", path, EASY, HERE / "board.jpg").stdout, "DR\n" * 3)
        self.assertEqual(run("solve", "1 2 3/4 5 6/7 8 0", "--goal", path).stdout, "LU\n")
        for command, *rest in ("verify", "DR"), ("apply", "D"), ("estimate",), ("show",), ("shorten", "LRDR"):
            self.assertEqual(run(command, path, *rest).stdout, run(command, EASY, *rest).stdout)

    def test_damage_is_named(self):
        png, jpeg = (HERE / "board.png").read_bytes(), (HERE / "board.jpg").read_bytes()
        flipped = png[:500] + bytes([png[500] ^ 1]) + png[501:]
        for data in png[:-40], png[:4], jpeg[:-300], flipped:
            self.refuses("the picture is damaged", "solve", stdin=data)
        self.refuses("not a PNG or JPEG", "read", stdin=EASY)

    def test_a_huge_picture_is_refused_by_its_header(self):
        header = b"IHDR" + struct.pack(">2I5B", 8000, 6251, 8, 2, 0, 0, 0)
        data = b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">I", zlib.crc32(header))
        self.refuses("8000x6251 pixels, and the limit is 50 megapixels", "read", stdin=data)

    def test_slivers_hold_no_board(self):
        for size in (1, 1), (2, 3), (70_000, 1), (3, 20_000):
            self.refuses("no board", "read", self.saved(Image.new("L", size)))

    def test_options_that_make_no_sense(self):
        path = HERE / "board.png"
        self.refuses("2 to 10 rows", "read", path, "--size", "11")
        self.refuses("clockwise", "read", path, "--corners", "0,0,0,99,99,99,99,0")
        self.refuses("four points", "read", path, "--corners", "1,2,3")
        self.refuses("--format is for text", "solve", path, "--format", "grid")


if __name__ == "__main__":
    unittest.main()
