/* Answers: letters, runs, words or the tiles moved; on one line or several, bare, labelled or in JSON. */
#include "slide/model/path.h"
#include "slide/model/problem_board.h"
#include "text/boards.h"
#include "text/json.h"

#define SEPARATORS " \t\n,;\"'`[](){}|>.:=*"
#define FILLERS "move moves tile tiles slide push blank the then and step steps to dir direction action"

typedef struct {
    tilesolve_reader *reader;
    const tilesolve_problem *problem;
    tilesolve_letters letters;
    bool backward, merging, is_last, spread; /* is_last: no board follows; spread: a remark came first */
    tilesolve_error wrong;                   /* the first move that names a tile out of reach */
    bool off_board, spelled_out;
    int blank;
} Play;

typedef struct {
    enum { EMPTY, REMARK, UNSOLVABLE, NUMBER, MOVES } kind;
    size_t length;   /* with its line end */
    uint64_t number; /* alone on the line */
    int words, depth;
    bool has_letters;
} Line;

typedef struct {
    Line first;
    size_t start, end, count;
    bool singles; /* each has one move */
} Lines;

/* In an object: the likeliest member to be the moves, and the first that holds objects. */
typedef struct {
    Member moves, inner;
    uint64_t value;
    int rank;
} Found;

static const char *const direction_words[DIRECTIONS] = {
    "up upward upwards", "down downward downwards", "left leftward leftwards", "right rightward rightwards"};

static void restart(Play *play) {
    const tilesolve_board *board = &play->problem->board;
    play->reader->answer.value = play->reader->move_count = 0;
    play->wrong.code = play->off_board = play->spelled_out = false;
    for (int cell = 0; !play->merging && cell < board->rows * board->cols; cell++)
        if (!(play->reader->board_cells[cell] = board->cells[cell]))
            play->blank = cell;
}

static bool is_solved(const Play *play) {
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

static tilesolve_code append(Play *play, int direction, uint64_t times) {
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

static const char *take_number(const char *text, uint64_t *number) {
    for (*number = 0; is_digit(*text); text++)
        *number = MIN(*number * 10 + (uint64_t)(*text - '0'), UINT64_MAX / 16);
    return text;
}

/* Plays letters, runs and words up to the first character that is none, or only looks for that. */
static const char *take_directions(Play *play, const char *text, const char *end, bool playing) {
    for (int direction; text < end && !play->reader->error.code; text += text < end && *text == '-') {
        const char *letter = strchr("udlr", lower_case(*text));
        if (!letter)
            break;
        size_t length = strcspn(direction_words[direction = (int)(letter - "udlr")], " ");
        bool is_word = lower_case(text[1]) == direction_words[direction][1] &&
                       is_among(text, MIN(length, (size_t)(end - text)), direction_words[direction]);
        text += is_word ? length : 1;
        text += is_word && is_among(text, end - text, "ward*") ? 4 + (lower_case(text[4]) == 's') : 0;
        play->spelled_out |= is_word;
        uint64_t times = 1;
        text = is_digit(*text) ? take_number(text, &times) : text;
        if (playing)
            append(play,
                   play->letters == TILESOLVE_LETTERS_TILE && !play->merging ? opposite(direction)
                                                                             : direction,
                   times);
    }
    return text;
}

static bool is_tile(const tilesolve_problem *problem, uint32_t tile, const char *word, size_t length) {
    const char *name = problem->names && tile < problem->name_count ? problem->names[tile] : NULL;
    uint64_t number;
    if (!name)
        return take_number(word, &number) == word + length && number == tile;
    size_t same = 0;
    while (same < length && lower_case(name[same]) == lower_case(word[same]))
        same++;
    return same == length && !name[same];
}

static bool is_name(const tilesolve_problem *problem, const char *word, size_t length) {
    for (uint32_t tile = 1; problem->names && !is_digit(*word) && tile < problem->name_count; tile++)
        if (is_tile(problem, tile, word, MIN(length, strcspn(word, "@" SEPARATORS))))
            return true;
    return false;
}

/* A tile in line with the blank pushes those between. Of alike tiles the nearest moves, or the one that @
 * names. */
static void take_tile(Play *play, const char *word, size_t length) {
    size_t name = MIN(length, strcspn(word, "@" SEPARATORS));
    int best = NO_DIRECTION, nearest = MAX_CELLS, ties = 0;
    for (int direction = 0; direction < DIRECTIONS && !play->off_board; direction++) {
        int cell = next_cell(play, play->blank, direction), distance = 1;
        for (; cell >= 0 && !is_tile(play->problem, play->reader->board_cells[cell], word, name); distance++)
            cell = play->backward ? -1 : next_cell(play, cell, direction);
        if (cell < 0 || distance > nearest ||
            (name < length && lower_case(word[name + 1]) != "udlr"[direction ^ play->backward]))
            continue;
        ties = distance == nearest;
        best = direction;
        nearest = distance;
    }
    Token tile;
    make_token(&tile, word, name);
    if (best != NO_DIRECTION && !ties)
        append(play, best, nearest);
    else if (!play->wrong.code)
        fail_on_line(&play->wrong, play->reader->line, TILESOLVE_WRONG_MOVES, "move %zu%s: tile %s %s",
                     play->reader->move_count + 1, play->backward ? " from the end" : "", tile.text,
                     ties ? "is on two sides of the blank" : "cannot slide to the blank");
}

static const char *next_word(const char *text, const char *end, size_t *length) {
    while (text < end && (strchr(SEPARATORS, *text) || (*text == '-' && !is_letter(text[1]))))
        text++;
    for (*length = 0; text + *length < end && !strchr(SEPARATORS, text[*length]);)
        if (text[++*length] == '-' && is_digit(*text))
            break;
    return *length ? text : NULL;
}

/* Tiles that end at the board are undone from the last, and then turned round. */
static void take_tiles(Play *play, const char *text, const char *end) {
    size_t length;
    for (const char *at = play->backward ? end : text, *word; play->backward ? at > text : at < end;) {
        const char *stop = at;
        while (play->backward && --at > text && !strchr(SEPARATORS, at[-1]))
            continue;
        word = next_word(at, play->backward ? stop : end, &length);
        at = play->backward ? at : word ? word + length : end;
        if (word && (is_digit(*word) || is_name(play->problem, word, length)))
            take_tile(play, word, length);
    }
    char *moves = play->reader->moves;
    for (size_t first = 0, last = play->reader->move_count; play->backward && first < last--; first++) {
        char turned = MOVE_LETTERS[opposite(direction_of_letter(moves[first]))];
        moves[first] = MOVE_LETTERS[opposite(direction_of_letter(moves[last]))];
        moves[last] = turned;
    }
}

/* A word that is mostly not moves, as opposed to moves with a mistake. */
static bool is_remark_word(const char *word, size_t length) {
    size_t others = 0;
    for (size_t i = 0; i < length; i++)
        others += !strchr("udlrUDLR" DIGITS, word[i]);
    return length > 1 && 2 * others >= length;
}

/* Plays what follows any label. A number beside letters is their length, their index, or the value made. */
static void take_moves(Play *play, const char *text, const char *end, Line *line) {
    tilesolve_reader *reader = play->reader;
    size_t length, before = reader->move_count;
    int numbers = 0, names = 0, letters = 0, prose = 0, fillers = 0;
    const char *stray = NULL;
    for (const char *word = text; (word = next_word(word, end, &length)); word += length) {
        const char *stop = take_directions(play, word, word + length, false);
        if (is_name(play->problem, word, length) &&
            (stop < word + length || play->letters == TILESOLVE_LETTERS_NUMBERS))
            names++;
        else if (stop == word + length)
            letters++;
        else if (is_digit(*word) &&
                 (take_number(word, &line->number) == word + length || memchr(word, '@', length)))
            numbers++;
        else if (is_among(word, length, FILLERS))
            fillers++, prose += is_among(word, length, numbers ? "move* step*" : "step");
        else if (!letters && !stray &&
                 (is_remark_word(word, length) || (numbers && lower_case(*word) == 's')))
            prose++;
        else if (!stray)
            stray = stop;
    }
    line->words = numbers + names + letters - (letters && numbers);
    line->has_letters = letters && !names;
    bool is_prose_line = !names && !letters && (prose ? numbers <= prose + fillers + 1 : fillers && !numbers);
    line->kind = is_prose_line || (prose && stray)              ? REMARK
                 : !line->words && !stray                       ? EMPTY
                 : numbers == 1 && line->words == 1 && !letters ? NUMBER
                                                                : MOVES;
    if (line->kind <= REMARK)
        return;
    for (const char *word = text;
         (line->has_letters || stray) && (word = next_word(word, stray ? stray : end, &length));
         word += length)
        if (take_directions(play, word, word + length, false) >= MIN(word + length, stray ? stray : end))
            take_directions(play, word, word + length, true);
    size_t added = reader->move_count - before;
    bool is_count = line->number == added || line->number == before + 1 || (added && line->number == 0);
    if (stray && !is_digit(*stray)) {
        Token character;
        make_token(&character, stray, *stray & 0x80 ? strcspn(stray, SEPARATORS) : 1);
        fail_reading(reader, reader->line, "move %zu is '%s', not one of U, D, L, R", reader->move_count + 1,
                     character.text);
    } else if (stray ||
               (play->merging ? numbers > 1 : line->has_letters && numbers && (numbers > 1 || !is_count))) {
        fail_reading(reader, reader->line,
                     "the moves mix letters and numbers; a run has its length after the letter, as in R2");
    } else if (play->merging && numbers) {
        reader->answer.value = line->number;
    } else if (!line->has_letters) {
        take_tiles(play, text, end);
    }
}

static bool says_unsolvable(const char *text, size_t length) {
    bool denies = false;
    const char *end = text + MIN(length, 80), *word = text;
    for (; (word = next_word(word, end, &length)); word += length) {
        if (is_among(word, length,
                     word == text ? "unsolvable* impossible* null"
                     : denies     ? "solvable* solution*"
                                  : "unsolvable*"))
            return true;
        denies = is_among(word, length, "no not");
    }
    return false;
}

/* Reads the line `offset` characters ahead. Its length is 0 if there is none. */
static Line take_line(Play *play, size_t offset, bool may_pause) {
    Source *source = &play->reader->scanner.source;
    const char *text = source_peek(source, offset, may_pause), *first = text;
    if (!text)
        return (Line){0};
    Line line = {.length = strcspn(text, "\n") + 1};
    const char *end = text + strcspn(text, "#/\n");
    end = *end == '/' && end[1] != '/' ? text + line.length - 1 : end;
    for (const char *at = text; at < end; at++) {
        bool is_index =
            is_digit(*first) && at == first + strspn(first, DIGITS) && strchr(".)", *at) && at[1] == ' ';
        text = *at == ':' || (*at == '=' && at[1] != '>') || is_index ? at + 1 : text;
        line.depth += (*at == '[') - (*at == ']');
    }
    unsigned role = role_of(first, text - first);
    const char *word = text + strspn(text, " \t\"'([");
    size_t length = word < end ? end - word : 0;
    Survey value = text > first ? survey(text, MIN(end - text, 64)) : (Survey){0};
    bool is_figure = role && value.width == 1 && !value.words && !value.letters &&
                     !memchr(text, '[', end - text) && strcspn(first, DIGITS) >= (size_t)(text - first);
    bool is_time = length > 2 && strspn(word, DIGITS ".") == length && memchr(word, '.', length - 1);
    if (says_unsolvable(word, length))
        line.kind = UNSOLVABLE;
    else if (is_figure || is_time || (role & (START | GOAL) && !(role & ANSWER)))
        line.kind = REMARK;
    else
        take_moves(play, text, end, &line);
    if (line.kind == EMPTY &&
        (end < first + line.length - 1 || (text > first && !memchr(text, '[', end - text)) || line.depth ||
         strchr("],-`", *word)))
        line.kind = REMARK;
    if (line.kind == REMARK && strcspn(first, "aeiouAEIOU") < (size_t)(end - first))
        note_skipped(&play->reader->scanner, NOTE_TEXT, first, end - first);
    return line;
}

/* The next line after `*offset` that says something, or with `past_empty` the next that is not empty. */
static Line take_next_line(Play *play, size_t *offset, bool past_empty, bool may_pause) {
    Line line;
    do {
        line = take_line(play, *offset, may_pause);
        *offset += line.length;
    } while (line.length && (line.kind == REMARK || (line.kind == EMPTY && past_empty)));
    return line;
}

/* Plays up to `most` lines from `offset`, for as long as they could be one answer. */
static Lines play_lines(Play *play, size_t offset, size_t most, uint64_t stated) {
    tilesolve_reader *reader = play->reader;
    restart(play);
    Lines lines = {.start = offset, .count = 1};
    lines.first = take_next_line(play, &offset, true, false);
    lines.end = offset;
    lines.singles = lines.first.words == 1 && (lines.first.kind == NUMBER || reader->move_count <= 1);
    while (lines.count < most && lines.first.kind >= NUMBER && !reader->error.code) {
        size_t before = reader->move_count, value = reader->answer.value;
        bool is_open = play->merging
                           ? play->spelled_out && lines.singles && !value
                           : !is_solved(play) && before != stated && !play->off_board && !play->wrong.code;
        if (!is_open && !(play->is_last && (lines.singles || play->merging)))
            break;
        Line line = take_next_line(play, &offset, play->is_last, !play->is_last);
        bool single = line.words == 1 && (line.kind == NUMBER || reader->move_count <= before + 1);
        if (line.kind < NUMBER ||
            (play->merging ? line.kind == NUMBER ? value : before && !(single && lines.singles)
                           : line.has_letters != lines.first.has_letters)) {
            reader->error.code = TILESOLVE_OK;
            return line.length ? play_lines(play, lines.start, lines.count, stated) : lines;
        }
        lines = (Lines){lines.first, lines.start, offset, lines.count + 1, lines.singles && single};
    }
    return lines;
}

/* Further lines belong to an answer if they reach the goal or the stated length, or if no board is left. */
static Lines take_lines(Play *play, size_t offset, uint64_t stated) {
    tilesolve_reader *reader = play->reader;
    Lines lines = play_lines(play, offset, reader->line_each && !play->is_last ? 1 : SIZE_MAX, stated);
    if (lines.count > 1 && play->backward && !lines.first.has_letters) {
        restart(play);
        const char *text = source_peek(&reader->scanner.source, 0, false);
        take_tiles(play, text + offset, text + lines.end);
    }
    if (lines.count == 1 || play->merging || is_solved(play) || reader->move_count == stated ||
        (lines.singles && play->is_last))
        return lines;
    reader->line_each = true;
    reader->error.code = TILESOLVE_OK;
    return play_lines(play, offset, 1, stated);
}

static bool has_length(const tilesolve_reader *reader, uint64_t length) {
    reader->moves[reader->move_count] = '\0';
    return length == reader->move_count || length == tilesolve_count_moves(reader->moves, TILESOLVE_MULTI);
}

/* A number alone is the length of the moves under or over it, if that fits, and otherwise a tile or a value.
 */
static Lines take_answer(Play *play) {
    tilesolve_reader *reader = play->reader;
    Lines lines = play_lines(play, 0, 1, 0);
    uint64_t number = lines.first.number;
    bool is_wrong = play->wrong.code;
    if (lines.first.kind == NUMBER && (play->is_last || !(play->merging || is_solved(play)))) {
        Lines below = take_lines(play, lines.end, number);
        bool fits = below.first.kind >= NUMBER && !reader->error.code && has_length(reader, number);
        if (!number && (restart(play), is_solved(play)))
            return lines;
        if (below.first.has_letters && play->is_last && !fits && !play->merging)
            give_note(&reader->scanner, NOTE_COUNT, reader->line,
                      "the length given is not that of the moves");
        if (below.first.has_letters ? fits || (play->is_last && !play->merging)
                                    : fits && (is_solved(play) || (is_wrong && play->is_last)))
            return below;
        reader->error.code = TILESOLVE_OK;
    } else if (lines.first.kind < NUMBER || reader->error.code || (is_solved(play) && !play->is_last)) {
        return lines;
    }
    lines = take_lines(play, 0, UINT64_MAX);
    const char *below = play->is_last && lines.first.has_letters
                            ? source_peek(&reader->scanner.source, lines.end, false)
                            : NULL;
    if (below && is_digit(*below) && *take_number(below, &number) == '\n' && has_length(reader, number))
        lines.end += strcspn(below, "\n") + 1;
    return lines;
}

static void find_moves(const Member *member, void *context) {
    Found *found = context;
    size_t length = member->end - member->value;
    unsigned role = role_of(member->key, member->key_length);
    bool has_objects = *member->value != '"' && memchr(member->value, '{', length);
    bool is_figure = is_digit(*member->value) ||
                     is_among(member->key, member->key_length, "date* time* saved* exported* optimal");
    int rank = !(role & ANSWER) || is_figure || *member->value == '{' ? 0
               : is_among(member->key, member->key_length, "moves")   ? 3
               : survey(member->value, MIN(length, 256)).blanks       ? 0
                                                                      : 1 + (*member->value != 'n');
    if (rank > found->rank && (strchr("\"[", *member->value) || is_among(member->value, length, "null none")))
        *found = (Found){*member, found->inner, found->value, rank};
    else if (has_objects && !found->inner.key)
        found->inner = *member;
    if (is_among(member->key, member->key_length, "value"))
        take_number(member->value, &found->value);
}

/* Takes the moves of the object at `offset`. One that has none gives way to the objects inside it. */
static Lines take_object(Play *play, size_t offset, size_t length, const Found *found) {
    Lines lines = {.end = offset + length};
    char *text = source_peek(&play->reader->scanner.source, offset, false);
    restart(play);
    if (found->rank && (!strchr("\"[", *found->moves.value) ||
                        says_unsolvable(found->moves.value, found->moves.end - found->moves.value))) {
        lines.first.kind = UNSOLVABLE;
    } else if (found->rank) {
        take_moves(play, found->moves.value, found->moves.end, &lines.first);
        if (lines.first.kind == REMARK)
            fail_reading(play->reader, play->reader->line, "the moves are not letters, words or tiles");
        play->reader->answer.value = found->value;
    } else if (found->inner.key) {
        erase(found->inner.end, text + length - found->inner.end);
        return (Lines){.first.kind = REMARK, .end = offset + (found->inner.value - text)};
    } else {
        fail_reading(play->reader, play->reader->line, "the object has no \"moves\"");
    }
    const char *rest = text + length + strspn(text + length, SPACES ",]");
    lines.end = offset + (rest - text) + (*rest == '\n');
    return lines;
}

/* Reads on to the next answer. Returns whether there is one. */
static bool read_answer(Play *play, Lines *lines) {
    Source *source = &play->reader->scanner.source;
    for (const char *text; (text = source_peek(source, 0, false)); source_advance(source, lines->end)) {
        size_t offset = 0, length = 0;
        while (text && strchr(SPACES "\n[],", *text) && offset < 256)
            text = source_peek(source, ++offset, true);
        Found found = {0};
        play->reader->line = source->line;
        if (text && *text == '{' && (length = visit_members(source, offset, find_moves, &found)) &&
            memchr(source_peek(source, offset, false), ':', length)) {
            *lines = take_object(play, offset, length, &found);
        } else {
            restart(play);
            bool solved = is_solved(play);
            Line first = take_line(play, 0, false);
            *lines = (Lines){.first = first, .end = first.length};
            bool needs_more =
                first.kind >= NUMBER && !play->reader->error.code && (play->is_last || !is_solved(play));
            if (needs_more || (first.kind == EMPTY && (play->is_last || !(solved || play->merging))))
                *lines = take_answer(play);
            /* An empty line is a wrong answer, unless the right one is under it. */
            if (first.kind == EMPTY &&
                (lines->first.kind == EMPTY || !(play->is_last || play->spread || is_solved(play)))) {
                restart(play);
                play->reader->error.code = TILESOLVE_OK;
                *lines = (Lines){.first = first, .end = first.length};
            }
        }
        play->spread = true;
        if (lines->first.kind != REMARK)
            return source_advance(source, lines->end), true;
    }
    return take_failure(play->reader), false;
}

void tilesolve_reader_set_boards(tilesolve_reader *reader, tilesolve_reader *boards) {
    reader->boards = boards;
}

tilesolve_code tilesolve_read_moves(tilesolve_reader *reader, const tilesolve_problem *problem,
                                    tilesolve_letters letters, bool backward, const tilesolve_answer **answer,
                                    tilesolve_error *error) {
    *answer = NULL;
    if (!reader)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no reader was given");
    Play play = {.reader = reader,
                 .problem = problem,
                 .letters = letters,
                 .backward = backward,
                 .merging = reader->scanner.merging};
    tilesolve_code code = play.merging ? TILESOLVE_OK : check_open_board(&problem->board, error);
    if (code || reader->error.code || append(&play, UP, 0))
        return code ? code : report(reader, error);
    Scanner *boards = reader->boards ? &reader->boards->scanner : NULL;
    play.is_last = boards && !peek_row(boards, 0, true) && !boards->source.read;
    reader->scanner.source.line_limit = TILESOLVE_MAX_MOVES;
    Lines lines;
    if (!read_answer(&play, &lines) || reader->error.code)
        return report(reader, error);
    /* Moves that are only wrong for this board leave the later lines readable. */
    if (play.wrong.code && error)
        *error = play.wrong;
    reader->moves[reader->move_count] = '\0';
    reader->answer.moves = lines.first.kind == UNSOLVABLE ? NULL : reader->moves;
    *answer = play.wrong.code ? NULL : &reader->answer;
    return play.wrong.code;
}

tilesolve_code tilesolve_read_answer(tilesolve_reader *reader, const tilesolve_board *board,
                                     tilesolve_letters letters, const tilesolve_answer **answer,
                                     tilesolve_error *error) {
    *answer = NULL;
    bool merging = reader && reader->scanner.merging;
    tilesolve_code code = merging ? TILESOLVE_OK : tilesolve_check_board(board, error);
    return code ? code
                : tilesolve_read_moves(reader,
                                       &(tilesolve_problem){.board = merging ? (tilesolve_board){0} : *board},
                                       letters, false, answer, error);
}
