#include "support/process.h"

#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

static atomic_bool interrupted;

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = true;
}

void catch_interrupts(void) {
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART}, NULL);
}

bool was_interrupted(void *context) {
    (void)context;
    return interrupted;
}

double now_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int usable_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Size screen_size(int descriptor) {
    struct winsize size;
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_col)
        return (Size){24, 80};
    return (Size){size.ws_row, size.ws_col};
}

bool output_is_terminal(void) {
    static atomic_int known = -1;
    if (known < 0)
        known = isatty(STDOUT_FILENO);
    return known;
}

const char *styled(const char *sequence) {
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool refused = (no_colour && *no_colour) || (terminal && strcmp(terminal, "dumb") == 0);
    return output_is_terminal() && !refused ? sequence : "";
}
