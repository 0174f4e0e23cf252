/* Cuts cleaned lines into rows, at line ends, slashes, brackets and labels. */
#include <stdio.h>

#include "text/rows.h"

/* A list may run over any number of lines, so the line limit does not bound it. */
enum { MOST_TOKENS = TILESOLVE_MAX_LINE / 4, SHORTEST_DIGITS = 9 };

static bool grow(Scanner *scanner, Row *row) {
    if (row->capacity == MOST_TOKENS)
        return !fail_scanning(scanner, TILESOLVE_TOO_LARGE, "the row is past the limit of %d values",
                              MOST_TOKENS);
    size_t capacity = MIN(2 * row->capacity + 16, MOST_TOKENS);
    Token *tokens = realloc(row->tokens, capacity * sizeof *tokens);
    if (!tokens)
        return !fail_scanning(scanner, TILESOLVE_NO_MEMORY, "out of memory");
    row->tokens = tokens;
    row->capacity = capacity;
    return true;
}

Token *add_token(Scanner *scanner, Row *row) {
    return row->count < row->capacity || grow(scanner, row) ? &row->tokens[row->count++] : NULL;
}

static Token *take_token(Scanner *scanner, Row *row, size_t length) {
    Token *token = add_token(scanner, row);
    if (token) {
        make_token(token, scanner->at, length);
        token->field = (uint32_t)row->fields - 1;
        token->column = (uint32_t)(scanner->at - current_line(scanner));
        token->line = scanner->source.line;
    }
    scanner->at += length;
    return token;
}

static bool holds_cells(const Row *row, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (is_prose(&row->tokens[i]))
            return false;
    return count > 1 || (count && row->tokens->length >= SHORTEST_DIGITS);
}

/* A single value after a label is no part of a board, nor is a word beside a list. */
static bool is_aside(Scanner *scanner, const Row *row) {
    const Token *first = row->tokens;
    bool sized = scanner->label & (ROWS | COLS | SIZE) && row->count <= 2;
    if (sized)
        set_size(scanner, scanner->label,
                 (uint32_t[]){first->value, row->count > 1 ? first[1].value : first->second});
    if (scanner->next.link == LINK_JOINED || (!sized && holds_cells(row, row->count)))
        return false;
    if (sized || (row->count == 1 && scanner->label && (scanner->depth || is_prose(first))))
        return true;
    bool beside = scanner->after_list || (scanner->depth && row->count == 1 && is_prose(first));
    if (beside)
        note_skipped(scanner, NOTE_VALUES, first->text, strlen(first->text));
    return beside;
}

/* This and each function for a mark return whether they have ended a row. */
static bool end_row(Scanner *scanner, Row *row, Link link) {
    bool spaced_dashes = !scanner->merging && row->count > 4 && row->count % 2;
    for (size_t i = 1; spaced_dashes && i < row->count; i += 2)
        spaced_dashes = !strcmp(row->tokens[i].text, "-");
    for (size_t i = 0; spaced_dashes && i < row->count; i += 2)
        row->tokens[i / 2] = row->tokens[i];
    row->count -= spaced_dashes ? row->count / 2 : 0;
    if (!row->count ||
        ((scanner->label || scanner->depth || scanner->after_list) && is_aside(scanner, row))) {
        row->count = 0;
        row->fields = 1;
        return false;
    }
    Row *next = &scanner->next;
    row->width = scanner->line_end;
    row->link = next->link;
    row->barred = next->barred;
    row->goal_left = next->goal_left;
    row->role = next->role;
    row->shape = row->shape.rows ? row->shape : next->shape;
    row->record = next->record;
    next->link = link;
    next->role = scanner->label = scanner->remarks = 0;
    scanner->goal_inferred = false;
    scanner->last_width = (int)row->count;
    scanner->after_names = scanner->after_words = false;
    for (size_t i = 0; i < row->count && row->count > 1; i++) {
        scanner->after_names |= row->tokens[i].kind >= TOKEN_LETTER && !is_blank(&row->tokens[i]);
        scanner->after_words |= row->tokens[i].kind == TOKEN_WORD;
    }
    return true;
}

static bool at_slash(Scanner *scanner, Row *row) {
    bool more = is_digit(*scanner->at) || scanner->at[strspn(scanner->at, SPACES ",;\"'")] != '\n';
    if (more && row->count && scanner->next.link != LINK_JOINED && !scanner->depth)
        scanner->next.link = LINK_BOUNDARY;
    return more && end_row(scanner, row, LINK_JOINED);
}

static unsigned role_from(const Row *row, size_t first) {
    unsigned role = 0;
    for (const Token *token = row->tokens + first; token < row->tokens + row->count; token++)
        role |= token->kind == TOKEN_WORD ? role_of(token->text, strlen(token->text)) : 0;
    return role;
}

/* The tokens from `first` on are a label. A "solution" with a blank in it is a goal. */
static bool take_label(Scanner *scanner, Row *row, size_t first) {
    unsigned role = row->count ? role_from(row, first) : 0;
    if (row->count == first + 1 && row->tokens[first].kind == TOKEN_LETTER)
        role = is_among(row->tokens[first].text, 1, "s")                             ? START
               : scanner->awaits_goal && is_among(row->tokens[first].text, 1, "g t") ? GOAL
                                                                                     : 0;
    role |= scanner->awaits_goal && row->count == first + 1 &&
                    is_among(row->tokens[first].text, strlen(row->tokens[first].text), "to")
                ? GOAL
                : 0;
    row->count = first;
    bool ended = end_row(scanner, row, LINK_BOUNDARY);
    bool is_goal = is_solution_label(role) && !scanner->merging;
    set_role(scanner, is_goal ? GOAL : role);
    scanner->label = role | FILLER;
    scanner->after_list = false;
    return ended;
}

static bool at_colon(Scanner *scanner, Row *row) {
    Token *tokens = row->tokens;
    if (!scanner->depth && row->count == 1 && tokens->kind == TOKEN_SIZE) {
        row->shape = (Shape){MAX(tokens->second, 1), tokens->value}; /* Tatham's IDs give the width first */
        row->count = 0;
        scanner->next.link = LINK_BOUNDARY;
        return false;
    }
    size_t first = row->count;
    while (first && tokens[first - 1].kind == TOKEN_WORD && is_prose(&tokens[first - 1]))
        first--;
    if (scanner->depth || (!first && row->count > 2 && (scanner->label || scanner->next.link == LINK_JOINED)))
        first = row->count - (row->count > 0);
    else if (!holds_cells(row, first) && scanner->next.link != LINK_JOINED && !scanner->label)
        first = 0;
    return take_label(scanner, row, first);
}

/* An equals sign is a wall, unless it follows a name that is no tile's. */
static bool is_assignment(const Scanner *scanner, const Row *row) {
    const char *rest = scanner->at + strspn(scanner->at, SPACES);
    size_t length = strcspn(rest, "=\n"), words = 0;
    for (size_t i = 0; i < row->count; i++)
        words += row->tokens[i].kind == TOKEN_WORD;
    if (scanner->quote || scanner->merging || !row->count)
        return !scanner->quote && (scanner->merging || scanner->after_list);
    bool listed = !scanner->depth && strcspn(rest, "[({\"'\n") < length;
    if (words)
        return listed || !scanner->named_line || role_from(row, 0) & (START | GOAL);
    Survey value = survey(rest, length);
    return row->count == 1 && row->tokens->kind == TOKEN_LETTER && scanner->next.link != LINK_JOINED &&
           (listed || (value.run >= SHORTEST_DIGITS && !value.letters) || (scanner->depth && rest[0] > ','));
}

static bool at_opening(Scanner *scanner, Row *row, char mark) {
    if (scanner->depth == TILESOLVE_MAX_NESTING)
        return !fail_scanning(scanner, TILESOLVE_TOO_LARGE, "brackets are nested past the limit of %d",
                              TILESOLVE_MAX_NESTING);
    bool is_name = row->count && scanner->next.link != LINK_JOINED &&
                   (scanner->depth ? is_prose(row->tokens) : !holds_cells(row, row->count));
    bool ended = is_name ? take_label(scanner, row, 0) : end_row(scanner, row, LINK_NESTED);
    if (!scanner->depth)
        scanner->list_line = scanner->source.line;
    if (scanner->depth ? !scanner->has_sublists[scanner->depth] : scanner->next.link <= LINK_NESTED)
        scanner->next.link = LINK_BOUNDARY;
    scanner->has_sublists[scanner->depth++] = true;
    scanner->has_sublists[scanner->depth] = scanner->after_list = false;
    scanner->label &= ROWS | COLS | SIZE;
    if (mark == '{') {
        size_t at = scanner->at - current_line(scanner);
        if (clean_object(scanner, at - 1) && !scanner->object_depth)
            scanner->object_depth = scanner->depth;
        scanner->at = current_line(scanner) + at;
    }
    return ended;
}

static bool at_closing(Scanner *scanner, Row *row) {
    if (!scanner->depth)
        return false;
    bool outer = scanner->has_sublists[scanner->depth] || scanner->next.link == LINK_JOINED;
    if (scanner->depth == 1 && !outer && row->count == 1 && !holds_cells(row, 1)) {
        set_role(scanner, role_from(row, 0)); /* [goal], or the length of an array */
        row->count = 0;
    }
    bool ended = end_row(scanner, row, scanner->depth > 1 ? LINK_NESTED : LINK_ADJACENT);
    scanner->next.link = outer ? LINK_BOUNDARY : scanner->next.link;
    if (scanner->depth == scanner->shape_depth)
        scanner->next.shape = (Shape){0, 0};
    if (scanner->depth == scanner->object_depth) {
        scanner->next.record++;
        scanner->next.role = 0;
        scanner->object_depth = 0;
    }
    scanner->after_list = !--scanner->depth;
    scanner->label = 0;
    return ended;
}

/* In a list of strings, each string that holds several cells is a row or a board. */
static bool at_quote(Scanner *scanner, Row *row, char mark) {
    if (scanner->quote && scanner->quote != mark)
        return false;
    scanner->quote = scanner->quote ? '\0' : mark;
    scanner->before_quote = scanner->quote ? row->count : scanner->before_quote;
    if (scanner->quote || !scanner->depth || scanner->before_quote ||
        scanner->at[strspn(scanner->at, " ")] == ':')
        return false;
    bool joined = scanner->next.link == LINK_JOINED;
    return (row->count > 1 || joined || holds_cells(row, row->count)) &&
           end_row(scanner, row, joined ? LINK_BOUNDARY : LINK_NESTED);
}

static bool at_line_end(Scanner *scanner, Row *row) {
    bool hollow = scanner->merging && !row->count && row->fields > 1 && !scanner->after_list &&
                  !scanner->label && scanner->next.link != LINK_JOINED &&
                  current_line(scanner)[strspn(current_line(scanner), SPACES ",;|\"")] == '\n';
    if (hollow && !scanner->depth && take_token(scanner, row, 0))
        row->tokens->field = 0;
    Link link = scanner->next.link == LINK_JOINED || row->shape.rows ? LINK_BOUNDARY : LINK_ADJACENT;
    bool ended = !scanner->depth && end_row(scanner, row, link);
    scanner->label = scanner->depth ? scanner->label : 0;
    scanner->at = NULL;
    source_advance(&scanner->source, scanner->line_end + 1);
    return ended;
}

static bool at_word(Scanner *scanner, Row *row, size_t length) {

    if (length == 2 && !memcmp(scanner->at, "->", 2) && !scanner->depth) {
        bool follows_board = scanner->after_list || holds_cells(row, row->count);
        bool ended = take_label(scanner, row, follows_board ? row->count : 0);
        set_role(scanner, follows_board ? GOAL : 0);
        scanner->at += length;
        return ended;
    }
    const Token *first = row->tokens;
    if (row->count && first->kind >= TOKEN_SIZE && is_digit(*scanner->at) && !scanner->named_line) {
        if (first->kind == TOKEN_SIZE && row->count == 1 && !scanner->label) {
            row->shape = (Shape){first->value, first->second};
            row->count = 0;
        } else if (first[row->count - 1].kind == TOKEN_WORD && scanner->at[length] != ':' &&
                   role_from(row, 0) & (START | GOAL)) {
            take_label(scanner, row, 0);
        }
    }
    take_token(scanner, row, length);
    return false;
}

static bool at_mark(Scanner *scanner, Row *row, char mark) {
    if (mark == ' ' || mark == ',' || mark == '\t' || mark == '|' ||
        (mark == ';' && !scanner->semicolon_ends_row)) {
        row->fields += mark != ' ' && (mark == scanner->separators[0] || mark == scanner->separators[1]);
        return false;
    }
    if (mark == '=' && !is_assignment(scanner, row)) {
        scanner->at--;
        return at_word(scanner, row, 1);
    }
    if (mark == '\n')
        return at_line_end(scanner, row);
    if (mark == '/' || mark == ';')
        return at_slash(scanner, row);
    if (mark == ':' || mark == '=')
        return at_colon(scanner, row);
    if (mark == '"' || mark == '\'')
        return at_quote(scanner, row, mark);
    if (mark == BOARD_COLUMN || mark == GOAL_COLUMN) {
        bool ended = end_row(scanner, row, LINK_BOUNDARY);
        scanner->next.link = LINK_BOUNDARY;
        scanner->next.role = mark == GOAL_COLUMN ? GOAL : 0;
        scanner->after_list = false;
        return ended;
    }
    return strchr("[({", mark) ? at_opening(scanner, row, mark) : mark != '`' && at_closing(scanner, row);
}

/* Semicolons end rows if there are cells with something else between them before the first. */
static bool semicolons_end_rows(const char *text) {
    size_t label = strcspn(text, ":=;\n");
    text += text[label] == ':' || (text[label] == '=' && is_letter(*text)) ? label + 1 : 0;
    text += strspn(text, SPACES "[({\"'");
    text += MAX(strcspn(text, PUNCTUATION), *text == '=');
    return text[strspn(text, SPACES ",\"'")] != ';';
}

/* DevQuiz writes the width, the height, and a character for each cell in base 36. */
static bool take_devquiz(Scanner *scanner, Row *row) {
    char *at = current_line(scanner) + strspn(current_line(scanner), SPACES);
    uint32_t sides[2] = {0, 0}, length = 0;
    for (int side = 0; side < 2; side++) {
        for (; is_digit(*at) && sides[side] < 10; at++)
            sides[side] = 10 * sides[side] + *at - '0';
        if (is_digit(*at))
            return false;
        while (*at == ',' || *at == ' ' || *at == ';' || *at == '\t' || *at == '"')
            at++;
    }
    while (is_digit(at[length]) || is_letter(at[length]) || at[length] == '=')
        length++;
    bool fits = length == sides[0] * sides[1] || memchr(at, '=', length);
    if (length < 4 || !fits || MIN(sides[0], sides[1]) < 2 ||
        at[length + strspn(at + length, SPACES ",;\"")] != '\n')
        return false;
    row->shape = (Shape){sides[1], sides[0]};
    scanner->next.link = LINK_BOUNDARY;
    scanner->at = at;
    for (Token *token; length-- && (token = take_token(scanner, row, 1));)
        if (token->kind == TOKEN_LETTER) {
            token->kind = TOKEN_NUMBER;
            token->length = (uint32_t)snprintf(token->text, sizeof token->text, "%u", token->value);
        }
    return true;
}

/* Whether the line has only short numbers, with one kind of separator and slashes. Most lines of a long batch
 * do, and need no cleaning. */
static bool is_plain(Scanner *scanner, const char *line) {
    size_t length = 0, digits = 0;
    bool commas = false, spaces = false;
    for (char mark; digits < 4 && (mark = line[length]) != '\n'; length++) {
        if (!is_digit(mark) && mark != ' ' && !(digits && (mark == ',' || mark == '/')))
            return false;
        commas |= mark == ',';
        spaces |= mark == ' ' && digits;
        digits = is_digit(mark) ? digits + 1 : 0;
    }
    scanner->line_end = length;
    scanner->separators = commas ? ",;" : "\t";
    return digits && digits < 4 && !(commas && spaces) && !scanner->in_comment;
}

/* A bar that begins a line follows an empty cell, if the lines around it reach further left. */
static bool has_frame(Scanner *scanner) {
    size_t indent = strspn(current_line(scanner), SPACES);
    if (current_line(scanner)[indent] != '|' || !indent)
        return !(scanner->open_sides = current_line(scanner)[indent] != '|');
    const char *next = source_peek(&scanner->source, scanner->line_end + 1, true);
    size_t next_indent = next ? strspn(next, SPACES) : indent;
    scanner->open_sides |= next_indent + 1 < indent &&
                           (is_digit(next[next_indent]) || next[next_indent] == '-') &&
                           strcspn(next, "|+\n") == indent;
    return !scanner->open_sides;
}

static void begin_line(Scanner *scanner, Row *row) {
    scanner->quote = scanner->after_list = scanner->named_line = scanner->next.barred = false;
    if ((scanner->plain = is_plain(scanner, current_line(scanner)))) {
        scanner->at = current_line(scanner);
        return;
    }
    scanner->line_end = strcspn(current_line(scanner), "\n");
    scanner->separators = "|";
    if (!scanner->depth && !scanner->merging && !scanner->in_comment && take_devquiz(scanner, row))
        return;
    if (!clean_line(scanner)) {
        source_advance(&scanner->source, scanner->line_end + 1);
        return;
    }
    char *line = current_line(scanner);
    bool has_bars = memchr(line, '|', scanner->line_end),
         has_semicolons = memchr(line, ';', scanner->line_end);
    scanner->separators = has_bars                                                 ? "|"
                          : has_semicolons || memchr(line, ',', scanner->line_end) ? ",;"
                                                                                   : "\t";
    scanner->semicolon_ends_row = has_semicolons && semicolons_end_rows(line);
    scanner->next.barred = has_bars && has_frame(scanner);
    scanner->at = line = current_line(scanner);
    if (!scanner->next.barred)
        return;
    char *first = line + strspn(line, SPACES), *last = line + scanner->line_end;
    while (strchr(SPACES "\n,;", *last))
        last--;
    *first = ' ';
    erase(last, *last == '|' ? line + scanner->line_end - last : 0);
}

/* On a plain line, takes all up to a slash or the end. */
static void take_numbers(Scanner *scanner, Row *row) {
    const char *line = current_line(scanner);
    char *at = scanner->at;
    for (Token *token; *at != '/' && *at != '\n'; at += *at == ' ' || *at == ',') {
        if (is_digit(*at) && (token = add_token(scanner, row))) {
            *token = (Token){.field = row->fields - 1, .column = at - line, .line = scanner->source.line};
            for (; is_digit(*at); at++)
                token->value = 10 * token->value + (token->text[token->length++] = *at) - '0';
        } else if (*at != ' ') {
            break;
        }
        row->fields += *at == ',';
    }
    scanner->at = at;
}

static bool scan_row(Scanner *scanner, Row *row, bool may_pause) {
    Source *source = &scanner->source;
    *row = (Row){.tokens = row->tokens, .capacity = row->capacity, .fields = 1};
    while (!scanner->ended && (scanner->at || source_peek(source, 0, may_pause && !scanner->depth))) {
        if (scanner->plain && scanner->at)
            take_numbers(scanner, row);
        size_t length = scanner->at && *scanner->at != ' ' && !scanner->plain ? word_length(scanner->at) : 0;
        if (!scanner->at)
            begin_line(scanner, row);
        else if (length ? at_word(scanner, row, length) : at_mark(scanner, row, *scanner->at++))
            return !scanner->ended;
    }
    if (source->read || source->failure.code)
        return false;
    if (scanner->depth || scanner->in_comment)
        fail_on_line(&source->failure, scanner->depth ? scanner->list_line : source->lines_read,
                     TILESOLVE_BAD_INPUT,
                     scanner->depth ? "a bracket is never closed"
                                    : "a comment is never closed; a free cell is ?, not *");
    return false;
}

Row *peek_row(Scanner *scanner, size_t index, bool may_pause) {
    while (scanner->count <= index && scanner->count < MOST_ROWS &&
           scan_row(scanner, &scanner->rows[scanner->count], may_pause))
        scanner->count++;
    return index < scanner->count ? &scanner->rows[index] : NULL;
}

Row *peek_row_in_board(Scanner *scanner, size_t index, bool may_pause) {
    bool closed = index == scanner->count && scanner->next.link == LINK_BOUNDARY;
    Row *row = closed ? NULL : peek_row(scanner, index, may_pause);
    return row && row->link != LINK_BOUNDARY ? row : NULL;
}

void move_rows(Scanner *scanner, size_t from, size_t to) {
    for (Row *rows = scanner->rows; from < scanner->count; from++, to++) {
        Row moved = rows[from];
        memmove(rows + to + 1, rows + to, (from - to) * sizeof *rows);
        rows[to] = moved;
    }
}

/* A dropped row goes just behind the live ones, so the same few buffers serve the whole input. */
void drop_rows(Scanner *scanner, size_t first, size_t count) {
    for (size_t i = first + count; i < scanner->count; i++) {
        Row dropped = scanner->rows[i - count];
        scanner->rows[i - count] = scanner->rows[i];
        scanner->rows[i] = dropped;
    }
    scanner->count -= count;
}
