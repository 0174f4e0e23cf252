/* Each tile is one element with keyframes for its own moves only, so the file grows with the number of moves
 * and not with moves times cells. Tiles that merge are hidden, and a new one appears in their place. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "draw/picture.h"

enum { CELL = 64, GAP = 6, BAR = 4, NONE = -1 };

/* The tile reaches `cell` in move number `move`, from 0. */
typedef struct {
    int move, cell, next;
} Step;

typedef struct {
    uint32_t tile;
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
} Film;

static int add_sprite(Film *film, uint32_t tile, int cell, int born) {
    film->sprites[film->sprite_count] = (Sprite){tile, cell, born, NONE, NONE, NONE};
    return film->sprite_count++;
}

static void add_step(Film *film, Sprite *sprite, int move, int cell) {
    film->steps[film->step_count] = (Step){move, cell, NONE};
    *(sprite->last_step == NONE ? &sprite->first_step : &film->steps[sprite->last_step].next) =
        film->step_count;
    sprite->last_step = film->step_count++;
}

static void record_move(Film *film, const Position *position, int move) {
    int count = position_cells(position), arrived[MOST_CELLS];
    for (int cell = 0; cell < count; cell++)
        arrived[cell] = NONE;
    for (int cell = 0; cell < count; cell++) {
        if (!position->before[cell])
            continue;
        int target = position->target[cell];
        Sprite *sprite = &film->sprites[film->sprite_at[cell]];
        if (target != cell)
            add_step(film, sprite, move, target);
        if (position->cells[target] == sprite->tile)
            arrived[target] = film->sprite_at[cell];
        else
            sprite->merged = move;
    }
    for (int cell = 0; cell < count; cell++)
        film->sprite_at[cell] = position->cells[cell] && arrived[cell] == NONE
                                    ? add_sprite(film, position->cells[cell], cell, move)
                                    : arrived[cell];
}

static double film_seconds(const Film *film) {
    return 2 * REST_SECONDS + film->moves * film->position->options->delay;
}

static double departure(const Film *film, double move) {
    return (REST_SECONDS + move * film->position->options->delay) / film_seconds(film);
}

static double arrival(const Film *film, int move) {
    return departure(film, move + TRAVEL_SHARE);
}

static void write_place(const Film *film, const char *before, int cell) {
    int cols = film->position->board.cols;
    fprintf(film->out, "%s%d %d", before, GAP + cell % cols * (CELL + GAP), GAP + cell / cols * (CELL + GAP));
}

static void end_animation(const Film *film) {
    fprintf(film->out, "\" dur=\"%.3fs\" repeatCount=\"indefinite\"/>", film_seconds(film));
}

static void write_travels(const Film *film, const Sprite *sprite) {
    int cell = sprite->cell;
    write_place(film, "<animateTransform attributeName=\"transform\" type=\"translate\" values=\"", cell);
    for (int step = sprite->first_step; step != NONE; step = film->steps[step].next) {
        write_place(film, ";", cell);
        cell = film->steps[step].cell;
        write_place(film, ";", cell);
    }
    write_place(film, ";", cell);
    fputs("\" keyTimes=\"0", film->out);
    for (int step = sprite->first_step; step != NONE; step = film->steps[step].next)
        fprintf(film->out, ";%.6f;%.6f", departure(film, film->steps[step].move),
                arrival(film, film->steps[step].move));
    fputs(";1", film->out);
    end_animation(film);
}

static void write_lifetime(const Film *film, const Sprite *sprite) {
    bool late = sprite->born != NONE, early = sprite->merged != NONE;
    fprintf(film->out,
            "<animate attributeName=\"visibility\" calcMode=\"discrete\" values=\"%svisible%s\" keyTimes=\"0",
            late ? "hidden;" : "", early ? ";hidden" : "");
    if (late)
        fprintf(film->out, ";%.6f", arrival(film, sprite->born));
    if (early)
        fprintf(film->out, ";%.6f", arrival(film, sprite->merged));
    end_animation(film);
}

static void write_sprite(const Film *film, const Sprite *sprite) {
    /* Sliding tiles look best all in one size. */
    uint32_t widest =
        position_merges(film->position) ? sprite->tile : (uint32_t)position_cells(film->position) - 1;
    int digits = snprintf(NULL, 0, "%" PRIu32, widest), size = digits < 3 ? 30 : 80 / digits;
    write_place(film, "<g transform=\"translate(", sprite->cell);
    fprintf(film->out,
            ")\"%s><rect width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#%06" PRIx32 "\"/>"
            "<text x=\"%d\" y=\"%d\" font-size=\"%d\">%" PRIu32 "</text>",
            sprite->born == NONE ? "" : " visibility=\"hidden\"", CELL, CELL,
            tile_colours[tile_colour(film->position, sprite->tile)], CELL / 2, CELL / 2 + size * 36 / 100,
            size, sprite->tile);
    if (sprite->first_step != NONE)
        write_travels(film, sprite);
    if (sprite->born != NONE || sprite->merged != NONE)
        write_lifetime(film, sprite);
    fputs("</g>\n", film->out);
}

static void write_film(const Film *film) {
    const tilesolve_board *board = &film->position->board;
    int width = GAP + board->cols * (CELL + GAP), floor = GAP + board->rows * (CELL + GAP);
    int height = floor + (film->moves ? BAR + GAP : 0);
    fprintf(film->out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
            "role=\"img\" "
            "font-family=\"sans-serif\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"#%06x\">\n"
            "<title>A %dx%d %s board, with %d move%s</title>\n"
            "<rect width=\"%d\" height=\"%d\" rx=\"12\" fill=\"#%06x\"/>\n",
            width, height, width, height, INK_COLOUR, board->rows, board->cols,
            position_merges(film->position) ? "merge" : "sliding", film->moves, plural(film->moves), width,
            height, FRAME_COLOUR);
    for (int cell = 0; cell < position_cells(film->position); cell++) {
        write_place(film, "<rect transform=\"translate(", cell);
        fprintf(film->out, ")\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#%06x\"/>\n", CELL, CELL,
                HOLE_COLOUR);
    }
    for (int i = 0; i < film->sprite_count; i++)
        write_sprite(film, &film->sprites[i]);
    if (film->moves) {
        fprintf(film->out,
                "<rect x=\"%d\" y=\"%d\" width=\"0\" height=\"%d\" rx=\"2\" fill=\"#%06" PRIx32 "\">"
                "<animate attributeName=\"width\" values=\"0;0;%d;%d\" keyTimes=\"0;%.6f;%.6f;1",
                2 * GAP, floor, BAR, tile_colours[0], width - 4 * GAP, width - 4 * GAP, departure(film, 0),
                departure(film, film->moves));
        end_animation(film);
        fputs("</rect>\n", film->out);
    }
    fputs("</svg>\n", film->out);
}

bool write_svg(FILE *out, Position *position, const char *moves) {
    size_t count = strlen(moves), steps_a_move = position_merges(position) ? position_cells(position) : 1;
    Film *film = calloc(1, sizeof *film);
    Step *steps = calloc(count * steps_a_move + 1, sizeof *steps);
    bool ready = film && steps;
    if (ready) {
        film->steps = steps;
        for (int cell = 0; cell < position_cells(position); cell++)
            film->sprite_at[cell] =
                position->cells[cell] ? add_sprite(film, position->cells[cell], cell, NONE) : NONE;
        for (; moves[film->moves]; film->moves++)
            if (position_move(position, moves[film->moves]))
                record_move(film, position, film->moves);
        film->out = out;
        film->position = position;
        write_film(film);
    }
    free(steps);
    free(film);
    return ready;
}
