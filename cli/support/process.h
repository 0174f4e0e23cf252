/* The process's surroundings: signals, the clock, threads, and the terminal that it may be writing to. All
 * of the command that knows the operating system is in posix/ and windows/. */
#ifndef CLI_SUPPORT_PROCESS_H
#define CLI_SUPPORT_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Has the standard streams carry UTF-8 and plain newlines, and makes each message one write, which cannot be
 * mixed with another program's. Comes before any other use of them. */
void prepare_streams(void);

/* From here on, Ctrl-C only makes was_interrupted true, and a write past a limit on file size only fails. */
void catch_interrupts(void);

/* A tilesolve_stop_fn; it ignores its context. */
bool was_interrupted(void *context);

double now_seconds(void);

/* A seed that differs from run to run. */
uint64_t random_seed(void);

enum { MOST_WORKERS = 64 };

/* Calls `work` with each of `count` items of `size` bytes, the first on this thread and the others on threads
 * of their own, and waits for them. An item whose thread cannot start is left out. */
void run_in_parallel(void *(*work)(void *item), void *items, size_t size, int count);

typedef struct {
    int rows, cols;
} Size;

/* 24x80 if the stream is no terminal. */
Size screen_size(FILE *stream);

bool is_terminal(FILE *stream);

/* The same for standard output, as it was when first asked. */
bool output_is_terminal(void);

/* False for TERM=dumb. */
bool terminal_takes_escapes(void);

/* The columns that UTF-8 text fills on a terminal. */
int text_columns(const char *text);

/* The same by the system's own tables, or -1 if they do not say. */
int wide_text_columns(const char *text);

/* The escape sequence if standard output is a terminal that wants colour, and otherwise "". */
const char *styled(const char *sequence);

#define BOLD styled("\033[1m")
#define FAINT styled("\033[2m")
#define RED styled("\033[31m")
#define GREEN styled("\033[32m")
#define YELLOW styled("\033[33m")
#define PLAIN styled("\033[0m")

#endif
