/* Boards with their goals: the one given, the one that the input labels, the next board, or the default. */
#include <stdio.h>

#include "text/boards.h"

void tilesolve_reader_set_goal(tilesolve_reader *reader, tilesolve_goal goal) {
    reader->goal_name = goal;
    reader->goal_given = true;
}

void tilesolve_reader_set_goal_from(tilesolve_reader *reader, const tilesolve_reader *goal) {
    reader->goal_from = goal;
    reader->goal_given = true;
}

void tilesolve_reader_set_goal_next(tilesolve_reader *reader) {
    reader->goal_next = true;
}

void tilesolve_reader_set_label(tilesolve_reader *reader, tilesolve_label label) {
    reader->label = label;
    reader->labelled = true;
}

static void note_tiles(tilesolve_reader *reader, const Grid *grid) {
    const Token *blank = &grid->tokens[MAX(grid->blank, 0)];
    if (grid->gap && !reader->goal_given)
        give_note(&reader->scanner, NOTE_TILES, grid->line,
                  "the tiles are 1 to %d without %u, so the blank ends where %u would", cell_count(grid),
                  grid->gap, grid->gap);
    else if (grid->renamed ||
             (grid->blank >= 0 && ((blank->kind == TOKEN_LETTER && !is_blank(blank)) || *blank->text == '#')))
        give_note(&reader->scanner, NOTE_TILES, grid->line,
                  "'%s' is read as the blank, and the tiles are taken in their order", blank->text);
}

tilesolve_code tilesolve_read_board(tilesolve_reader *reader, const tilesolve_board **board,
                                    tilesolve_error *error) {
    *board = NULL;
    if (!reader)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no reader was given");
    const Grid *grid = reader->grid;
    reader->alike = false;
    if (read_grid(reader) || reader->finished)
        return report(reader, error);
    if (grid->walls || grid->gap) {
        fail_reading(reader, grid->line,
                     grid->walls ? "a plain board was expected, with no walls" : "tile %u is missing",
                     grid->gap);
        return report(reader, error);
    }
    if (grid->role == GOAL)
        give_note(&reader->scanner, NOTE_GOAL, grid->line,
                  "this goal is read as a board; the goal to solve for is given separately");
    note_tiles(reader, grid);
    reader->boards_read++;
    reader->line = grid->line;
    *board = &grid->board;
    return TILESOLVE_OK;
}

static void keep_names(tilesolve_reader *reader, const Grid *board) {
    for (int cell = 0; cell < cell_count(board); cell++)
        if (board->cells[cell] < MAX_CELLS)
            reader->names[board->cells[cell]] = board->cells[cell] ? board->tokens[cell].text : NULL;
    reader->problem.name_count = (uint32_t)cell_count(board);
}

/* For a board that is written in labels. */
static tilesolve_code make_labelled_goal(tilesolve_reader *reader, const Grid *board) {
    tilesolve_problem *problem = &reader->problem;
    uint32_t unused[MAX_CELLS];
    if (match_tiles(reader, board, NULL) ||
        tilesolve_problem_goal(reader->goal_name, &problem->board, reader->goal_cells, &reader->error))
        return reader->error.code;
    return tilesolve_problem_label(&(tilesolve_problem){.board = problem->goal, .goal = problem->goal},
                                   reader->label, unused, reader->goal_cells, &reader->error);
}

/* The default goal, or a named one. */
static tilesolve_code make_goal(tilesolve_reader *reader, const Grid *board) {
    uint32_t *goal = reader->goal_cells;
    if (reader->labelled &&
        (board->fault.code ||
         (board->walls && tilesolve_problem_check(&(tilesolve_problem){.board = board->board}, NULL))))
        return make_labelled_goal(reader, board);
    if (board->fault.code)
        return (reader->error = board->fault).code;
    note_tiles(reader, board);
    if (board->renamed)
        keep_names(reader, board);
    tilesolve_code code = tilesolve_problem_goal(reader->goal_name, &board->board, goal, &reader->error);
    if (board->gap && !reader->goal_given) {
        memmove(goal + board->gap, goal + board->gap - 1, (cell_count(board) - board->gap) * sizeof *goal);
        goal[board->gap - 1] = 0;
    }
    return code;
}

static bool is_plain(const Grid *grid) {
    return !grid->fault.code && !grid->renamed && !grid->walls;
}

static tilesolve_code make_problem(tilesolve_reader *reader, const Grid *board, const Grid *goal) {
    tilesolve_problem *problem = &reader->problem;
    *problem = (tilesolve_problem){
        board->board, {board->board.rows, board->board.cols, reader->goal_cells}, reader->names, 0};
    tilesolve_code code =
        goal ? check_same_shape(&board->board, &goal->board, &reader->error) : make_goal(reader, board);
    bool plain = is_plain(board) && (!goal || is_plain(goal));
    if (!code && goal && plain)
        problem->goal = goal->board;
    else if (!code && goal)
        code = match_tiles(reader, board, goal);
    problem->names = problem->name_count ? reader->names : NULL;
    code = code || plain ? code : tilesolve_problem_check(problem, &reader->error);
    if (code && !goal && board->walls && !board->fault.code && !reader->labelled)
        add_advice(&reader->error, "; with no goal given, a wall takes the place and number of a tile");
    if (code && !reader->error.line)
        reader->error.line = board->line;
    return code;
}

tilesolve_code tilesolve_read_problem(tilesolve_reader *reader, const tilesolve_problem **problem,
                                      tilesolve_error *error) {
    Scanner *scanner = &reader->scanner;
    const Grid *given = reader->goal_from ? reader->goal_from->goal : NULL;
    *problem = NULL;
    /* A goal a little further on changes how the first board is read. */
    for (size_t i = 0;
         !reader->grids_read && !scanner->bare && !scanner->saw_goal && i < TILESOLVE_MAX_SIDE + 3;)
        i = peek_row(scanner, i, i > 0) ? i + 1 : MOST_ROWS;
    reader->alike = !scanner->merging && (scanner->saw_goal || reader->goal_next || reader->labelled ||
                                          (given && !is_plain(given)));
    if (given && !reader->likely_size.rows)
        reader->likely_size = (Shape){given->board.rows, given->board.cols};
    const Grid *board = read_pair(reader);
    if (!board || reader->error.code)
        return report(reader, error);
    if ((reader->goal && reader->goal_given) || (scanner->merging && board->role == GOAL))
        give_note(scanner, NOTE_GOAL, board->line,
                  scanner->merging ? "this goal is read as a board"
                                   : "the goal that was given replaces the one in the input");

    reader->last_record = board->record;
    reader->boards_read++;
    reader->line = board->line;
    reader->problem = (tilesolve_problem){.board = board->board};
    if (scanner->merging || !make_problem(reader, board, reader->goal_given ? given : reader->goal))
        *problem = &reader->problem;
    return report(reader, error);
}

tilesolve_code tilesolve_read_goal(tilesolve_reader *reader, const tilesolve_problem **goal,
                                   tilesolve_error *error) {
    reader->alike = !reader->scanner.merging;
    const Grid *grid = reader->goal = read_beside(reader, NULL),
               *other = grid ? read_beside(reader, grid) : NULL;
    if (other && (grid->role == GOAL) != (other->role == GOAL))
        grid = reader->goal = grid->role == GOAL ? grid : other;
    else if (!reader->error.code && (other || !grid))
        fail_reading(reader, other ? other->line : 1,
                     other ? "a goal is one board, not several" : "there is no board");
    if (reader->error.code || !grid)
        return report(reader, error);
    /* A board that meets the goal has new tiles on its free cells, and the blank if that has no home. */
    Grid *board = reader->grid = &reader->grids[grid == reader->grids];
    uint32_t largest = 0, count = cell_count(grid);
    bool has_home = grid->blank >= 0 && is_blank(&grid->tokens[grid->blank]);
    set_shape(reader, grid->line, grid->board.rows, grid->board.cols);
    for (uint32_t cell = 0; cell < count; cell++)
        largest = MAX(largest, grid->tokens[cell].kind ? 0 : MIN(grid->tokens[cell].value, HUGE_NUMBER / 2));
    for (uint32_t cell = count, tile = largest; cell--;) {
        char text[16];
        board->tokens[cell] = grid->tokens[cell];
        if (grid->tokens[cell].kind == TOKEN_FREE)
            make_token(&board->tokens[cell], text, snprintf(text, sizeof text, "%u", has_home ? ++tile : 0));
        has_home |= grid->tokens[cell].kind == TOKEN_FREE;
    }
    reader->problem = (tilesolve_problem){.board = board->board};
    if (!order_tiles(reader) && !reader->scanner.merging)
        make_problem(reader, board, grid);
    *goal = &reader->problem;
    return report(reader, error);
}
