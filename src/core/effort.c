#include "core/effort.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/numbers.h"
#include "os/clock.h"

Effort effort_begin(const Settings *settings, double seconds) {
    Effort effort = {.settings = settings};
    effort.start = effort_now(&effort);
    effort.deadline = effort.start + seconds;
    return effort;
}

Effort effort_child(Effort *parent, double seconds) {
    Effort child = *parent;
    double deadline = effort_now(parent) + seconds;
    child.parent = parent;
    child.deadline = MIN(deadline, parent->deadline);
    return child;
}

double effort_now(const Effort *effort) {
    const Settings *settings = effort->settings;
    return settings->clock ? settings->clock(settings->clock_context) : clock_seconds();
}

void effort_add_build_seconds(Effort *effort, double seconds) {
    for (; effort; effort = effort->parent)
        effort->build_seconds += seconds;
}

bool effort_spent(Effort *effort) {
    const Settings *settings = effort->settings;
    if (!effort->interrupted && settings->stop && settings->stop(settings->stop_context))
        for (Effort *budget = effort; budget; budget = budget->parent)
            budget->interrupted = true;
    return effort->interrupted || effort_seconds_left(effort) <= 0;
}

double effort_seconds_left(const Effort *effort) {
    return effort->deadline - effort_now(effort);
}

double effort_search_seconds(const Effort *effort) {
    return effort_now(effort) - effort->start - effort->build_seconds;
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
