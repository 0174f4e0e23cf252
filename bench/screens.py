"""screens.py FOLDER KIND COUNT SEED FONTS PICTURES: draws screens with a board on them, or photos of boards.

Each gets a line of JSON on standard output, with the truth. The trainer has themes of its own."""

import colorsys
import json
import math
import random
import sys
from functools import cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

Colour = tuple[int, int, int]
SCREENS = ((1920, 1080), (1920, 1080), (1366, 768), (1280, 800), (2560, 1440), (1080, 2340), (750, 1334))
WORDS = "File Edit View Help New game Undo Moves: 128 Time 03:41 Best 2048 Score 15 the tiles 7 42".split()


@cache
def font_at(path: Path, size: int) -> Any:
    return ImageFont.truetype(str(path), size)


@cache
def picture_at(path: Path) -> Any:
    picture = Image.open(path).convert("RGB")
    picture.thumbnail((1920, 1920))
    return picture


def tint(hue: float, lightness: float, saturation: float) -> Colour:
    red, green, blue = (round(255 * part) for part in colorsys.hls_to_rgb(hue % 1, lightness, saturation))
    return red, green, blue


def shaded(colour: Colour, by: int) -> Colour:
    red, green, blue = (min(max(part + by, 0), 255) for part in colour)
    return red, green, blue


def ink_for(colour: Colour) -> Colour:
    is_light = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] > 140
    return tint(random.random(), random.uniform(0, 0.25) if is_light else random.uniform(0.85, 1), 0.6)


class Theme:
    def __init__(self, pitch: int, font: Path, merge: bool) -> None:
        self.pitch, self.font = pitch, font
        self.style = "flat" if merge else random.choice(("flat", "flat", "bevel", "lines", "glossy", "round"))
        self.gap = (
            0 if self.style in ("bevel", "lines") else max(2, round(pitch * random.uniform(0.03, 0.13)))
        )
        self.radius = pitch // 2 if self.style == "round" else round(pitch * random.uniform(0, 0.14))
        self.hue, self.hue_step = random.random(), 0.07 if merge else random.choice((0, 0, 0.5, 0.03))
        is_dark = random.random() < 0.4
        self.lightness, self.saturation = random.uniform(0.3, 0.9), random.choice((0, 0.4, 0.8))
        self.frame = tint(random.random(), 0.12 if is_dark or self.lightness > 0.7 else 0.88, 0.2)
        self.ink = ink_for(self.face(1))
        self.points = max(11, round(pitch * random.uniform(0.28, 0.52)))
        self.in_corner = self.style == "flat" and not merge and pitch > 60 and random.random() < 0.2

    def face(self, nth: int) -> Colour:
        return tint(self.hue + nth * self.hue_step, self.lightness, self.saturation)

    def tile(self, text: str, colour: Colour) -> Any:
        side = self.pitch - self.gap
        tile = Image.new("RGB", (3 * side, 3 * side), self.frame)
        draw, end = ImageDraw.Draw(tile), 3 * side - 1
        if self.style == "bevel":
            edge = max(3, side // 6)
            draw.polygon([(0, 0), (end, 0), (0, end)], shaded(colour, 45))
            draw.polygon([(end, end), (end, 0), (0, end)], shaded(colour, -55))
            draw.rectangle((edge, edge, end - edge, end - edge), colour)
        elif self.style == "lines":
            draw.rectangle((0, 0, end, end), colour, self.ink, 3)
        else:
            draw.rounded_rectangle((0, 0, end, end), 3 * min(self.radius, side // 2 - 1), colour)
        tile = tile.reduce(3)
        if self.style == "glossy":
            shine = Image.linear_gradient("L").resize(tile.size).point(lambda value: (255 - value) // 6)
            tile = ImageChops.add(tile, shine.convert("RGB"))
        points = self.points * 2 // 3 if self.in_corner else self.points
        while font_at(self.font, points).getlength(text) > 0.75 * side:
            points -= 1
        place, anchor = ((side // 8, side // 10), "la") if self.in_corner else ((side // 2, side // 2), "mm")
        ink = ink_for(colour) if self.hue_step else self.ink
        ImageDraw.Draw(tile).text(place, text, ink, font_at(self.font, points), anchor)
        return tile


def assemble(tiles: list[Any], cols: int, pitch: int, gap: int, frame: Colour) -> Any:
    border = gap + random.choice((0, 0, 2, pitch // 6))
    width, height = (side * pitch - gap + 2 * border for side in (cols, len(tiles) // cols))
    board = Image.new("RGB", (width, height), frame)
    for cell, tile in enumerate(tiles):
        if tile:
            board.paste(tile, (border + cell % cols * pitch, border + cell // cols * pitch))
    return board


def numbered_board(cells: list[int], cols: int, pitch: int, font: Path, merge: bool) -> Any:
    theme = Theme(pitch, font, merge)
    empty = theme.tile("", shaded(theme.frame, random.randint(10, 24))) if merge else None
    colours = [theme.face(cell.bit_length() if merge else cell) for cell in cells]
    tiles = [theme.tile(str(cell), colours[nth]) if cell else empty for nth, cell in enumerate(cells)]
    return assemble(tiles, cols, pitch, theme.gap, theme.frame)


def pictured_board(cells: list[int], cols: int, pitch: int, whole: Any) -> Any:
    """Gaps hide a part of the picture, or lie between its parts."""
    gap = random.choice((0, 0, 1, 2, pitch // 12))
    side = pitch - gap
    share = random.choice((pitch, side))
    cut, margin = whole.resize((cols * share, len(cells) // cols * share), Image.LANCZOS), (share - side) // 2
    places = [((cell - 1) % cols * share + margin, (cell - 1) // cols * share + margin) for cell in cells]
    tiles = [
        cell and cut.crop((x, y, x + side, y + side)) for cell, (x, y) in zip(cells, places, strict=True)
    ]
    return assemble(tiles, cols, pitch, gap, tint(random.random(), random.choice((0.04, 0.2, 0.93)), 0.3))


def part_of(picture: Any, rows: int, cols: int) -> Any:
    unit = min(picture.width / cols, picture.height / rows) * random.uniform(0.6, 1)
    x, y = random.uniform(0, picture.width - unit * cols), random.uniform(0, picture.height - unit * rows)
    size = random.uniform(300, 900) / max(rows, cols)
    return picture.resize(
        (round(size * cols), round(size * rows)), box=(x, y, x + unit * cols, y + unit * rows)
    )


def draw_window(screen: Any, box: tuple[int, int, int, int], font: Path, contents: str) -> None:
    draw, (left, top, right, bottom) = ImageDraw.Draw(screen), box
    paper, face = tint(0.6, random.choice((0.15, 0.94, 1)), 0.1), font_at(font, random.randint(12, 18))
    draw.rectangle(box, paper, (90, 90, 90))
    draw.rectangle((left, top, right, top + 28), shaded(paper, -25))
    ink = ink_for(paper)
    for y in range(top + 6, bottom - 24 if contents else top + 7, 24):
        if contents == "table":
            for x in range(left, right - 70, 70):
                draw.rectangle((x, y + 24, x + 70, y + 48), None, (170, 170, 170))
                draw.text((x + 8, y + 27), str(random.randrange(500)), ink, face)
        else:
            draw.text((left + 8, y), " ".join(random.choices(WORDS, k=(right - left) // 75)), ink, face)


def desktop(size: tuple[int, int], wallpaper: Any, font: Path) -> Any:
    screen = ImageOps.fit(wallpaper, size, Image.BILINEAR)
    for _ in range(random.randint(0, 3)):
        x, y = random.randrange(size[0] * 2 // 3), random.randrange(size[1] * 2 // 3)
        box = (x, y, x + random.randint(300, 800), y + random.randint(200, 600))
        draw_window(screen, box, font, random.choice(("text", "text", "table")))
    return screen


def screenshot(board: Any, screen: Any, font: Path) -> Any:
    x, y = random.randint(0, screen.width - board.width), random.randint(0, screen.height - board.height)
    margin = random.choice((0, 10, 40))
    if random.random() < 0.85:
        box = (x - margin - 1, y - margin - 29, x + board.width + margin, y + board.height + margin)
        draw_window(screen, box, font, "")
    screen.paste(board, (x, y))
    scale = random.choice((1, 1, 1, 1, 0.8, 1.25))
    return screen.resize((round(screen.width * scale), round(screen.height * scale)), Image.BICUBIC)


def photo(board: Any, table: Any) -> Any:
    """Turned by up to 15 degrees, tilted by up to about 35, unevenly lit, blurred and noisy."""
    size, turn = (1600, 1200), math.radians(random.uniform(-15, 15))
    unit = max(board.size) / random.uniform(550, 800)
    cos, sin = unit * math.cos(turn), unit * math.sin(turn)
    x, y = random.uniform(720, 880), random.uniform(550, 650)
    across, down = random.uniform(-2e-4, 2e-4), random.uniform(-4e-4, 4e-4)
    depth = (across, down, 1 - across * x - down * y)
    rows = ((cos, sin, -cos * x - sin * y), (-sin, cos, sin * x - cos * y))
    terms = [
        term + side / 2 * deep
        for row, side in zip(rows, board.size, strict=True)
        for term, deep in zip(row, depth, strict=True)
    ]
    matrix = [term / depth[2] for term in (*terms, across, down)]
    slanted = board.convert("RGBA").transform(size, Image.PERSPECTIVE, matrix, Image.BICUBIC)
    scene = ImageOps.fit(table, size)
    scene.paste(slanted, None, slanted)
    light = Image.frombytes("L", (3, 2), bytes(random.randint(185, 255) for _ in range(6)))
    scene = ImageChops.multiply(scene, light.resize(size, Image.BICUBIC).convert("RGB"))
    noise = Image.frombytes("RGB", size, random.randbytes(3 * size[0] * size[1]))
    return Image.blend(scene.filter(ImageFilter.GaussianBlur(random.uniform(0.5, 1.8))), noise, 0.04)


def random_cells(count: int, merge: bool) -> list[int]:
    if not merge:
        return random.sample(range(count), count)
    filled = random.randint(2, count)
    cells = [2 ** random.choice((1, 2, 3, random.randint(1, 14))) for _ in range(filled)]
    return random.sample(cells + [0] * (count - filled), count)


def make_scene(path: Path, kind: str, fonts: list[Path], pictures: list[Path]) -> dict[str, Any]:
    """`kind` is numbers, merge or picture, and may end in -photo."""
    merge, is_photo = kind.startswith("merge"), kind.endswith("photo")
    rows = random.choice((4, 4, 4, 3, 5, 6) if merge or is_photo else (3, 4, 4, 4, 5, 5, 6, 7, 8, 9, 10))
    cols = rows if random.random() < 0.75 else random.randint(max(3, rows - 2), min(10, rows + 2))
    size, font, cells = random.choice(SCREENS), random.choice(fonts), random_cells(rows * cols, merge)
    pitch = max(56 if merge else 36, round(min(size) * random.uniform(0.25, 0.9) / max(rows, cols)))
    pitch = 120 if is_photo else pitch
    truth: dict[str, Any] = {"cells": cells, "rows": rows, "cols": cols, "options": ["--game=merge"] * merge}
    if kind.startswith("picture"):
        whole = part_of(picture_at(random.choice(pictures)), rows, cols)
        whole.save(reference := path.with_name(f"{path.name}-whole.jpg"), quality=92)
        truth["options"] = [f"--reference={reference}"]
        board = pictured_board(cells, cols, pitch, whole)
    else:
        board = numbered_board(cells, cols, pitch, font, merge)
    backdrop = picture_at(random.choice(pictures))
    scene = photo(board, backdrop) if is_photo else screenshot(board, desktop(size, backdrop, font), font)
    path = path.with_suffix(".jpg" if is_photo or random.random() < 0.2 else ".png")
    scene.save(path, quality=85, compress_level=1)
    return {"file": str(path), **truth}


def main(folder: str, kind: str, count: str, seed: str, fonts: str, pictures: str) -> None:
    font_files = sorted(path for part in fonts.split(":") for path in Path(part).rglob("*.[ot]tf"))
    picture_files = sorted(Path(pictures).rglob("*.jpg"))
    for nth in range(int(count)):
        random.seed(f"{kind} {seed} {nth}")
        print(json.dumps(make_scene(Path(folder) / f"{kind}-{nth}", kind, font_files, picture_files)))


if __name__ == "__main__":
    main(*sys.argv[1:])
