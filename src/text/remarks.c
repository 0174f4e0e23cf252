/* Lines of text among the boards: titles, labels and remarks. Those that are passed over get a note. */
#include "text/rows.h"

enum { MOST_REMARKS = 100, MOST_TITLE_NUMBERS = 3 };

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
    bool are_moves = found->words || line[strspn(line, SPACES ",;udlrUDLR")] == '\n';
    bool is_list = line[strcspn(line, "/[(\n")] != '\n';
    bool continues_board = scanner->after_names || found->width == scanner->last_width;
    if (found->letters + found->words < found->width || found->width < 2 || is_list || continues_board)
        return false;
    Survey next = survey_next(scanner, &(size_t){0});
    if (next.letters)
        return false;
    bool over_numbers =
        next.numbers > 1 || (next.numbers && next.width + 1 == found->width && next.width > 1);
    return over_numbers ? !may_be_hex : are_moves && !next.blanks;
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
    bool hints_goal = (is_sentence || (is_label && role & ANSWER)) && role & GOAL;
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

/* A sentence in a comment may name a start or a goal, as one in a remark may. */
void take_hint(Scanner *scanner, const Survey *comment) {
    if ((comment->role & (START | GOAL)) != (START | GOAL) &&
        (!(comment->role & WEAK) || comment->role & START))
        take_role(scanner, comment, 0, false, true);
    if (comment->role & GOAL && !(comment->role & WEAK) && !scanner->next.role && scanner->last_width)
        note_skipped(scanner, NOTE_GOAL, current_line(scanner), scanner->line_end);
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
    scanner->under_answer = role & ANSWER && scanner->last_width && !found->numbers;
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

bool skip_remark(Scanner *scanner) {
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

/* A board's number, such as "1." or "2)"; a length under its label; the merge game's name; or the budget of
 * moves that heads the DevQuiz file. */
static bool is_numeric_title(Scanner *scanner) {
    const char *line = current_line(scanner), *mark = line + strspn(line, DIGITS);
    if (mark > line && strchr(".)", *mark) && mark[1 + strspn(mark + 1, SPACES)] == '\n')
        return survey_next(scanner, &(size_t){0}).run > 1;
    if (scanner->last_width && !scanner->under_answer)
        return false;
    Survey found = survey(line, scanner->line_end);
    if (scanner->last_width)
        return found.width == 1 && found.run == 1 && mark - line < 4 &&
               survey_next(scanner, &(size_t){0}).run < 2;
    if (scanner->merging)
        return found.width == 1 && found.values[0] == 2048 && strcspn(line, ",;|\t") > scanner->line_end &&
               survey_next(scanner, &(size_t){0}).run != 1;
    return found.numbers == 4 && found.width == 4 && MIN(found.values[0], found.values[1]) > 10000;
}

bool skip_numeric_title(Scanner *scanner) {
    if (!is_numeric_title(scanner))
        return false;
    note_skipped(scanner, NOTE_TEXT, current_line(scanner), scanner->line_end);
    scanner->next.link = MAX(scanner->next.link, LINK_GAP);
    return true;
}
