/* Takes lines from the source and cuts them into rows. Plain lines and DevQuiz's skip the cleaning. */
#include <stdio.h>

#include "text/rows.h"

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
    return digits && digits < 4 && !(commas && spaces) && !scanner->in_comment && !scanner->under_answer;
}

/* A bar that begins a line follows an empty cell, if the lines around it reach further left. */
static bool has_frame(Scanner *scanner) {
    size_t indent = strspn(current_line(scanner), SPACES);
    if (current_line(scanner)[indent] != '|' || !indent)
        return !(scanner->open_sides = current_line(scanner)[indent] != '|');
    const char *next = source_peek(&scanner->source, scanner->line_end + 1, true);
    size_t next_indent = next ? strspn(next, SPACES) : indent;
    scanner->open_sides |= next && next_indent + 1 < indent &&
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

bool scan_row(Scanner *scanner, Row *row, bool may_pause) {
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
