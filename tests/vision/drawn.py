"""Pictures of boards for the tests. Run it to make board.png and board.jpg again."""

import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).parent


def font(points):
    """The trainer never sees this family."""
    return ImageFont.truetype("DejaVuSans.ttf", points)


def rows_of(board):
    return [row.split() for row in board.split("/")]


def numbered(board, pitch=50, tile="tan", ink="black", frame="#543", empty=None, gap=2):
    """It lies 40 pixels from the left and 50 from the top of a window. A cell written . is a bare tile."""
    rows = rows_of(board)
    right, bottom = 40 + pitch * len(rows[0]), 50 + pitch * len(rows)
    picture = Image.new("RGB", (right + 60, bottom + 30), "#eee")
    draw = ImageDraw.Draw(picture)
    draw.text((10, 10), "Moves: 12   Best: 2048", "black", font(16))
    draw.rectangle((34, 44, right + 5, bottom + 5), frame)
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            left, top = 40 + pitch * x, 50 + pitch * y
            box = (left + gap, top + gap, left + pitch - gap - 1, top + pitch - gap - 1)
            draw.rectangle(box, (empty or frame) if text == "0" else tile)
            if text not in "0.":
                face = font(pitch * 4 // (6 + 2 * max(len(text), 2)))
                draw.text((left + pitch // 2, top + pitch // 2), text, ink, face, "mm")
    return picture


def landscape(sky_rows, rows, cols):
    """Smooth random colours, under a plain sky."""
    dice = random.Random(1)
    seed = Image.frombytes("RGB", (3 * cols, 3 * rows), dice.randbytes(27 * rows * cols))
    picture = seed.resize((90 * cols, 90 * rows), Image.BICUBIC)
    picture.paste("skyblue", (0, 0, 90 * cols, 90 * sky_rows))
    return picture


def cut_up(whole, board, gap, pitch=56):
    rows = rows_of(board)
    cols, side = len(rows[0]), pitch - gap
    small = whole.resize((side * cols, side * len(rows)), Image.LANCZOS)
    picture = Image.new("RGB", (pitch * cols + 150, pitch * len(rows) + 90), "#333")
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            top, left = (side * part for part in divmod(int(text) - 1, cols))
            if text != "0":
                picture.paste(
                    small.crop((left, top, left + side, top + side)), (70 + pitch * x, 40 + pitch * y)
                )
    return picture


if __name__ == "__main__":
    easy, exif = numbered("1 2 3/4 0 6/7 5 8"), Image.Exif()
    easy.save(HERE / "board.png", optimize=True)
    exif[0x112] = 6
    easy.rotate(90, expand=True).save(HERE / "board.jpg", quality=50, exif=exif)
