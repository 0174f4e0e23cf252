/* The full screen and single keys, for show and play. The terminal is put back on every way out, and while
 * the process is suspended. One that takes no escape codes gets each frame below the last. */
#ifndef CLI_SUPPORT_TERMINAL_H
#define CLI_SUPPORT_TERMINAL_H

#include "support/console.h"
#include "support/process.h"

/* False if there is no terminal to draw on and read from. */
bool terminal_enter(void);
void terminal_leave(void);

/* Clears the screen, and returns its size. */
Size terminal_begin_frame(void);

/* Shows the frame, and waits for a key until the deadline, which is on now_seconds() and may be INFINITY.
 * A key that has no name is its lower-case character. */
int terminal_read_key(double deadline);

#endif
