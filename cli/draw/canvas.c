#include "draw/canvas.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draw/wall.h"

/* Index 0 is the frame, and the last is the walls. Then each face (the tile colours, and last the hole) has
 * SHADES steps toward the ink and SHADES toward the frame. */
enum { SHADES = 8, HOLE = TILE_COLOURS, WALL_INDEX = PALETTE_SIZE - 1 };

static uint8_t shade_index(int face, bool toward_frame, int shade) {
    return (uint8_t)(1 + (2 * face + toward_frame) * SHADES + shade);
}

uint32_t palette_colour(int index) {
    int shade = (index - 1) % SHADES, face = (index - 1) / SHADES / 2;
    if (!index || face > HOLE)
        return index == WALL_INDEX ? WALL_COLOUR : FRAME_COLOUR;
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

static void paint_wall(Canvas *canvas, Area area) {
    for (const Brick *brick = wall_bricks; brick < wall_bricks + WALL_BRICKS; brick++) {
        int left = brick->left * canvas->tile / BRICK_UNITS,
            right = brick->right * canvas->tile / BRICK_UNITS;
        for (int y = brick->top * canvas->tile / BRICK_UNITS; y < brick->bottom * canvas->tile / BRICK_UNITS;
             y++)
            memset(canvas->pixels + (size_t)(area.top + y) * canvas->width + area.left + left, WALL_INDEX,
                   right - left);
    }
}

/* The width of each character in a text of this length. */
static int glyph_advance(const Canvas *canvas, int length) {
    return length < 3 ? canvas->tile * 29 / 100 : canvas->tile * 84 / 100 / length;
}

static void make_glyph(Canvas *canvas, int length, int character) {
    int advance = glyph_advance(canvas, length);
    double height = advance / (GLYPH_WIDTH + 0.34), pen = height * 0.095;
    for (int y = 0; y < canvas->tile; y++)
        for (int x = 0; x < advance; x++) {
            double distance =
                distance_to_glyph((char)character, (x + 0.5 - advance / 2.0) / height + GLYPH_WIDTH / 2,
                                  (y + 0.5 - canvas->tile / 2.0) / height + 0.5);
            canvas->glyphs[length][character][y][x] = (uint8_t)shade_at(pen - distance * height);
        }
    canvas->has_glyph[length][character] = true;
}

static void paint_text(Canvas *canvas, Area area, int face, const char *text, int room) {
    int length = room < LONGEST_TEXT ? room : LONGEST_TEXT, count = (int)strnlen(text, LONGEST_TEXT);
    int advance = glyph_advance(canvas, length), left = area.left + (canvas->tile - count * advance) / 2;
    for (int i = 0; i < count; i++, left += advance) {
        int character = (unsigned char)text[i];
        if (!canvas->has_glyph[length][character])
            make_glyph(canvas, length, character);
        for (int y = 0; y < canvas->tile; y++)
            for (int x = 0; x < advance; x++)
                if (canvas->glyphs[length][character][y][x])
                    canvas->pixels[(size_t)(area.top + y) * canvas->width + left + x] =
                        shade_index(face, false, canvas->glyphs[length][character][y][x]);
    }
}

static void paint_tile(Canvas *canvas, const Position *position, Area area, uint32_t tile, int face) {
    char digits[TILE_DIGITS];
    const char *text = tile_text(position->entry, tile, digits);
    if (!has_glyphs(text)) {
        snprintf(digits, sizeof digits, "%" PRIu32, tile);
        text = digits;
    }
    paint_face(canvas, area, face);
    paint_text(canvas, area, face, text, tile_text_room(position, text));
}

bool canvas_shows_names(const BoardEntry *entry) {
    char digits[TILE_DIGITS];
    for (int cell = 0; cell < entry->board.rows * entry->board.cols; cell++) {
        const char *text = tile_text(entry, entry->board.cells[cell], digits);
        if (is_tile(entry->board.cells[cell]) && (!has_glyphs(text) || strlen(text) > LONGEST_TEXT))
            return false;
    }
    return true;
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
        if (!is_inside(place, area))
            continue;
        if (tiles[cell] == TILESOLVE_WALL)
            paint_wall(canvas, place);
        else if (!tiles[cell] || (progress < 1 && position->target[cell] != cell))
            paint_face(canvas, place, HOLE);
    }
    for (int cell = 0; cell < position_cells(position); cell++) {
        Area from = cell_area(canvas, position, cell);
        if (!is_tile(tiles[cell]) || !is_inside(from, area))
            continue;
        int target = progress < 1 ? position->target[cell] : cell;
        Area to = cell_area(canvas, position, target);
        Area now = {.left = from.left + (int)lround((to.left - from.left) * progress),
                    .top = from.top + (int)lround((to.top - from.top) * progress)};
        paint_tile(canvas, position, now, tiles[cell], tile_colour(position, tiles[cell], target));
    }
}
