/* The full screen and single keys, for show and play. The terminal is put back on every way out, and while
 * the process is suspended. One that takes no escape codes gets each frame below the last. */
#ifndef CLI_SUPPORT_TERMINAL_H
#define CLI_SUPPORT_TERMINAL_H

#include "support/process.h"

/* Any other key is its lower-case character. The arrows are in the order of "UDLR". */
enum { KEY_UP = 256, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_HOME, KEY_END, KEY_TIMEOUT, KEY_REDRAW, KEY_QUIT };

/* False if there is no terminal to draw on and read from. */
bool terminal_enter(void);
void terminal_leave(void);

/* Clears the screen, and returns its size. */
Size terminal_begin_frame(void);

/* Shows the frame, and waits for a key until the deadline, which is on now_seconds() and may be INFINITY. */
int terminal_read_key(double deadline);

#endif
