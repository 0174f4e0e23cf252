#include "support/process.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

bool output_is_terminal(void) {
    static atomic_int known = -1;
    if (known < 0)
        known = is_terminal(stdout);
    return known;
}

bool terminal_takes_escapes(void) {
    const char *terminal = getenv("TERM");
    return !terminal || strcmp(terminal, "dumb") != 0;
}

int text_columns(const char *text) {
    int ascii = 0;
    while (text[ascii] && !(text[ascii] & 0x80))
        ascii++;
    int columns = text[ascii] ? wide_text_columns(text) : ascii;
    return columns < 0 ? (int)strlen(text) : columns;
}

const char *styled(const char *sequence) {
    if (!output_is_terminal())
        return "";
    const char *no_colour = getenv("NO_COLOR");
    return terminal_takes_escapes() && !(no_colour && *no_colour) ? sequence : "";
}
