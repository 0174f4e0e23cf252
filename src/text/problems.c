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

/* Reads into the grid that does not hold `kept`. Returns NULL at the end or on an error. */
static const Grid *read_beside(tilesolve_reader *reader, const Grid *kept) {
    Shape likely = reader->likely_size;
    reader->grid = &reader->grids[kept == reader->grids];
    reader->likely_size = kept ? (Shape){kept->board.rows, kept->board.cols} : likely;
    bool read = !read_grid(reader) && !reader->finished;
    reader->likely_size = kept ? likely : reader->likely_size;
    return read ? reader->grid : NULL;
}

/* A board that was answered with no goal cannot be given the one that comes later. */
static void take_goal(tilesolve_reader *reader, const Grid *goal) {
    if (goal && reader->boards_read && !reader->goal && goal->record == reader->last_record)
        fail_reading(reader, goal->line, "this goal comes after several boards: put it first, or after each");
    reader->goal = goal;
}

/* A goal that comes first serves the boards after it. */
static const Grid *read_after_goal(tilesolve_reader *reader, const Grid *goal) {
    take_goal(reader, goal);
    reader->goal_leads = true;
    const Grid *board = read_beside(reader, goal);
    if (!reader->error.code && (board ? board->role == GOAL : reader->boards_read > 0))
        fail_reading(reader, goal->line, "this goal has no board");
    if (board || reader->error.code)
        return board;
    give_note(&reader->scanner, NOTE_GOAL, goal->line, "this goal has no board, so it is read as one");
    reader->goal = NULL;
    return goal;
}

/* Whether the goal that comes next is in another record, with a board of its own. */
static bool opens_record(Scanner *scanner, const Grid *board) {
    uint64_t record = scanner->rows->record;
    const Row *row;
    for (size_t i = 1; record != board->record && (row = peek_row(scanner, i, true)) && row->record == record;
         i++)
        if (row->role == START || (row->link == LINK_BOUNDARY && !row->role))
            return true;
    return false;
}

/* Whether the halves of the first `count` rows hold the same tiles, with a blank in each. */
static bool have_equal_halves(const Row *rows, size_t count) {
    uint64_t sums[2] = {0, 0}, blanks[2] = {0, 0};
    for (const Row *row = rows; row < rows + count; row++)
        for (size_t i = 0; i < row->count; i++) {
            uint64_t value = row->tokens[i].value;
            sums[2 * i >= row->count] += value * value * value;
            blanks[2 * i >= row->count] += is_blank(&row->tokens[i]);
        }
    return sums[0] == sums[1] && blanks[0] == 1 && blanks[1] == 1;
}

/* A start and a goal that stand side by side under their labels are put one after the other. */
static void stack_halves(Scanner *scanner) {
    Row *rows = peek_row(scanner, 0, false);
    if (!rows || rows->role != (START | GOAL) || rows->count % 2 || rows->count < 4)
        return;
    size_t count = 1, half = rows->count / 2;
    for (const Row *row; (row = peek_row_in_board(scanner, count, true)) && row->count == rows->count;)
        count++;
    if (scanner->count + count > MOST_ROWS || !have_equal_halves(rows, count))
        return;
    size_t end = scanner->count;
    for (size_t i = 0; i < count; i++) {
        Row *right = &rows[scanner->count++];
        *right = (Row){.tokens = right->tokens,
                       .capacity = right->capacity,
                       .fields = 1,
                       .link = i ? LINK_ADJACENT : LINK_BOUNDARY,
                       .record = rows->record};
        for (Token *token; right->count < half && (token = add_token(scanner, right));)
            *token = rows[i].tokens[half + right->count - 1];
        if (right->count < half) {
            scanner->count = end;
            return;
        }
        rows[i].count = half;
        rows[i].fields = 1;
    }
    rows->role = rows->goal_left ? GOAL : START;
    rows[end].role = rows->goal_left ? START : GOAL;
    move_rows(scanner, end, count);
}

/* A short input's only goal serves all its boards even if it comes last, as it may in a JSON object. */
static bool bring_goal_forward(Scanner *scanner, const Grid *board) {
    size_t goal = 0;
    const Row *row;
    while ((row = peek_row(scanner, goal, true)) && row->role != GOAL)
        goal++;
    if (!goal || !row || row->record != board->record || peek_row(scanner, MOST_ROWS - 1, true))
        return false;
    for (size_t i = goal + 1; i < scanner->count; i++)
        if (scanner->rows[i].link >= LINK_GAP)
            return false;
    scanner->rows->link = LINK_BOUNDARY;
    move_rows(scanner, goal, 0);
    give_note(scanner, NOTE_GOAL, scanner->rows->tokens->line, "this goal serves all the boards before it");
    return true;
}

/* A goal that follows a board serves it, and those after it that have none. No goal reaches out of a JSON
 * object, or a table's line, that it shares with a board. */
static const Grid *read_pair(tilesolve_reader *reader) {
    Scanner *scanner = &reader->scanner;
    if (scanner->saw_goal && !scanner->merging && !scanner->bare)
        stack_halves(scanner);
    const Grid *board = read_beside(reader, reader->goal);
    if (!board || scanner->merging)
        return board;
    if (reader->goal && reader->goal->record == reader->last_record && board->record != reader->last_record) {
        reader->goal = NULL;
        reader->goal_leads = false;
    }
    if (board->role == GOAL)
        return read_after_goal(reader, board);
    bool paired = reader->goal_next || board->role == (START | GOAL);
    bool may_follow = !reader->goal_leads && (paired || scanner->saw_goal || board->role);
    if (may_follow && !paired && !reader->boards_read)
        reader->goal_leads = bring_goal_forward(scanner, board);
    const Row *next = may_follow ? peek_row(scanner, 0, !paired && !board->role) : NULL;

    if (next && (paired ? next->role != START : next->role == GOAL && !opens_record(scanner, board)))
        take_goal(reader, read_beside(reader, board));
    else if (reader->goal_next && may_follow && !take_failure(reader))
        fail_reading(reader, board->line, "no goal follows this board");
    else if (reader->goal && may_follow)
        give_note(scanner, NOTE_GOAL, board->line,
                  "this board has no goal of its own, and takes the one before it");
    return board;
}

/* The default goal, or a named one. Its tiles are labels if the board's are. */
static tilesolve_code make_goal(tilesolve_reader *reader, const Grid *board) {
    tilesolve_problem *problem = &reader->problem;
    uint32_t *goal = reader->goal_cells;
    if (board->fault.code && !reader->labelled)
        return (reader->error = board->fault).code;
    bool shows_labels =
        board->fault.code || (board->walls && reader->labelled &&
                              tilesolve_problem_check(&(tilesolve_problem){.board = board->board}, NULL));
    if (shows_labels ? match_tiles(reader, board, NULL) : (note_tiles(reader, board), false))
        return reader->error.code;
    for (int cell = 0; board->renamed && !shows_labels && cell < cell_count(board); cell++)
        if (board->cells[cell] < MAX_CELLS)
            reader->names[board->cells[cell]] = board->cells[cell] ? board->tokens[cell].text : NULL;
    problem->name_count = board->renamed && !shows_labels ? (uint32_t)cell_count(board) : problem->name_count;
    tilesolve_code code = tilesolve_problem_goal(reader->goal_name, &problem->board, goal, &reader->error);
    if (board->gap && !reader->goal_given) {
        memmove(goal + board->gap, goal + board->gap - 1, (cell_count(board) - board->gap) * sizeof *goal);
        goal[board->gap - 1] = 0;
    }
    uint32_t unused[MAX_CELLS];
    return code || !shows_labels
               ? code
               : tilesolve_problem_label(&(tilesolve_problem){.board = problem->goal, .goal = problem->goal},
                                         reader->label, unused, goal, &reader->error);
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
