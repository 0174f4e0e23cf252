/* Asks the C library for rand_s, which draws on the system's entropy. */
#define _CRT_RAND_S /* NOLINT(bugprone-reserved-identifier) */

#include "support/process.h"

#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

enum { WORKER_STACK_BYTES = 8 << 20, OUTPUT_BUFFER_BYTES = 1 << 16 };

/* Has the C library expand *.txt among the arguments, which no Windows shell does. */
int _dowildcard = -1; /* NOLINT(bugprone-reserved-identifier) */

static atomic_bool interrupted;

/* The console's settings outlive the process, so they are put back. */
static HANDLE screen;
static DWORD previous_mode;
static UINT previous_code_page;

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

static void restore_screen(void) {
    fflush(NULL);
    SetConsoleMode(screen, previous_mode);
    SetConsoleOutputCP(previous_code_page);
}

/* Windows has no line buffering, and with none at all a console would get UTF-8 a byte at a time. */
void prepare_streams(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stdout, NULL, _IOFBF, OUTPUT_BUFFER_BYTES);
    setvbuf(stderr, NULL, _IOFBF, OUTPUT_BUFFER_BYTES);
    screen = handle_of(is_terminal(stdout) ? stdout : stderr);
    if (!GetConsoleMode(screen, &previous_mode))
        return;
    previous_code_page = GetConsoleOutputCP();
    SetConsoleMode(screen, previous_mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_screen);
}

/* When the window is closed, the process ends as soon as this returns, or else a few seconds later. */
static BOOL WINAPI on_console_event(DWORD event) {
    interrupted = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void catch_interrupts(void) {
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

bool was_interrupted(void *context) {
    (void)context;
    return interrupted;
}

double now_seconds(void) {
    LARGE_INTEGER ticks, ticks_a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_a_second);
    return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
}

uint64_t random_seed(void) {
    unsigned high, low;
    bool drawn = rand_s(&high) == 0 && rand_s(&low) == 0;
    return drawn ? (uint64_t)high << 32 | low : GetTickCount64() << 20 ^ GetCurrentProcessId();
}

typedef struct {
    void *(*work)(void *item);
    void *item;
    HANDLE thread;
} Worker;

static unsigned run_worker(void *context) {
    const Worker *worker = context;
    worker->work(worker->item);
    return 0;
}

void run_in_parallel(void *(*work)(void *item), void *items, size_t size, int count) {
    Worker workers[MOST_WORKERS];
    for (int i = 1; i < count; i++) {
        workers[i] = (Worker){.work = work, .item = (char *)items + i * size};
        workers[i].thread = (HANDLE)_beginthreadex(NULL, WORKER_STACK_BYTES, run_worker, &workers[i],
                                                   STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    }
    work(items);
    for (int i = 1; i < count; i++)
        if (workers[i].thread) {
            WaitForSingleObject(workers[i].thread, INFINITE);
            CloseHandle(workers[i].thread);
        }
}

Size screen_size(FILE *stream) {
    CONSOLE_SCREEN_BUFFER_INFO console;
    if (!GetConsoleScreenBufferInfo(handle_of(stream), &console))
        return (Size){24, 80};
    SMALL_RECT window = console.srWindow;
    return (Size){window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

/* _isatty would take NUL for one. */
bool is_terminal(FILE *stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

/* An emoji is two UTF-16 units, which is also its width. */
int wide_text_columns(const char *text) {
    enum { LONGEST = 256, WIDE = C3_FULLWIDTH | C3_IDEOGRAPH | C3_HIRAGANA | C3_KATAKANA };
    wchar_t units[LONGEST];
    WORD kinds[LONGEST];
    int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, units, LONGEST) - 1, columns = 0;
    if (count < 0 || !GetStringTypeW(CT_CTYPE3, units, count, kinds))
        return -1;
    for (int i = 0; i < count; i++) {
        bool combines = kinds[i] & C3_NONSPACING && !(kinds[i] & C3_ALPHA);
        columns += combines ? 0 : kinds[i] & WIDE && !(kinds[i] & C3_HALFWIDTH) ? 2 : 1;
    }
    return columns;
}
