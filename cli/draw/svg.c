/* Each tile is one element with keyframes for its own moves only, so the file grows with the number of moves
 * and not with moves times cells. Tiles that merge are hidden, and a new one appears in their place. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "draw/picture.h"
#include "draw/wall.h"

enum { CELL = BRICK_UNITS, GAP = 6, BAR = 4, NONE = -1 };

/* The tile reaches `cell` in move number `move`, from 0. */
typedef struct {
    int move, cell, next;
} Step;

typedef struct {
    uint32_t tile;
    int colour;
    int cell;         /* where it appears */
    int born, merged; /* the moves that make and end it, or NONE */
    int first_step, last_step;
} Sprite;

typedef struct {
    FILE *out;
    Position *position;
    int moves;
    Sprite sprites[2 * MOST_CELLS]; /* each merge takes at least one tile off the board */
    int sprite_count;
    int sprite_at[MOST_CELLS];
    Step *steps;
    int step_count;
} Animation;

static int add_sprite(Animation *animation, uint32_t tile, int cell, int born) {
    animation->sprites[animation->sprite_count] =
        (Sprite){tile, tile_colour(animation->position, tile, cell), cell, born, NONE, NONE, NONE};
    return animation->sprite_count++;
}

static void add_step(Animation *animation, Sprite *sprite, int move, int cell) {
    animation->steps[animation->step_count] = (Step){move, cell, NONE};
    *(sprite->last_step == NONE ? &sprite->first_step : &animation->steps[sprite->last_step].next) =
        animation->step_count;
    sprite->last_step = animation->step_count++;
}

static void record_move(Animation *animation, const Position *position, int move) {
    int count = position_cells(position), arrived[MOST_CELLS];
    for (int cell = 0; cell < count; cell++)
        arrived[cell] = NONE;
    for (int cell = 0; cell < count; cell++) {
        if (!is_tile(position->before[cell]))
            continue;
        int target = position->target[cell];
        Sprite *sprite = &animation->sprites[animation->sprite_at[cell]];
        if (target != cell)
            add_step(animation, sprite, move, target);
        if (position->cells[target] == sprite->tile)
            arrived[target] = animation->sprite_at[cell];
        else
            sprite->merged = move;
    }
    for (int cell = 0; cell < count; cell++)
        animation->sprite_at[cell] = is_tile(position->cells[cell]) && arrived[cell] == NONE
                                         ? add_sprite(animation, position->cells[cell], cell, move)
                                         : arrived[cell];
}

static double animation_seconds(const Animation *animation) {
    return 2 * REST_SECONDS + animation->moves * animation->position->options->delay;
}

static double departure(const Animation *animation, double move) {
    return (REST_SECONDS + move * animation->position->options->delay) / animation_seconds(animation);
}

static double arrival(const Animation *animation, int move) {
    return departure(animation, move + TRAVEL_SHARE);
}

static void write_place(const Animation *animation, const char *before, int cell) {
    int cols = animation->position->board.cols;
    fprintf(animation->out, "%s%d %d", before, GAP + cell % cols * (CELL + GAP),
            GAP + cell / cols * (CELL + GAP));
}

static void end_animation(const Animation *animation) {
    fprintf(animation->out, "\" dur=\"%.3fs\" repeatCount=\"indefinite\"/>", animation_seconds(animation));
}

static void write_travels(const Animation *animation, const Sprite *sprite) {
    int cell = sprite->cell;
    write_place(animation, "<animateTransform attributeName=\"transform\" type=\"translate\" values=\"",
                cell);
    for (int step = sprite->first_step; step != NONE; step = animation->steps[step].next) {
        write_place(animation, ";", cell);
        cell = animation->steps[step].cell;
        write_place(animation, ";", cell);
    }
    write_place(animation, ";", cell);
    fputs("\" keyTimes=\"0", animation->out);
    for (int step = sprite->first_step; step != NONE; step = animation->steps[step].next)
        fprintf(animation->out, ";%.6f;%.6f", departure(animation, animation->steps[step].move),
                arrival(animation, animation->steps[step].move));
    fputs(";1", animation->out);
    end_animation(animation);
}

static void write_lifetime(const Animation *animation, const Sprite *sprite) {
    bool late = sprite->born != NONE, early = sprite->merged != NONE;
    fprintf(animation->out,
            "<animate attributeName=\"visibility\" calcMode=\"discrete\" values=\"%svisible%s\" keyTimes=\"0",
            late ? "hidden;" : "", early ? ";hidden" : "");
    if (late)
        fprintf(animation->out, ";%.6f", arrival(animation, sprite->born));
    if (early)
        fprintf(animation->out, ";%.6f", arrival(animation, sprite->merged));
    end_animation(animation);
}

static void write_escaped(FILE *out, const char *text) {
    for (; *text; text++)
        fprintf(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
}

/* Letters are wider than digits. */
static int font_size(const Position *position, const char *text) {
    int room = tile_text_room(position, text), size = (text[strspn(text, "0123456789")] ? 72 : 80) / room;
    return room < 3 ? 30 : size ? size : 1;
}

static void write_wall(const Animation *animation, int cell) {
    write_place(animation, "<path transform=\"translate(", cell);
    fprintf(animation->out, ")\" fill=\"#%06x\" d=\"", WALL_COLOUR);
    for (const Brick *brick = wall_bricks; brick < wall_bricks + WALL_BRICKS; brick++)
        fprintf(animation->out, "M%d %dH%dV%dH%dz", brick->left, brick->top, brick->right, brick->bottom,
                brick->left);
    fputs("\"/>\n", animation->out);
}

static void write_floor(const Animation *animation, int cell) {
    write_place(animation, "<rect transform=\"translate(", cell);
    fprintf(animation->out, ")\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#%06x\"/>\n", CELL, CELL,
            HOLE_COLOUR);
}

static void write_sprite(const Animation *animation, const Sprite *sprite) {
    char digits[TILE_DIGITS];
    const char *text = tile_text(animation->position->entry, sprite->tile, digits);
    int size = font_size(animation->position, text);
    write_place(animation, "<g transform=\"translate(", sprite->cell);
    fprintf(animation->out,
            ")\"%s><rect width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#%06" PRIx32 "\"/>"
            "<text x=\"%d\" y=\"%d\" font-size=\"%d\">",
            sprite->born == NONE ? "" : " visibility=\"hidden\"", CELL, CELL, tile_colours[sprite->colour],
            CELL / 2, CELL / 2 + size * 36 / 100, size);
    write_escaped(animation->out, text);
    fputs("</text>", animation->out);
    if (sprite->first_step != NONE)
        write_travels(animation, sprite);
    if (sprite->born != NONE || sprite->merged != NONE)
        write_lifetime(animation, sprite);
    fputs("</g>\n", animation->out);
}

static void write_animation(const Animation *animation) {
    const tilesolve_board *board = &animation->position->board;
    int width = GAP + board->cols * (CELL + GAP), floor = GAP + board->rows * (CELL + GAP);
    int height = floor + (animation->moves ? BAR + GAP : 0);
    fprintf(animation->out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
            "role=\"img\" "
            "font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"#%06x\">\n"
            "<title>A %dx%d %s board, with %d move%s</title>\n"
            "<rect width=\"%d\" height=\"%d\" rx=\"12\" fill=\"#%06x\"/>\n",
            width, height, width, height, INK_COLOUR, board->rows, board->cols,
            position_merges(animation->position) ? "merge" : "sliding", animation->moves,
            plural(animation->moves), width, height, FRAME_COLOUR);
    for (int cell = 0; cell < position_cells(animation->position); cell++)
        (board->cells[cell] == TILESOLVE_WALL ? write_wall : write_floor)(animation, cell);
    for (int i = 0; i < animation->sprite_count; i++)
        write_sprite(animation, &animation->sprites[i]);
    if (animation->moves) {
        fprintf(animation->out,
                "<rect x=\"%d\" y=\"%d\" width=\"0\" height=\"%d\" rx=\"2\" fill=\"#%06" PRIx32 "\">"
                "<animate attributeName=\"width\" values=\"0;0;%d;%d\" keyTimes=\"0;%.6f;%.6f;1",
                2 * GAP, floor, BAR, tile_colours[0], width - 4 * GAP, width - 4 * GAP,
                departure(animation, 0), departure(animation, animation->moves));
        end_animation(animation);
        fputs("</rect>\n", animation->out);
    }
    fputs("</svg>\n", animation->out);
}

bool write_svg(FILE *out, Position *position, const char *moves) {
    size_t count = strlen(moves), steps_a_move = position_merges(position) ? position_cells(position) : 1;
    Animation *animation = calloc(1, sizeof *animation);
    Step *steps = calloc(count * steps_a_move + 1, sizeof *steps);
    bool ready = animation && steps;
    if (ready) {
        animation->out = out;
        animation->position = position;
        animation->steps = steps;
        for (int cell = 0; cell < position_cells(position); cell++)
            animation->sprite_at[cell] = is_tile(position->cells[cell])
                                             ? add_sprite(animation, position->cells[cell], cell, NONE)
                                             : NONE;
        while (*moves) {
            moves += position_step(position, moves);
            record_move(animation, position, animation->moves++);
        }
        write_animation(animation);
    }
    free(steps);
    free(animation);
    return ready;
}
