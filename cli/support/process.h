/* The process's surroundings: Ctrl-C, the clock, and the terminal that it may be writing to. */
#ifndef CLI_SUPPORT_PROCESS_H
#define CLI_SUPPORT_PROCESS_H

#include <stdbool.h>

/* From here on, Ctrl-C only makes was_interrupted true. */
void catch_interrupts(void);

/* A tilesolve_stop_fn; it ignores its context. */
bool was_interrupted(void *context);

double now_seconds(void);

/* The cores that this process may use. */
int usable_cores(void);

typedef struct {
    int rows, cols;
} Size;

/* 24x80 if the descriptor is no terminal. */
Size screen_size(int descriptor);

bool output_is_terminal(void);

/* The escape sequence if standard output is a terminal that wants colour, and otherwise "". */
const char *styled(const char *sequence);

#define BOLD styled("\033[1m")
#define FAINT styled("\033[2m")
#define RED styled("\033[31m")
#define GREEN styled("\033[32m")
#define YELLOW styled("\033[33m")
#define PLAIN styled("\033[0m")

#endif
