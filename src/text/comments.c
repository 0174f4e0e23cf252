/* Comments, and the labels that they may hold. */
#include "text/rows.h"

/* A # that stands alone among cells is one of them, if the line then fits the board. */
static bool is_hash_cell(Scanner *scanner, size_t at) {
    const char *line = current_line(scanner), *rest = line + at + 1;
    size_t length = strcspn(line, "\n"), offset = 0;
    if ((at && !strchr(PUNCTUATION, line[at - 1])) || !strchr(PUNCTUATION, *rest))
        return false;
    Survey whole = survey(line, length), after = survey(rest, length - at - 1);
    bool leads = whole.width == after.width + 1, ends = !after.numbers && !after.letters && !(after.seen & 1);
    bool in_narrow_grid = strchr(",;", *rest) || (scanner->last_width == 2 && scanner->next.link < LINK_GAP);
    if (after.words || (leads && (ends || (whole.width < 3 && !in_narrow_grid))) || (whole.repeats && !ends))
        return false;
    bool is_line = whole.width == SHORTEST_LINE || whole.width == 16 || whole.width == 25;
    if (*rest == '/' || (!(whole.seen & 1) && (is_line || memchr(line, '/', length))))
        return true;
    if (whole.width == scanner->last_width && scanner->next.link < (leads ? LINK_GAP : LINK_BOUNDARY))
        return true;
    Survey next = survey_next(scanner, &offset);
    bool both_lead =
        leads && current_line(scanner)[offset + strspn(current_line(scanner) + offset, " ")] == '#';
    return whole.width > 1 && next.width == whole.width && !(next.seen & whole.seen) && !both_lead;
}

/* Such as #N/A or #REF!, which would pass for a comment and hide its row. */
static bool is_spreadsheet_error(const char *text) {
    size_t capitals = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return capitals && strchr("/!?", text[1 + capitals]) && capitals <= strlen("VALUE");
}

/* A label beside a row of numbers can be given to its board only if the row is the first. */
static void take_side_label(Scanner *scanner, size_t at, unsigned role) {
    const char *line = current_line(scanner);
    bool is_first = scanner->next.link >= LINK_GAP || strcspn(line, "[(/") < at || !survey(line, at).width ||
                    survey(line, at).run >= SHORTEST_LINE;
    if (is_first)
        set_role(scanner, role);
    else if (role & GOAL && !(role & ANSWER))
        fail_scanning(scanner, TILESOLVE_BAD_INPUT,
                      "put this goal's label above its board, not beside a row");
}

/* A comment such as "# goal" labels the board below it, or the one beside it. */
static void erase_comment(Scanner *scanner, size_t at, size_t length) {
    char *text = current_line(scanner) + at;
    Survey found = survey(text, length);
    if (!scanner->depth && is_plain_label(found.role) && found.numbers < 2)
        take_side_label(scanner, at, found.role);
    else if (!scanner->depth && strspn(current_line(scanner), SPACES) == at && !found.numbers &&
             found.role & (START | GOAL))
        take_hint(scanner, &found);
    else if (found.role & GOAL && found.numbers > 2)
        note_skipped(scanner, NOTE_GOAL, text, length);
    erase(current_line(scanner) + at, length);
}

/* Words in parentheses after a board or a label, such as "(12 moves)" or "(0 is the blank)". */
static void erase_parenthesis(Scanner *scanner, size_t at) {
    const char *text = current_line(scanner) + at;
    size_t length = 2 + strcspn(text + 1, "()[,/\"'\n");
    if (scanner->depth || at < 2 || text[-1] != ' ' || strchr("=,;([{", text[-2]) || text[length - 1] != ')')
        return;
    Survey found = survey(text, length);
    if (!found.words || found.run > 1 || (found.blanks && text[-2] == ':'))
        return;
    if (!is_plain_label(found.role) || !(found.role & (START | GOAL)))
        note_skipped(scanner, NOTE_TEXT, text, length);
    erase_comment(scanner, at, length);
}

/* In a string of digits such as 1234#6758. */
static bool is_hash_digit(const char *line, size_t at) {
    size_t cells = at < 16 ? strspn(line, "123456789abcdef#") : 0;
    return (cells == SHORTEST_LINE || cells == 16) && line[cells] == '\n' && memchr(line, '1', cells);
}

/* Straight after a tile, the slash ends a row and the star is the blank. */
static bool opens_block(const char *line, size_t at) {
    return line[at] == '/' && line[at + 1] == '*' && !(at && is_digit(line[at - 1]));
}

static bool opens_string(const char *line, size_t at) {
    return line[at] == '"' || (line[at] == '\'' && at && !is_letter(line[at - 1]));
}

void erase_comments(Scanner *scanner) {
    char *line = current_line(scanner), quote = '\0';
    bool has_strings = line[strcspn(line, ":\n")] == ':', hashes_are_cells = false;
    for (size_t at = 0; (line = current_line(scanner))[at] != '\n'; at++) {
        char *text = line + at;
        bool is_comment = (text[0] == '/' && text[1] == '/') || (*text == '%' && !at);
        if (scanner->in_comment) {
            scanner->in_comment = text[0] != '*' || text[1] != '/';
            erase(text, scanner->in_comment ? 1 : 2);
        } else if (quote || (has_strings && opens_string(line, at))) {
            quote = !quote ? *text : *text == quote ? '\0' : quote;
        } else if (opens_block(line, at)) {
            scanner->in_comment = true;
            erase(text, 2);
        } else if (*text == '(') {
            erase_parenthesis(scanner, at);
        } else if (*text == '#' && is_hash_digit(line, at)) {
            *text = '_';
        } else if (*text == '#' && !hashes_are_cells && !is_spreadsheet_error(text)) {
            hashes_are_cells = is_hash_cell(scanner, at);
            is_comment = !hashes_are_cells;
        }
        if (is_comment && !quote && !scanner->in_comment)
            erase_comment(scanner, at, strcspn(current_line(scanner) + at, "\n"));
    }
}
