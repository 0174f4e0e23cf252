/* Filling in the caller's tilesolve_error. Each function returns the code, so a failure is one statement. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "tilesolve.h"

/* `error` may be NULL. */
__attribute__((format(printf, 4, 5))) void describe_error(tilesolve_error *error, tilesolve_code code,
                                                          int cell, const char *format, ...);

/* Macros, so that static analysis sees which code comes back. */
#define fail_with(error, code, ...) (describe_error(error, code, -1, __VA_ARGS__), (code))
#define fail_at_cell(error, cell, ...)                                                                       \
    (describe_error(error, TILESOLVE_BAD_INPUT, cell, __VA_ARGS__), TILESOLVE_BAD_INPUT)
#define fail_no_memory(error) fail_with(error, TILESOLVE_NO_MEMORY, "out of memory")

#endif
