#include "support/terminal.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

/* The rest of an escape sequence comes within this time, or the key was Escape itself. */
enum { SEQUENCE_MILLISECONDS = 50, POLL_MILLISECONDS = 100, ESCAPE = 27 };

bool terminal_enter(void) {
    fflush(stdout);
    return output_is_terminal() && console_enter();
}

void terminal_leave(void) {
    if (!terminal_takes_escapes())
        putchar('\n');
    fflush(stdout);
    console_leave();
}

Size terminal_begin_frame(void) {
    fputs(terminal_takes_escapes() ? "\033[H\033[J" : "\n\n", stdout);
    return screen_size(stdout);
}

static int read_sequence(void) {
    static const char finals[] = "ABDCHF";
    int byte = console_read(SEQUENCE_MILLISECONDS), parameter = 0;
    if (byte != '[' && byte != 'O')
        return byte == KEY_TIMEOUT ? KEY_QUIT : KEY_REDRAW;
    while ((byte = console_read(SEQUENCE_MILLISECONDS)) >= '0' && byte <= '?')
        parameter = parameter ? -1 : byte;
    if (byte == '~' && (parameter == '1' || parameter == '4'))
        return parameter == '1' ? KEY_HOME : KEY_END;
    const char *final = byte > 0 && byte < KEY_UP ? strchr(finals, byte) : NULL;
    return final ? KEY_UP + (int)(final - finals) : KEY_REDRAW;
}

int terminal_read_key(double deadline) {
    fflush(stdout);
    while (!was_interrupted(NULL)) {
        double milliseconds = fmax(ceil(1000 * (deadline - now_seconds())), 0);
        int key = console_read((int)fmin(milliseconds, POLL_MILLISECONDS));
        if (key == ESCAPE)
            return read_sequence();
        if (key < KEY_UP)
            return key == CONTROL_D || tolower(key) == 'q' ? KEY_QUIT : tolower(key);
        if (key != KEY_TIMEOUT || now_seconds() >= deadline)
            return key;
    }
    return KEY_QUIT;
}
