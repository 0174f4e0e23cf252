/* Records that hold boards among other things: JSON objects, and the lines of a table. */
#include "text/json.h"
#include "text/rows.h"

enum { FEWEST_CELLS = 4, SHORTEST_BOARD = 7, UNMARKED_CELLS = 9 };

static bool holds_board(const Survey *value) {
    return value->run >= FEWEST_CELLS || (value->width >= FEWEST_CELLS && value->blanks && !value->numbers);
}

/* Whether the numbers from 1 to `last` are all there. */
static bool has_tiles(const Survey *found, int last) {
    uint64_t tiles = (UINT64_C(2) << last) - 2;
    return (found->seen & tiles) == tiles;
}

/* Keys say "rows" and "columns" in more ways than prose does. */
static unsigned role_of_key(const Member *member) {
    if (is_among(member->key, member->key_length, "n_rows num_rows numrows rowcount row_count"))
        return ROWS;
    if (is_among(member->key, member->key_length,
                 "w n_col* num_col* numcol* colcount col_count columncount column_count"))
        return COLS;
    return role_of(member->key, member->key_length);
}

/* Whether a member is a board, a row of one, or holds some. */
static bool is_kept(const Scanner *scanner, const Member *member, unsigned role, const Survey *found) {
    const char *value = member->value;
    if (*value != '"' && (found->depth || memchr(value, '{', member->end - value)))
        return !(role & ANSWER);
    bool are_figures =
        role == OTHER && !scanner->merging && found->numbers == found->width && !has_tiles(found, 1);
    if (!found->blanks && (role & ANSWER || are_figures))
        return false;
    bool is_row =
        *value == '[' && !found->words && (found->run > 2 || (found->run && !(role & ~(FILLER | START))));
    return is_row || holds_board(found);
}

static void clean_member(const Member *member, void *context) {
    Scanner *scanner = context;
    char *value = member->value;
    for (char *escape = value; (escape = memchr(escape, '\\', member->end - escape)); escape++) {
        escape[0] = escape[1] == 'n' && escape[2] != '"' ? '/' : ' ';
        escape[1] = escape[1] == '/' ? '/' : ' ';
    }
    unsigned role = role_of_key(member);
    Survey found = survey(value, member->end - value);
    bool is_size = role & (ROWS | COLS | SIZE);
    if (role == SIZE && *value == '{' && !memchr(value + 1, '{', member->end - value - 1)) {
        visit_members(&scanner->source, value - current_line(scanner), clean_member, scanner);
    } else if (is_kept(scanner, member, role, &found)) {
        scanner->saw_goal |= role & GOAL;
        for (char *letter = member->key; letter < member->key + member->key_length; letter++)
            *letter = (is_size || strchr(PUNCTUATION "#\\", *letter)) && *letter != '\n' ? '_' : *letter;
        return;
    } else {
        set_size(scanner, role, found.values);
    }
    if (*value == '"' && !(found.role & (OTHER | WEAK)) &&
        is_among(member->key, member->key_length, "name label type kind title id"))
        set_role(scanner, found.role);
    if (!is_size && (*value == '[' || (*value == '"' && role & (GOAL | ANSWER))))
        note_skipped(scanner, role & GOAL ? NOTE_GOAL : NOTE_VALUES, member->key, member->key_length);
    char *first = member->key - (member->key[-1] == '"');
    erase(first, member->end - first);
}

bool clean_object(Scanner *scanner, size_t offset) {
    const char *next = NULL;
    for (size_t at = offset + 1; at < offset + TILESOLVE_MAX_LINE; at++)
        if (!(next = source_peek(&scanner->source, at, false)) || !strchr(SPACES "\n", *next))
            break;
    if (!next || !(*next == '"' || *next == '\'' || is_letter(*next)))
        return false;
    bool has_key = next[strcspn(next, ":,\n")] == ':';
    return has_key && visit_members(&scanner->source, offset, clean_member, scanner);
}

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
    return holds_board(found) && (marked || found->run >= UNMARKED_CELLS);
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
    return cells >= UNMARKED_CELLS - 1 && later_notes;
}

bool clean_table_line(Scanner *scanner, char *line) {
    size_t length = scanner->line_end, word = 0, longest = 0;
    for (size_t i = 0; i < length; i++) {
        word = line[i] == ' ' || line[i] == '/' ? 0 : word + 1;
        longest = MAX(longest, word);
    }
    bool has_digit_string = longest >= UNMARKED_CELLS && !(role_of(line, length) & (START | GOAL)) &&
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
