/* JSON objects that hold boards among other things. Only the boards and their keys are left. */
#include "text/json.h"
#include "text/rows.h"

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
