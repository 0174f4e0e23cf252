/* What each system does for terminal.c: keys as they are pressed, and a screen of the program's own. */
#ifndef CLI_SUPPORT_CONSOLE_H
#define CLI_SUPPORT_CONSOLE_H

#include <stdbool.h>

/* The other screen, no cursor and no wrapping; and back. */
#define ENTER_SCREEN "\033[?1049h\033[?25l\033[?7l"
#define LEAVE_SCREEN "\033[0m\033[?7h\033[?25h\033[?1049l"

/* The arrows are in the order of "UDLR". */
enum { KEY_UP = 256, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_HOME, KEY_END, KEY_TIMEOUT, KEY_REDRAW, KEY_QUIT };
enum { CONTROL_D = 4 };

/* False if there is no keyboard. */
bool console_enter(void);
void console_leave(void);

/* Waits up to this long, and returns a byte or one of the keys above. A keyboard that has gone away reads as
 * Ctrl-D. */
int console_read(int milliseconds);

#endif
