/* Lines of a table that hold boards among other columns. Only the boards are left. */
#include "text/rows.h"

enum { SHORTEST_BOARD = 7 }; /* in characters */

/* Up to the separator, or the end of the line, outside quotes and brackets. */
static size_t field_length(const char *text, char separator) {
    size_t length = 0;
    bool quoted = false;
    for (int depth = 0; text[length] != '\n' && (quoted || depth > 0 || text[length] != separator);
         length++) {
        char mark = text[length];
        quoted ^= mark == '"';
        depth += (mark == '[' || mark == '(' || mark == '{') - (mark == ']' || mark == ')' || mark == '}');
    }
    return length;
}

void read_headings(Scanner *scanner, const char *line) {
    const char *separator = strpbrk(line, ",;|\t\n");
    for (int column = 1; *separator != '\n'; column++) {
        size_t length = field_length(line, *separator);
        unsigned role = role_of(line, length);
        if (role & GOAL && !(role & (ANSWER | START)))
            scanner->goal_column = column;
        scanner->length_last = role & ANSWER;
        if (line[length] == '\n')
            return;
        line += length + 1;
    }
}

/* A few cells with only spaces between could as well be one row of a board. */
static bool is_board_field(const Scanner *scanner, const char *text, size_t length, const Survey *found) {
    bool headed = (scanner->goal_column || scanner->length_last) && found->blanks &&
                  (has_tiles(found, 3) || found->repeats || !found->numbers);
    bool marked = strcspn(text, "/\"[(\n") < length || headed;
    return holds_board(found) && (marked || found->run >= SHORTEST_LINE);
}

/* With `cleaning`, erases the other fields. Otherwise says whether there are both boards and other fields. */
static bool visit_fields(Scanner *scanner, char *text, char separator, bool cleaning) {
    int boards = 0, others = 0, column = 1;
    for (bool more = true; more; column++) {
        size_t length = field_length(text, separator);
        more = text[length] != '\n';
        Survey found = length < SHORTEST_BOARD ? (Survey){.width = strspn(text, SPACES "\"") < length}
                                               : survey(text, length);
        bool is_board =
            is_board_field(scanner, text, length, &found) && (separator != ' ' || found.width == 1);
        if (found.depth ||
            (!is_board && found.width > 2 && (!(found.words || found.letters) || separator == ' ')))
            return false;
        boards += is_board;
        others += !is_board && found.width;
        if (cleaning && !is_board && found.width) {
            note_skipped(scanner, NOTE_VALUES, text, length);
            erase(text, length);
        }
        if (cleaning && is_board && column == scanner->goal_column) {
            scanner->saw_goal = true;
            if (column == 1)
                set_role(scanner, GOAL);
            else
                text[-1] = GOAL_COLUMN;
        }
        if (cleaning && more)
            text[length] = BOARD_COLUMN;
        text += length + 1;
    }
    return boards && (others || (boards > 1 && (scanner->goal_column || separator == ' ')));
}

/* Beside a board that has a cell a field, a note must count as one value, whatever numbers it holds. With
 * `cutting`, leaves only each note's first word. Otherwise says whether the line is of that kind. */
static bool cut_notes(Scanner *scanner, char *text, char separator, bool cutting) {
    int cells = 0, later_notes = 0;
    for (bool first = true, more = true; more; first = false) {
        size_t length = field_length(text, separator), margin = MIN(strspn(text, " \""), length);
        size_t word = MIN(word_length(text + margin), length - margin);
        Survey found = survey(text, length);
        bool is_note =
            found.words && is_letter(text[margin]) && found.width > 1 && !found.colon && !found.depth;
        cells += found.width == 1 && found.numbers;
        later_notes += is_note && !first;
        if (cutting && is_note) {
            note_skipped(scanner, NOTE_VALUES, text, length);
            erase(text, margin);
            erase(text + margin + word, length - margin - word);
        }
        more = text[length] != '\n';
        text += length + 1;
    }
    return cells >= SHORTEST_LINE - 1 && later_notes;
}

bool clean_table_line(Scanner *scanner, char *line) {
    size_t length = scanner->line_end, word = 0, longest = 0;
    for (size_t i = 0; i < length; i++) {
        word = line[i] == ' ' || line[i] == '/' ? 0 : word + 1;
        longest = MAX(longest, word);
    }
    bool has_digit_string = longest >= SHORTEST_LINE && !(role_of(line, length) & (START | GOAL)) &&
                            strcspn(line, ":=\n") == length;
    for (const char *separator = "\t|;, "; *separator && (*separator != ' ' || has_digit_string);
         separator++) {
        if (!memchr(line, *separator, length))
            continue;
        unsigned role = role_of(line, field_length(line, *separator));
        bool is_labelled = role & (START | GOAL) && !(role & ~(START | GOAL | FILLER)) &&
                           field_length(line, *separator) <= strcspn(line, DIGITS);
        if (is_labelled)
            return false;
        if (*separator != ' ' && cut_notes(scanner, line, *separator, false))
            cut_notes(scanner, line, *separator, true);
        if (!visit_fields(scanner, line, *separator, false))
            continue;
        scanner->next.record++;
        scanner->next.link = LINK_BOUNDARY;
        scanner->next.role = 0;

        return visit_fields(scanner, line, *separator, true);
    }
    return false;
}
