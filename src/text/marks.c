/* What each word and mark of a cleaned line does to the row being cut. Each at_ function returns whether it
 * has ended a row. */
#include "text/rows.h"

Token *take_token(Scanner *scanner, Row *row, size_t length) {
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
    return count > 1 || (count && row->tokens->length >= SHORTEST_LINE);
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

/* In "1 - 2 - 3" the dashes are separators, not blanks. */
static void drop_spaced_dashes(Row *row) {
    for (size_t i = 1; i < row->count; i += 2)
        if (strcmp(row->tokens[i].text, "-") != 0)
            return;
    row->count = (row->count + 1) / 2;
    for (size_t i = 0; i < row->count; i++)
        row->tokens[i] = row->tokens[2 * i];
}

static bool end_row(Scanner *scanner, Row *row, Link link) {
    if (!scanner->merging && row->count > 4 && row->count % 2)
        drop_spaced_dashes(row);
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
    scanner->single_spaced = row->link < LINK_GAP && (scanner->dividers & DIVIDER) != EMPTY_LINES;
    scanner->dividers = 0;
    next->link = link;
    next->role = scanner->label = scanner->remarks = 0;
    scanner->goal_inferred = scanner->under_answer = false;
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

/* One short word is a label in "S:", and after a start in "G:", "T:" and "To:". */
static unsigned role_of_short_word(const Scanner *scanner, const char *word) {
    if (is_among(word, strlen(word), "s"))
        return START;
    return scanner->awaits_goal && is_among(word, strlen(word), "g t to") ? GOAL : 0;
}

/* The tokens from `first` on are a label. A "solution" with a blank in it is a goal. */
static bool take_label(Scanner *scanner, Row *row, size_t first) {
    unsigned role = row->count ? role_from(row, first) : 0;
    if (row->count == first + 1)
        role |= role_of_short_word(scanner, row->tokens[first].text);
    row->count = first;
    bool ended = end_row(scanner, row, LINK_BOUNDARY);
    set_role(scanner, is_solution_label(role) && !scanner->merging ? GOAL : role);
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
           (listed || (value.run >= SHORTEST_LINE && !value.letters) || (scanner->depth && rest[0] > ','));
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
                  is_hollow_line(current_line(scanner));
    if (hollow && !scanner->depth && take_token(scanner, row, 0))
        row->tokens->field = 0;
    Link link = scanner->next.link == LINK_JOINED || row->shape.rows ? LINK_BOUNDARY : LINK_ADJACENT;
    bool ended = !scanner->depth && end_row(scanner, row, link);
    scanner->label = scanner->depth ? scanner->label : 0;
    scanner->at = NULL;
    source_advance(&scanner->source, scanner->line_end + 1);
    return ended;
}

bool at_word(Scanner *scanner, Row *row, size_t length) {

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

bool at_mark(Scanner *scanner, Row *row, char mark) {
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
