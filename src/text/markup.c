#include "text/markup.h"

#include <string.h>

#include "text/source.h"

/* Such as #N/A or #REF!, which would pass for a comment and hide its row. */
static bool is_spreadsheet_error(const char *text) {
    size_t capitals = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return capitals && text[1 + capitals] && strchr("/!?", text[1 + capitals]) && capitals <= strlen("VALUE");
}

void erase_comments(char *line, bool *in_comment) {
    if (line[0] == '%')
        line[0] = '\0';
    bool in_json = line[strspn(line, " \t")] == '{' || strstr(line, "\":"), in_string = false;
    for (char *text = line; *text; text++) {
        in_string ^= in_json && !*in_comment && *text == '"';
        if (in_string)
            continue;
        bool opens = !*in_comment && text[0] == '/' && text[1] == '*';
        bool closes = *in_comment && text[0] == '*' && text[1] == '/';
        /* Straight after a tile, the slash ends a row and the star is the blank. */
        if (opens && text > line && is_digit(text[-1]))
            continue;
        if (opens || closes) {
            *in_comment = opens;
            text[0] = text[1] = ' ';
        } else if (*in_comment) {
            *text = ' ';
        } else if ((*text == '#' && !is_spreadsheet_error(text)) || (text[0] == '/' && text[1] == '/')) {
            *text = '\0';
            return;
        }
    }
}

/* In the merge game, a row of dashes with spaces between is a row of empty cells. */
bool is_rule(tilesolve_game game, const char *text) {
    if (text[strspn(text, SPACES "-+=_~*:|,;")])
        return false;
    if (game == TILESOLVE_GAME_MERGE)
        return strpbrk(text, "+=~:") || strstr(text, "---") || strstr(text, "___");
    const char *mark = strpbrk(text, "-+=_~*");
    return mark && strpbrk(mark + 1, "-+=_~*");
}

bool semicolons_end_rows(const char *text) {
    size_t label = strcspn(text, ":=;");
    if (!strchr(text, ';'))
        return false;
    text += text[label] == ';' ? 0 : label + 1;
    text += strspn(text, SPACES "[({");
    text += strcspn(text, PUNCTUATION);
    text += strspn(text, SPACES ",");
    return *text != ';';
}

void erase_outer_bars(char *text) {
    char *first = text + strspn(text, SPACES), *last = strrchr(text, '|');
    if (*first != '|')
        return;
    *first = ' ';
    if (!last[1 + strspn(last + 1, SPACES ",;")])
        *last = '\0';
}
