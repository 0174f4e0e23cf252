/* Pairs each board with the goal that the input gives it. */
#include "text/boards.h"

/* Reads into the grid that does not hold `kept`. Returns NULL at the end or on an error. */
const Grid *read_beside(tilesolve_reader *reader, const Grid *kept) {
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
const Grid *read_pair(tilesolve_reader *reader) {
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
    else if (next && board->role == START && !next->role && !reader->goal_given &&
             next->record == board->record)
        give_note(scanner, NOTE_GOAL, next->tokens->line,
                  "this is read as another board; if it is the goal of the start, write 'Goal:' above it");
    return board;
}
