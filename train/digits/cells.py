"""Draws single cells of a board, in random fonts and themes, with a number on them or without."""

import io
import random
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter, ImageFont, ImageOps

Colour = tuple[int, int, int]
Bounds = tuple[int, int, int, int]

# None of these looks like a digit.
LETTERS = "ACEFHKLMNPRTUVWXYacdefhkmnprtuvwxy#%&*+=?@<>"
NOT_TEXT = ("symbol", "d050000", "dingbat", "math", "keyboard", "initial", "ornament", "_k", "_i.")


@dataclass
class Cell:
    image: Image.Image
    number: str  # empty if it has none
    bounds: Bounds | None  # of its writing


@lru_cache(maxsize=512)
def font_at(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def has_digits(path: Path) -> bool:
    shapes = {bytes(font_at(path, 20).getmask(digit)) for digit in "0123456789"}
    return len(shapes) == 10 and not any(word in path.name.lower() for word in NOT_TEXT)


def font_families(folders: list[Path]) -> list[list[Path]]:
    """Grouped, so that a family with many weights counts no more than one with few."""
    families: dict[str, list[Path]] = {}
    for path in sorted(path for folder in folders for path in folder.rglob("*.[ot]tf")):
        if has_digits(path):
            families.setdefault(str(font_at(path, 20).getname()[0]).lower()[:12], []).append(path)
    return list(families.values())


def any_colour() -> Colour:
    grey, spread = random.choice((0, 255, random.randrange(256))), random.choice((0, 40, 255))
    red, green, blue = (random.randint(max(grey - spread, 0), min(grey + spread, 255)) for _ in range(3))
    return red, green, blue


def contrasting(other: Colour) -> Colour:
    least = random.choice((90, 200, 300))
    colour = other
    while sum(abs(a - b) for a, b in zip(colour, other, strict=True)) < least:
        colour = any_colour()
    return colour


def clouds(size: int) -> Image.Image:
    """Smooth noise at a random scale, sometimes drawn out like wood grain."""
    across = random.randint(2, size // 3)
    shape = (across, random.choice((across, across, 2, size // 2)))[:: random.choice((1, -1))]
    noise = Image.frombytes("L", (shape[0], shape[1]), random.randbytes(shape[0] * shape[1]))
    return noise.resize((size, size), Image.Resampling.BICUBIC)


def scribble(image: Image.Image) -> None:
    """Shapes such as a picture has."""
    draw, size = ImageDraw.Draw(image), image.width
    for _ in range(random.randint(1, 7)):
        x, y, reach = random.randrange(size), random.randrange(size), random.randint(3, size // 3)
        points = [(x + random.randint(-reach, reach), y + random.randint(-reach, reach)) for _ in range(5)]
        box = (x - reach, y - random.randint(2, reach), x + reach, y + reach)
        match random.randrange(4):
            case 0:
                draw.polygon(points, any_colour())
            case 1:
                draw.line(points[: random.randint(3, 5)], any_colour(), random.randint(1, 4))
            case 2:
                draw.ellipse(box, any_colour())
            case _:
                draw.rectangle(box, any_colour())


def draw_tile(size: int, colour: Colour, busy: bool) -> Image.Image:
    face = Image.new("RGB", (size, size), colour)
    if busy or random.random() < 0.35:
        pattern = Image.new("RGB", face.size, any_colour())
        for _ in range(2):
            pattern.paste(any_colour(), None, clouds(size))
        if busy and random.random() < 0.6:
            scribble(pattern)
        face = Image.blend(face, pattern, random.uniform(0.3, 0.9) if busy else random.uniform(0, 0.35))
    gap, shift = random.randint(0, size // 9), random.randint(-size // 20, size // 20)
    box = (gap + shift, gap, size - 1 - gap + shift, size - 1 - gap)
    radius = random.choice((0, 0, size // 12, size // 5, size // 2))
    shape, cell = Image.new("L", face.size), Image.new("RGB", face.size, any_colour())
    ImageDraw.Draw(shape).rounded_rectangle(box, radius, 255)
    cell.paste(face, None, shape)
    if random.random() < 0.4:
        ImageDraw.Draw(cell).rounded_rectangle(box, radius, None, any_colour(), random.randint(1, size // 14))
    return cell


def writing_mask(text: str, font_path: Path, size: int) -> Image.Image:
    """Small writing is hinted, as on a screen; the rest is drawn large, distorted and shrunk."""
    height = max(7.0, size * random.uniform(0.12, 0.62))
    as_on_screen = random.random() < 0.4
    points = round(height * 1.35) if as_on_screen else 64
    font = font_at(font_path, min(points, 64))
    mask = Image.new("L", (points * (len(text) + 2), points * 2))
    draw, x = ImageDraw.Draw(mask), points / 2
    draw.fontmode = "1" if random.random() < 0.08 else "L"
    spacing = random.choice((0, 0, 0, random.uniform(-0.08, 0.15))) * points
    bolder = 0 if as_on_screen else random.choice((0, 0, 0, 1, 2))
    for character in text:
        draw.text((round(x), points // 4), character, 255, font, stroke_width=bolder)
        x += font.getlength(character) + spacing + bolder
    if not as_on_screen:
        mask = mask.rotate(random.gauss(0, 2.5), Image.Resampling.BILINEAR)
    mask = mask.crop(mask.getbbox())
    scale = 1 if as_on_screen else height / mask.height
    widen = 1 if as_on_screen else random.uniform(0.75, 1.3)
    scale = min(scale, 0.78 * size / mask.width / widen, 0.72 * size / mask.height)
    shape = (max(round(mask.width * scale * widen), 1), max(round(mask.height * scale), 1))
    return mask.resize(shape, Image.Resampling.LANCZOS)


def write(cell: Image.Image, mask: Image.Image, colour: Colour) -> Bounds:
    size, margin = cell.width, cell.width // 9
    x, y = (size - mask.width) // 2, (size - mask.height) // 2
    if random.random() < 0.3:
        x, y = (random.randint(min(margin, middle), max(2 * middle - margin, middle)) for middle in (x, y))
    placed = Image.new("L", cell.size)
    placed.paste(mask, (x, y))
    ink, reach = contrasting(colour), max(1, mask.height // random.randint(9, 25))
    match random.randrange(12):
        case 0 | 1:
            outline = placed.filter(ImageFilter.BoxBlur(reach)).point([min(6 * v, 255) for v in range(256)])
            cell.paste(contrasting(ink), None, outline)
        case 2 | 3:
            shadow = ImageChops.offset(placed, random.randint(0, reach), reach)
            cell.paste(contrasting(ink), None, shadow.filter(ImageFilter.BoxBlur(random.randint(0, reach))))
        case 4:
            badge = (x - 3 * reach, y - 3 * reach, x + mask.width + 3 * reach, y + mask.height + 3 * reach)
            ImageDraw.Draw(cell).rounded_rectangle(badge, random.randint(0, mask.height), colour)
    cell.paste(ink, None, placed)
    return x, y, x + mask.width, y + mask.height


def degrade(image: Image.Image, writing_height: int) -> Image.Image:
    if random.random() < 0.35:
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0, min(writing_height / 16, 2))))
    if random.random() < 0.2:
        noise = Image.frombytes("RGB", image.size, random.randbytes(3 * image.width * image.height))
        image = Image.blend(image, noise, random.uniform(0, 0.12))
    if random.random() < 0.1:
        image = ImageOps.posterize(ImageEnhance.Sharpness(image).enhance(2.5), random.randint(4, 8))
    if random.random() < 0.3:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=random.randint(35, 90))
        image = Image.open(file).convert("RGB")
    return image


def any_number() -> str:
    ones, tens, powers = random.randint(1, 9), random.randint(10, 99), 2 ** random.randint(1, 17)
    return str(
        random.choice((ones, ones, tens, tens, tens, random.randint(0, 19), powers, random.randrange(2000)))
    )


def draw_cell(families: list[list[Path]]) -> Cell:
    size, colour, kind = random.randint(30, 84), any_colour(), random.random()
    image = draw_tile(size, colour, busy=kind < 0.1 or random.random() < 0.08)
    if kind < 0.13:
        return Cell(degrade(image, size // 3), "", None)
    number = any_number() if kind > 0.2 else ""
    text = number or "".join(random.choices(LETTERS, k=random.randint(1, 4)))
    mask = writing_mask(text, random.choice(random.choice(families)), size)
    bounds = write(image, mask, colour)
    return Cell(degrade(image, mask.height), number, bounds)
