/* Plays an answer as it is read, since the position settles what a tile's name means and where the answer
 * ends. */
#include "slide/model/problem_board.h"
#include "text/answers.h"

void restart_play(Play *play) {
    const tilesolve_board *board = &play->problem->board;
    play->reader->answer.value = play->reader->move_count = 0;
    play->wrong.code = play->off_board = play->spelled_out = false;
    for (int cell = 0; !play->merging && cell < board->rows * board->cols; cell++)
        if (!(play->reader->board_cells[cell] = board->cells[cell]))
            play->blank = cell;
}

bool is_solved(const Play *play) {
    const tilesolve_board *board = &play->problem->board,
                          *goal = play->problem->goal.cells ? &play->problem->goal : NULL;
    bool solved = !play->merging && !play->backward && !play->off_board && !play->wrong.code;
    for (int cell = 0, count = board->rows * board->cols; solved && cell < count; cell++)
        solved = goal_tile(goal, count, cell) == play->reader->board_cells[cell] ||
                 goal_tile(goal, count, cell) == TILESOLVE_FREE;
    return solved;
}

static int next_cell(const Play *play, int cell, int direction) {
    cell = neighbour_cell(play->problem->board.rows, play->problem->board.cols, cell, direction);
    return cell >= 0 && play->reader->board_cells[cell] == TILESOLVE_WALL ? -1 : cell;
}

tilesolve_code play_direction(Play *play, int direction, uint64_t times) {
    tilesolve_reader *reader = play->reader;
    if (times > TILESOLVE_MAX_MOVES - reader->move_count)
        return fail_limit(reader, reader->line, "the moves are past the limit of %d", TILESOLVE_MAX_MOVES);
    if (reader->move_count + times >= reader->move_capacity) {
        char *moves = realloc(reader->moves, 2 * reader->move_count + times + 1);
        if (!moves)
            return fail_no_memory(&reader->error);
        reader->moves = moves;
        reader->move_capacity = 2 * reader->move_count + times + 1;
    }
    memset(reader->moves + reader->move_count, MOVE_LETTERS[direction], times);
    reader->move_count += times;
    for (int cell; times-- && !play->merging && !play->off_board; play->blank = MAX(cell, 0)) {
        play->off_board = (cell = next_cell(play, play->blank, direction)) < 0;
        reader->board_cells[play->blank] = reader->board_cells[MAX(cell, 0)];
        reader->board_cells[MAX(cell, 0)] = 0;
    }
    return TILESOLVE_OK;
}

bool is_tile(const tilesolve_problem *problem, uint32_t tile, const char *word, size_t length) {
    const char *name = problem->names && tile < problem->name_count ? problem->names[tile] : NULL;
    uint64_t number;
    if (!name)
        return parse_number(word, &number) == word + length && number == tile;
    size_t same = 0;
    while (same < length && lower_case(name[same]) == lower_case(word[same]))
        same++;
    return same == length && !name[same];
}

/* A tile in line with the blank pushes those between. Of alike tiles the nearest moves. */
void play_tile(Play *play, const char *name, size_t length, int way) {
    int best = NO_DIRECTION, nearest = MAX_CELLS, ties = 0;
    for (int direction = 0; direction < DIRECTIONS && !play->off_board; direction++) {
        int cell = next_cell(play, play->blank, direction), distance = 1;
        for (; cell >= 0 && !is_tile(play->problem, play->reader->board_cells[cell], name, length);
             distance++)
            cell = play->backward ? -1 : next_cell(play, cell, direction);
        if (cell < 0 || distance > nearest || (way != NO_DIRECTION && way != direction))
            continue;
        ties = distance == nearest;
        best = direction;
        nearest = distance;
    }
    Token tile;
    make_token(&tile, name, length);
    if (best != NO_DIRECTION && !ties)
        play_direction(play, best, nearest);
    else if (!play->wrong.code)
        fail_on_line(&play->wrong, play->reader->line, TILESOLVE_WRONG_MOVES, "move %zu%s: tile %s %s",
                     play->reader->move_count + 1, play->backward ? " from the end" : "", tile.text,
                     ties             ? "is on two sides of the blank"
                     : play->in_pairs ? "cannot slide that way"
                                      : "cannot slide to the blank");
}

/* Turns moves that were undone from the last into those that were made. */
void reverse_play(Play *play) {
    char *moves = play->reader->moves;
    for (size_t first = 0, last = play->reader->move_count; first < last--; first++) {
        char turned = MOVE_LETTERS[opposite(direction_of_letter(moves[first]))];
        moves[first] = MOVE_LETTERS[opposite(direction_of_letter(moves[last]))];
        moves[last] = turned;
    }
}
