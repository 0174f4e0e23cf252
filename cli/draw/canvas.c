#include "draw/canvas.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draw/digits.h"

/* Index 0 is the frame. Then each face (the tile colours, and last the hole) has SHADES steps toward the ink
 * and SHADES toward the frame. */
enum { SHADES = 8, HOLE = TILE_COLOURS };

static uint8_t shade_index(int face, bool toward_frame, int shade) {
    return (uint8_t)(1 + (2 * face + toward_frame) * SHADES + shade);
}

uint32_t palette_colour(int index) {
    int shade = (index - 1) % SHADES, face = (index - 1) / SHADES / 2;
    if (!index || face > HOLE)
        return FRAME_COLOUR;
    uint32_t from = face == HOLE ? HOLE_COLOUR : tile_colours[face], colour = 0;
    uint32_t to = (index - 1) / SHADES % 2 ? FRAME_COLOUR : INK_COLOUR;
    for (int shift = 0; shift < 24; shift += 8)
        colour |=
            ((from >> shift & 0xff) * (SHADES - 1 - shade) + (to >> shift & 0xff) * shade) / (SHADES - 1)
            << shift;
    return colour;
}

/* The shade of a pixel whose middle is this far inside a shape. */
static int shade_at(double depth) {
    return (int)lround(fmin(fmax(depth + 0.5, 0), 1) * (SHADES - 1));
}

Canvas *canvas_new(const Position *position) {
    int rows = position->board.rows, cols = position->board.cols, side = rows > cols ? rows : cols;
    int tile = side <= 10 ? LARGEST_TILE_PIXELS : side <= 20 ? 44 : 32, gap = tile / 10;
    int width = gap + cols * (tile + gap), height = gap + rows * (tile + gap);
    Canvas *canvas = calloc(1, sizeof *canvas + (size_t)width * height);
    if (canvas) {
        canvas->tile = tile;
        canvas->gap = gap;
        canvas->width = width;
        canvas->height = height;
        canvas->pixels = (uint8_t *)(canvas + 1);
    }
    return canvas;
}

static Area cell_area(const Canvas *canvas, const Position *position, int cell) {
    int left = canvas->gap + cell % position->board.cols * (canvas->tile + canvas->gap);
    int top = canvas->gap + cell / position->board.cols * (canvas->tile + canvas->gap);
    return (Area){left, top, left + canvas->tile, top + canvas->tile};
}

static Area enclose(Area first, Area second) {
    return (Area){first.left < second.left ? first.left : second.left,
                  first.top < second.top ? first.top : second.top,
                  first.right > second.right ? first.right : second.right,
                  first.bottom > second.bottom ? first.bottom : second.bottom};
}

Area canvas_moved_area(const Canvas *canvas, const Position *position) {
    Area area = {canvas->width, canvas->height, 0, 0};
    for (int cell = 0; cell < position_cells(position); cell++)
        if (position->before[cell] && position->target[cell] != cell)
            area = enclose(enclose(area, cell_area(canvas, position, cell)),
                           cell_area(canvas, position, position->target[cell]));
    return area.right ? area : cell_area(canvas, position, 0);
}

static void paint_face(Canvas *canvas, Area area, int face) {
    int radius = canvas->tile / 8, last = canvas->tile - 1;
    for (int y = 0; y <= last; y++) {
        uint8_t *line = canvas->pixels + (size_t)(area.top + y) * canvas->width + area.left;
        double rise = radius - 0.5 - (y < last - y ? y : last - y);
        int corner = rise > 0 ? radius : 0;
        memset(line + corner, shade_index(face, false, 0), canvas->tile - 2 * corner);
        for (int x = 0; x < corner; x++) {
            int shade = shade_at(hypot(radius - 0.5 - x, rise) - radius);
            if (shade < SHADES - 1)
                line[x] = line[last - x] = shade_index(face, true, shade);
        }
    }
}

/* The width of each digit in a number of this length. */
static int digit_advance(const Canvas *canvas, int length) {
    return length < 3 ? canvas->tile * 29 / 100 : canvas->tile * 84 / 100 / length;
}

static void make_glyph(Canvas *canvas, int length, int digit) {
    int advance = digit_advance(canvas, length);
    double height = advance / (DIGIT_WIDTH + 0.34), pen = height * 0.095;
    for (int y = 0; y < canvas->tile; y++)
        for (int x = 0; x < advance; x++) {
            double distance = distance_to_digit(digit, (x + 0.5 - advance / 2.0) / height + DIGIT_WIDTH / 2,
                                                (y + 0.5 - canvas->tile / 2.0) / height + 0.5);
            canvas->glyphs[length][digit][y][x] = (uint8_t)shade_at(pen - distance * height);
        }
    canvas->has_glyph[length][digit] = true;
}

static void paint_tile(Canvas *canvas, const Position *position, Area area, uint32_t tile) {
    char text[MOST_DIGITS + 1];
    int face = tile_colour(position, tile), count = snprintf(text, sizeof text, "%" PRIu32, tile);
    int length = position_merges(position) ? count : snprintf(NULL, 0, "%d", position_cells(position) - 1);
    int advance = digit_advance(canvas, length), left = area.left + (canvas->tile - count * advance) / 2;
    paint_face(canvas, area, face);
    for (int i = 0; i < count; i++, left += advance) {
        int digit = text[i] - '0';
        if (!canvas->has_glyph[length][digit])
            make_glyph(canvas, length, digit);
        for (int y = 0; y < canvas->tile; y++)
            for (int x = 0; x < advance; x++)
                if (canvas->glyphs[length][digit][y][x])
                    canvas->pixels[(size_t)(area.top + y) * canvas->width + left + x] =
                        shade_index(face, false, canvas->glyphs[length][digit][y][x]);
    }
}

static bool is_inside(Area inner, Area outer) {
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

void canvas_paint(Canvas *canvas, const Position *position, Area area, double progress) {
    for (int y = area.top; y < area.bottom; y++)
        memset(canvas->pixels + (size_t)y * canvas->width + area.left, 0, area.right - area.left);
    const uint32_t *tiles = progress < 1 ? position->before : position->cells;
    for (int cell = 0; cell < position_cells(position); cell++) {
        Area place = cell_area(canvas, position, cell);
        if (is_inside(place, area) && (!tiles[cell] || (progress < 1 && position->target[cell] != cell)))
            paint_face(canvas, place, HOLE);
    }
    for (int cell = 0; cell < position_cells(position); cell++) {
        Area from = cell_area(canvas, position, cell);
        if (!tiles[cell] || !is_inside(from, area))
            continue;
        Area to = progress < 1 ? cell_area(canvas, position, position->target[cell]) : from;
        Area now = {.left = from.left + (int)lround((to.left - from.left) * progress),
                    .top = from.top + (int)lround((to.top - from.top) * progress)};
        paint_tile(canvas, position, now, tiles[cell]);
    }
}
