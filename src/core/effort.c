#include "core/effort.h"

#include <stdarg.h>
#include <stdio.h>

#include "os/clock.h"

Effort effort_begin(const Settings *settings, double seconds) {
    double now = clock_seconds();
    return (Effort){.settings = settings, .start = now, .deadline = now + seconds};
}

bool effort_spent(Effort *effort) {
    const Settings *settings = effort->settings;
    if (!effort->interrupted && settings->stop)
        effort->interrupted = settings->stop(settings->stop_context);
    return effort->interrupted || effort_seconds_left(effort) <= 0;
}

double effort_seconds_left(const Effort *effort) {
    return effort->deadline - clock_seconds();
}

double effort_search_seconds(const Effort *effort) {
    return clock_seconds() - effort->start - effort->build_seconds;
}

void effort_report(const Effort *effort, const tilesolve_progress *progress) {
    if (effort->settings->progress)
        effort->settings->progress(progress, effort->settings->progress_context);
}

void effort_warn(const Effort *effort, const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    effort_report(effort, &(tilesolve_progress){.event = TILESOLVE_WARNING, .message = message});
}
