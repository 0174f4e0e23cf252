/* Exit statuses, and everything that goes to standard error. */
#ifndef CLI_SUPPORT_MESSAGES_H
#define CLI_SUPPORT_MESSAGES_H

#include <stdio.h>

#include "tilesolve.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1, /* an unsolvable board, or a failed check */
    STATUS_BAD_INPUT = 2,
    STATUS_UNPROVED = 3,
    STATUS_INTERRUPTED = 130
} Status;

/* The status of a run in which both happened. */
Status worse_status(Status first, Status second);

/* Whether a batch ends here. */
static inline bool is_fatal(Status status) {
    return status == STATUS_BAD_INPUT || status == STATUS_INTERRUPTED;
}

/* For text that the user supplied: control characters, and bytes that are not UTF-8, are written as \x1b. */
void print_escaped_text(FILE *out, const char *text);

/* Each prints an escaped line, and returns STATUS_BAD_INPUT. `source` may be NULL, and `line` 0. */
__attribute__((format(printf, 1, 2))) Status complain(const char *format, ...);
__attribute__((format(printf, 3, 4))) Status complain_at(const char *source, uint64_t line,
                                                         const char *format, ...);
static inline Status complain_no_memory(void) {
    complain("out of memory");
    return STATUS_BAD_INPUT;
}

/* Fills in the error, and returns its code. */
__attribute__((format(printf, 3, 4))) tilesolve_code make_error(tilesolve_error *error, tilesolve_code code,
                                                                const char *format, ...);

/* Says nothing, and returns STATUS_INTERRUPTED, if the failure came from Ctrl-C. */
Status report_error(const char *source, uint64_t line, const tilesolve_error *error);

/* A tilesolve_progress_fn. It prints warnings, and on a terminal keeps one line of progress up to date. The
 * context is the name of what `length` counts, or NULL to show warnings only. */
void show_progress(const tilesolve_progress *progress, void *context);
void clear_progress(void);

/* Flushes standard output, and complains if anything written to it was lost. */
Status flush_output(void);

static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
