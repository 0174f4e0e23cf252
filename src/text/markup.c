/* What a line has besides cells: comments, rules, titles and remarks. Text that is passed over gets a note.
 */
#include <stdarg.h>
#include <stdio.h>

#include "text/rows.h"

enum { MOST_REMARKS = 100, MOST_TITLE_NUMBERS = 3, HEX_SIDE = 4, SHORTEST_LINE = 9 };

void give_note(Scanner *scanner, NoteKind kind, uint64_t line, const char *format, ...) {
    if (!scanner->note || scanner->notes_given & 1U << kind)
        return;
    scanner->notes_given |= 1U << kind;
    char message[sizeof scanner->source.failure.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    scanner->note(line, message, scanner->note_context);
}

void note_skipped_at(Scanner *scanner, NoteKind kind, uint64_t line, const char *text, size_t length) {
    if (scanner->notes_given & 1U << kind)
        return;
    size_t margin = strspn(text, SPACES);
    Token excerpt;
    length = MIN(length, strcspn(text, "\n"));
    make_token(&excerpt, text + margin, MAX(length, margin) - margin);
    give_note(scanner, kind, line, "'%s' is passed over%s", excerpt.text,
              kind == NOTE_GOAL ? ": it is not read as a goal" : ", as is anything more of its kind");
}

void note_skipped(Scanner *scanner, NoteKind kind, const char *text, size_t length) {
    note_skipped_at(scanner, kind, scanner->source.line, text, length);
}

void erase(char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        text[i] = text[i] == '\n' ? '\n' : ' ';
}

void set_role(Scanner *scanner, unsigned role) {
    if (role & ANSWER || !(role & (START | GOAL)))
        return;
    scanner->next.role = role & (START | GOAL);
    scanner->next.link = LINK_BOUNDARY;
    scanner->saw_goal |= role & GOAL;
    scanner->awaits_goal = !(role & GOAL);
    scanner->goal_inferred = false;
}

void set_size(Scanner *scanner, unsigned role, const uint32_t values[2]) {
    Shape *shape = &scanner->next.shape;
    if (role & (OTHER | ANSWER) || !role || !values[0] || !(role & (values[1] ? SIZE | ROWS : ROWS | COLS)))
        return;
    scanner->shape_depth = shape->rows || shape->cols ? scanner->shape_depth : scanner->depth;
    if (values[1])
        *shape = (Shape){values[0], values[1]};
    else
        *(role & ROWS ? &shape->rows : &shape->cols) = values[0];
}

/* Surveys the next line after `*offset` that has any words, and moves there. It may move the text. */
static Survey survey_next(Scanner *scanner, size_t *offset) {
    Survey found = {0};
    for (int lines = 0; !found.width && lines < 3; lines++) {
        size_t next = *offset + strcspn(current_line(scanner) + *offset, "\n") + 1;
        const char *line = source_peek(&scanner->source, next, true);
        if (!line)
            break;
        found = survey(line, strcspn(line, "\n"));
        *offset = next;
    }
    return found;
}

static bool is_beside_row(Scanner *scanner, int width) {
    return width == scanner->last_width || width == survey_next(scanner, &(size_t){0}).width;
}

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
    else if (found.role & GOAL && found.numbers > 2)
        note_skipped(scanner, NOTE_GOAL, text, length);
    erase(text, length);
}

/* Words in parentheses after a board or a label, such as "(12 moves)" or "(0 is the blank)". */
static void erase_parenthesis(Scanner *scanner, size_t at) {
    const char *text = current_line(scanner) + at;
    size_t length = 2 + strcspn(text + 1, "()[,/\"'\n");
    if (scanner->depth || at < 2 || text[-1] != ' ' || strchr(":=,;([{", text[-2]) || text[length - 1] != ')')
        return;
    Survey found = survey(text, length);
    if (!found.words || found.run > 1)
        return;
    if (!is_plain_label(found.role) || !(found.role & (START | GOAL)))
        note_skipped(scanner, NOTE_TEXT, text, length);
    erase_comment(scanner, at, length);
}

static void erase_comments(Scanner *scanner) {
    char *line = current_line(scanner), quote = '\0';
    bool has_strings = line[strcspn(line, ":\n")] == ':', hashes_are_cells = false;
    for (size_t at = 0; (line = current_line(scanner))[at] != '\n'; at++) {
        char *text = line + at;
        size_t cells = *text == '#' && at < 16 ? strspn(line, "123456789abcdef#") : 0;
        if ((cells == SHORTEST_LINE || cells == 16) && line[cells] == '\n' && memchr(line, '1', cells))
            *text = '_'; /* the blank in a string of digits */
        if (has_strings && !scanner->in_comment &&
            (quote ? *text == quote : *text == '"' || (*text == '\'' && at && !is_letter(text[-1]))))
            quote = quote ? '\0' : *text;
        /* Straight after a tile, the slash ends a row and the star is the blank. */
        bool opens = !quote && text[0] == '/' && text[1] == '*' && !(at && is_digit(text[-1]));
        if (scanner->in_comment ? text[0] == '*' && text[1] == '/' : opens) {
            scanner->in_comment ^= true;
            erase(text, 2);
        } else if (scanner->in_comment) {
            *text = ' ';
        } else if (!quote && ((text[0] == '/' && text[1] == '/') || (*text == '%' && !at) ||
                              (*text == '#' && !hashes_are_cells && !is_spreadsheet_error(text) &&
                               !(hashes_are_cells = is_hash_cell(scanner, at))))) {
            erase_comment(scanner, at, strcspn(current_line(scanner) + at, "\n"));
        } else if (!quote && *text == '(') {
            erase_parenthesis(scanner, at);
        }
    }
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

/* Names are a board's if they fill one line, or several of one width, and a blank is among them. */
static bool are_names(Scanner *scanner, Survey found, bool is_list) {
    bool follows_its_like = found.words > 1 ? scanner->after_words : scanner->after_names;
    if (follows_its_like && found.width == scanner->last_width && !(found.role & (START | GOAL)))
        return true;
    if (found.blanks && found.width >= HEX_SIDE &&
        (is_list || (!found.numbers && found.width == SHORTEST_LINE)))
        return found.numbers < 2 || found.run < HEX_SIDE;
    size_t offset = 0;
    int lines = 0, blanks = 0;
    for (Survey line = found;
         line.width == found.width && !line.numbers && !line.colon && lines < TILESOLVE_MAX_SIDE; lines++) {
        blanks += line.blanks;
        if (lines && blanks)
            return found.width > 1;
        line = survey_next(scanner, &offset);
    }
    return false;
}

/* Letters alone head the columns or are moves, unless the rows around them have letters too. */
static bool are_stray_letters(Scanner *scanner, const Survey *found) {
    const char *line = current_line(scanner), *first = line + strspn(line, SPACES "|,;\"");
    bool may_be_hex = found->width == HEX_SIDE && (lower_case(*first) != 'a' || found->words);
    if (found->letters + found->words < found->width || found->width < 2 ||
        line[strcspn(line, "/[(\n")] != '\n' || scanner->after_names || found->width == scanner->last_width)
        return false;
    Survey next = survey_next(scanner, &(size_t){0});
    return !next.letters &&
           (next.numbers > 1
                ? !may_be_hex
                : !next.blanks && (found->words || line[strspn(line, SPACES ",;udlrUDLR")] == '\n'));
}

/* Such as "n = 3", or "h = 7, g = 0". */
static bool are_settings(const char *line, const Survey *found) {
    if (found->width < 4)
        return found->run < 2 || (found->numbers == 1 && is_among(line, 1, "n m k"));
    const char *second = line + strcspn(line, ",\n");
    return found->letters * 3 == found->width && is_letter(*line) && *second == ',' && second[1] == ' ' &&
           is_letter(second[2]);
}

/* A line with about a row's worth of tiles is never a remark: it is a row with a mistake. */
static bool is_remark(Scanner *scanner, const Survey *found, bool labelled) {
    if (found->depth > 0)
        return false;
    if (!found->words)
        return labelled ? are_settings(current_line(scanner), found) : are_stray_letters(scanner, found);
    if (found->run > MOST_TITLE_NUMBERS && !(found->role & ANSWER && labelled && !found->blanks))
        return !found->numbers && are_stray_letters(scanner, found);
    if (labelled && found->tail > 1)
        return found->role & (SIZE | ANSWER) || (found->role & ROWS && found->role & COLS);
    if (found->numbers <= found->words || (labelled && found->run < 2))
        return true;
    int next = survey_next(scanner, &(size_t){0}).width;
    return found->width != scanner->last_width && (next < found->numbers || next > found->width);
}

/* Whether a board and then the label of a start come next, as they do under a goal that is written first. */
static bool start_follows(Scanner *scanner) {
    size_t offset = 0;
    for (int rows = 0; rows <= TILESOLVE_MAX_SIDE; rows++) {
        Survey next = survey_next(scanner, &offset);
        if (!next.width || next.role & (START | GOAL))
            return rows && (next.role & (START | GOAL)) == START;
    }
    return false;
}

/* Gives the next board the role that a remark names, if it surely does. `label` is the text before any colon.
 */
static void take_role(Scanner *scanner, const Survey *found, size_t label, bool is_label, bool is_sentence) {
    unsigned role = found->role;
    bool hints_goal = is_sentence && role & GOAL;
    bool names_end = is_solution_label(role) || is_among(current_line(scanner), label, "to");
    scanner->next.role = scanner->goal_inferred ? 0 : scanner->next.role;
    scanner->goal_inferred = false;
    bool may_be_goal =
        !scanner->next.role && !(role & START) && (hints_goal || ((is_sentence || is_label) && names_end));
    if (may_be_goal && (scanner->awaits_goal || (!scanner->last_width && start_follows(scanner)))) {
        set_role(scanner, GOAL);
        scanner->goal_inferred = true;
        give_note(scanner, NOTE_GOAL, scanner->source.line, "a board under this line is taken as the goal");
    } else {
        set_role(scanner, is_label || (is_sentence && !(role & GOAL)) ? role : 0);
    }
    const char *line = current_line(scanner), *first = line + strspn(line, PUNCTUATION);
    scanner->under_both = scanner->next.role == (START | GOAL);
    scanner->next.goal_left = scanner->under_both && role_of(first, word_length(first)) & GOAL;
}

/* Whether the text before a colon or an equals sign is a label, and not tiles before a wall or a size. */
static bool has_label(const char *line, size_t label, unsigned role) {
    if (line[label] == '\n' || strspn(line, SPACES "|,;") >= label)
        return false;
    if (is_digit(*line))
        return role != FILLER && line[label] == ':';
    return line[label] == ':' || role & ~OTHER || strcspn(line, DIGITS) > label;
}

static void pass_over(Scanner *scanner, const Survey *found, size_t label, bool labelled, bool is_empty) {
    const char *line = current_line(scanner);
    size_t length = strcspn(line, "\n");
    unsigned role = found->role;
    bool names_both = role & START && role & GOAL && !(role & OTHER) && !found->numbers;
    bool is_label = !labelled ? is_plain_label(role)
                              : is_empty || names_both ||
                                    line[label + 1 + strspn(line + label + 1, SPACES "*\"',;")] == '\n';
    take_role(scanner, found, label, is_label || names_both, !is_label && !found->numbers && !labelled);
    line = current_line(scanner);
    set_size(scanner, role, found->values);
    if (!labelled)
        read_headings(scanner, line);
    bool is_read =
        scanner->goal_inferred || (is_label && role & (START | GOAL) && !(role & (OTHER | ANSWER)));
    if (!is_read)
        note_skipped(scanner, role & GOAL && !is_label && !scanner->goal_column ? NOTE_GOAL : NOTE_TEXT, line,
                     length);
    if (++scanner->remarks > MOST_REMARKS)
        fail_scanning(scanner, TILESOLVE_TOO_LARGE, "the text is past the limit of %d lines", MOST_REMARKS);
    scanner->next.link = MAX(scanner->next.link, LINK_GAP);
}

static bool skip_remark(Scanner *scanner) {
    const char *line = current_line(scanner);
    size_t length = strcspn(line, "\n"), label = strcspn(line, ":=\n");
    unsigned role = label < length ? role_of(line, label) : 0;
    bool labelled = has_label(line, label, role), is_list = strcspn(line, "/[\n") < length;
    Survey found = survey(line, length);
    Survey value = labelled && role & ~OTHER ? survey(line + label + 1, length - label - 1) : found;
    bool has_board = labelled && role & (START | GOAL) && value.run && !value.words && value.width > 1;
    scanner->named_line = value.words && are_names(scanner, value, is_list);
    if (scanner->named_line || has_board ||
        !is_remark(scanner, &found,
                   labelled && (role & ~OTHER || found.words || found.letters > 1 || found.width < 4)))
        return false;
    pass_over(scanner, &found, label, labelled, !value.words && !value.numbers && !value.letters);
    return true;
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

/* A board's number, such as "1." or "2)"; the merge game's name; or the budget of moves that heads the
 * DevQuiz file. */
static bool is_numeric_title(Scanner *scanner) {
    const char *line = current_line(scanner), *mark = line + strspn(line, DIGITS);
    if (mark > line && strchr(".)", *mark) && mark[1 + strspn(mark + 1, SPACES)] == '\n')
        return survey_next(scanner, &(size_t){0}).run > 1;
    if (scanner->last_width)
        return false;
    Survey found = survey(line, scanner->line_end);
    if (scanner->merging)
        return found.width == 1 && found.values[0] == 2048 && strcspn(line, ",;|\t") > scanner->line_end &&
               survey_next(scanner, &(size_t){0}).run != 1;
    return found.numbers == 4 && found.width == 4 && MIN(found.values[0], found.values[1]) > 10000;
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

bool clean_line(Scanner *scanner) {
    char *line = current_line(scanner);
    bool empty = line[strspn(line, SPACES)] == '\n', plain = line[strspn(line, DIGITS " ,/[]")] == '\n';
    bool outside = !scanner->depth && !scanner->bare;
    if (!plain || scanner->in_comment || memchr(line, '/', scanner->line_end)) {
        if (!plain && refuse_other_forms(scanner, line))
            return false;
        erase_comments(scanner);
        split_marked_cells(current_line(scanner));
    }
    if (outside && !plain) {
        respell_arrows(scanner, current_line(scanner));
        erase_length(scanner, current_line(scanner));
    }
    if (outside)
        unbox_cells(current_line(scanner));
    bool rule = !plain && is_rule(scanner, current_line(scanner));
    line = current_line(scanner);
    bool hollow = line[strspn(line, SPACES ",;|\"")] == '\n';
    bool separated = strcspn(line, ",;|\t\n") < scanner->line_end;
    if (!scanner->depth && (rule || (hollow && !(separated && scanner->merging && outside)))) {
        Link link = rule && scanner->next.link != LINK_RULED ? LINK_RULED : LINK_GAP;
        scanner->next.link = rule || empty || separated ? MAX(scanner->next.link, link) : scanner->next.link;
        return false;
    }
    bool is_object = line[strspn(line, SPACES "[")] == '{' && memchr(line, ':', scanner->line_end);
    if (!outside || hollow || is_object || clean_table_line(scanner, line))
        return true;
    if (is_numeric_title(scanner)) {
        note_skipped(scanner, NOTE_TEXT, current_line(scanner), scanner->line_end);
        scanner->next.link = MAX(scanner->next.link, LINK_GAP);
        return false;
    }
    line = current_line(scanner);
    const char *first = line + strspn(line, SPACES);
    if (!strncmp(first, "->", 2) && scanner->last_width && survey(line, scanner->line_end).width == 1) {
        set_role(scanner, GOAL);
        return false;
    }
    return (plain && word_length(line) < strlen("1/1/2000")) || !skip_remark(scanner);
}
