#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void describe_error(tilesolve_error *error, tilesolve_code code, int cell, const char *format, ...) {
    if (!error)
        return;
    error->code = code;
    error->cell = cell;
    error->line = 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}
