/* Makes a line ready to be cut into rows: drops it if it is a rule or a remark, and respells what is left. */
#include "text/rows.h"

void erase(char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        text[i] = text[i] == '\n' ? '\n' : ' ';
}

static bool is_beside_row(Scanner *scanner, int width) {
    return width == scanner->last_width || width == survey_next(scanner, &(size_t){0}).width;
}

/* Turns 1-2-3 and 1.2.3 into cells. One mark alone may be the blank, or a decimal point. */
static void split_marked_cells(char *line) {
    for (size_t length; *line != '\n'; line += MAX(length, 1)) {
        length = word_length(line);
        size_t first = strspn(line, DIGITS "xXbB"), marks = 0;
        first += !first && line[0] == '_';
        char mark = line[first];
        if (!first || first > 3 || !strchr("-._", mark) || strspn(line, DIGITS "xXbB-._") < length)
            continue;
        for (size_t i = first; i + 1 < length; i++)
            marks += line[i] == mark && line[i - 1] != mark;
        Token word;
        make_token(&word, line, length);
        for (size_t i = first; marks > 1 && (marks > 2 || !is_prose(&word)) && i + 1 < length; i++)
            line[i] = line[i] == mark && line[i - 1] != ' ' ? ' ' : line[i];
    }
}

/* In the merge game, dashes with spaces between are empty cells. Equals signs with spaces may be walls. */
static bool is_rule(Scanner *scanner, const char *line) {
    if (line[strspn(line, SPACES "-+=_~*:|,;")] != '\n')
        return false;
    size_t marks = 0, stretch = 0, longest = 0, length = 0;
    for (; line[length] != '\n'; length++) {
        stretch = strchr("-+=_~*", line[length]) ? stretch + 1 : 0;
        marks += stretch > 0;
        longest = MAX(longest, stretch);
    }
    if (scanner->merging)
        return strcspn(line, "+=~:") < length || longest > 2 ||
               (longest == 2 && length == 2 && scanner->last_width > 1) ||
               (marks > 3 && longest == 1 && strcspn(line, ",;|\t") > length && scanner->last_width &&
                !is_beside_row(scanner, (int)marks));
    return marks > 1 &&
           (longest > 1 || strcspn(line, "-+~*") < length || !is_beside_row(scanner, (int)marks));
}

static tilesolve_code refuse_other_forms(Scanner *scanner, const char *line) {
    static const char *const forms[][2] = {{"(define*", "PDDL"},
                                           {"<?xml*", "XML"},
                                           {"%pdf-*", "PDF"},
                                           {"{\\rtf*", "RTF"},
                                           {"<!doctype* <html* <table*", "HTML"},
                                           {"savefile:*", "A saved game"}};
    line += strspn(line, SPACES);
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (is_among(line, strcspn(line, "\n"), forms[i][0]))
            return fail_scanning(scanner, TILESOLVE_BAD_INPUT,
                                 "%s is not read: write the board as rows of numbers", forms[i][1]);
    return TILESOLVE_OK;
}

/* Writes each arrow as ->, or erases it between boards that are side by side. */
static void respell_arrows(const Scanner *scanner, char *line) {
    bool side_by_side = scanner->under_both && strcspn(line, "/[") > scanner->line_end &&
                        survey(line, scanner->line_end).width > HEX_SIDE;
    for (char *at = line; *at != '\n'; at++) {
        size_t shaft = strspn(at, "-="), length = shaft && at[shaft] == '>' ? shaft + 1 : 0;
        length = strncmp(at, "\u2192", 3) ? length : 3;
        erase(at, length);
        if (length && !side_by_side)
            memcpy(at, (char[]){'-', '>'}, 2);
        at += MAX(MAX(length, shaft), 1) - 1;
    }
}

/* One number after a board and a colon or an arrow is its length. */
static void erase_length(Scanner *scanner, char *line) {
    char *end = line + scanner->line_end, *mark = end;
    while (mark > line && (is_digit(mark[-1]) || mark[-1] == ' '))
        mark--;
    size_t size = mark - line < 2 ? 0 : mark[-1] == ':' ? 1 : mark[-1] == '>' && mark[-2] == '-' ? 2 : 0;
    Survey after = survey(mark, size ? end - mark : 0);
    if (after.width != 1 || after.run != 1 || survey(line, mark - size - line).tail < HEX_SIDE)
        return;
    note_skipped(scanner, NOTE_VALUES, mark, end - mark);
    erase(mark - size, end - mark + size);
}

/* Turns [1][ ][3] into cells. */
static void unbox_cells(char *line) {
    int boxes = 0;
    for (const char *at = line; *(at += strspn(at, SPACES ",;|")) != '\n'; boxes++) {
        size_t length = *at == '[' ? 1 + strcspn(at + 1, "[]\n") : 0;
        if (length < 2 || at[length] != ']' || survey(at, length).width > 1 || survey(at, length).run > 1)
            return;
        at += length + 1;
    }
    for (char *at = line; boxes > 1 && *at != '\n'; at++)
        if (*at == '[' || *at == ']')
            *at = *at == '[' && at[1 + strspn(at + 1, " ")] == ']' ? '_' : ' ';
}

/* An empty line or a rule only sets how the next row stands to the last. In the merge game, a line of
 * separators may be a row of empty cells. */
static bool skip_divider(Scanner *scanner, bool was_empty) {
    bool rule = is_rule(scanner, current_line(scanner));
    const char *line = current_line(scanner);
    bool separated = strcspn(line, ",;|\t\n") < scanner->line_end;
    if (!rule && (!is_hollow_line(line) || (separated && scanner->merging && !scanner->bare)))
        return false;
    Link link = rule && scanner->next.link != LINK_RULED ? LINK_RULED : LINK_GAP;
    if (rule || was_empty || separated)
        scanner->next.link = MAX(scanner->next.link, link);
    if (rule || (was_empty && (scanner->dividers & DIVIDER) != EMPTY_LINES))
        scanner->dividers = scanner->dividers << 2 | (rule ? RULE : EMPTY_LINES);
    bool is_spaced_rule = scanner->dividers == (EMPTY_LINES << 4 | RULE << 2 | EMPTY_LINES);
    if (is_spaced_rule && scanner->merging && !scanner->single_spaced && !scanner->remarks &&
        scanner->next.link == LINK_GAP)
        scanner->next.link = LINK_RULED;
    return true;
}

/* An arrow on a line of its own stands between a board and its goal. */
static bool skip_arrow(Scanner *scanner) {
    const char *line = current_line(scanner);
    if (strncmp(line + strspn(line, SPACES), "->", 2) != 0 || !scanner->last_width ||
        survey(line, scanner->line_end).width > 1)
        return false;
    set_role(scanner, GOAL);
    return true;
}

bool clean_line(Scanner *scanner) {
    char *line = current_line(scanner);
    bool was_empty = line[strspn(line, SPACES)] == '\n', numeric = line[strspn(line, DIGITS " ,/[]")] == '\n';
    bool outside = !scanner->depth && !scanner->bare;
    if (!numeric || scanner->in_comment || memchr(line, '/', scanner->line_end)) {
        if (refuse_other_forms(scanner, line))
            return false;
        erase_comments(scanner);
        split_marked_cells(line = current_line(scanner));
    }
    if (outside && !numeric) {
        respell_arrows(scanner, line);
        erase_length(scanner, line);
    }
    if (outside)
        unbox_cells(line);
    if (!scanner->depth && skip_divider(scanner, was_empty))
        return false;
    line = current_line(scanner);
    bool is_object = line[strspn(line, SPACES "[")] == '{' && memchr(line, ':', scanner->line_end);
    if (!outside || is_hollow_line(line) || is_object || clean_table_line(scanner, line))
        return true;
    if (skip_numeric_title(scanner) || skip_arrow(scanner))
        return false;
    return (numeric && word_length(current_line(scanner)) < strlen("1/1/2000")) || !skip_remark(scanner);
}
