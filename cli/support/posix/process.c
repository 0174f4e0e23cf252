#include "support/process.h"

#include <locale.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#ifdef __APPLE__
#include <xlocale.h>
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

/* The default is as little as 128 KB with musl, and 512 KB on macOS. */
enum { WORKER_STACK_BYTES = 8 << 20 };

static atomic_bool interrupted;

void prepare_streams(void) {
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
}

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

void run_in_parallel(void *(*work)(void *item), void *items, size_t size, int count) {
    pthread_t threads[MOST_WORKERS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES);
    int started = 1;
    while (started < count &&
           pthread_create(&threads[started], &attributes, work, (char *)items + started * size) == 0)
        started++;
    pthread_attr_destroy(&attributes);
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

int wide_text_columns(const char *text) {
    enum { LONGEST = 256 };
    wchar_t wide[LONGEST];
    locale_t utf8 = newlocale(LC_CTYPE_MASK, UTF8_LOCALE, (locale_t)0);
    if (!utf8)
        return -1;
    locale_t previous = uselocale(utf8);
    size_t count = mbstowcs(wide, text, LONGEST);
    int columns = count < LONGEST ? wcswidth(wide, count) : -1;
    uselocale(previous);
    freelocale(utf8);
    return columns;
}
