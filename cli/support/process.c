#include "support/process.h"

#include <locale.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

static atomic_bool interrupted;

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = true;
}

void catch_interrupts(void) {
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt, .sa_flags = SA_RESTART}, NULL);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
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

uint64_t random_seed(void) {
    uint64_t seed;
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uint64_t)time(NULL) << 20 ^ (uint64_t)getpid();
}

int usable_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void run_in_parallel(void *(*work)(void *item), void *items, size_t size, int count) {
    pthread_t threads[MOST_WORKERS];
    int started = 1;
    while (started < count &&
           pthread_create(&threads[started], NULL, work, (char *)items + started * size) == 0)
        started++;
    work(items);
    for (int i = 1; i < started; i++)
        pthread_join(threads[i], NULL);
}

Size screen_size(FILE *stream) {
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || !size.ws_row || !size.ws_col)
        return (Size){24, 80};
    return (Size){size.ws_row, size.ws_col};
}

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool output_is_terminal(void) {
    static atomic_int known = -1;
    if (known < 0)
        known = is_terminal(stdout);
    return known;
}

bool terminal_takes_escapes(void) {
    const char *terminal = getenv("TERM");
    return !terminal || strcmp(terminal, "dumb") != 0;
}

static int wide_text_columns(const char *text) {
    enum { LONGEST = 256 };
    wchar_t wide[LONGEST];
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    if (!utf8)
        return -1;
    locale_t previous = uselocale(utf8);
    size_t count = mbstowcs(wide, text, LONGEST);
    int columns = count < LONGEST ? wcswidth(wide, count) : -1;
    uselocale(previous);
    freelocale(utf8);
    return columns;
}

int text_columns(const char *text) {
    int ascii = 0;
    while (text[ascii] && !(text[ascii] & 0x80))
        ascii++;
    int columns = text[ascii] ? wide_text_columns(text) : ascii;
    return columns < 0 ? (int)strlen(text) : columns;
}

const char *styled(const char *sequence) {
    if (!output_is_terminal())
        return "";
    const char *no_colour = getenv("NO_COLOR");
    return terminal_takes_escapes() && !(no_colour && *no_colour) ? sequence : "";
}
