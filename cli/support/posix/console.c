#include "support/console.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "support/messages.h"
#include "support/process.h"

static const int handled_signals[] = {SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGABRT,
                                      SIGSEGV, SIGBUS, SIGTSTP, SIGWINCH};

/* Signal handlers need these. */
static int keyboard = -1;
static bool full_screen;
static struct termios cooked, raw;
static struct sigaction previous_actions[COUNT_OF(handled_signals)];
static atomic_bool needs_redraw;

static void switch_terminal(const struct termios *mode, const char *sequence) {
    tcsetattr(keyboard, TCSANOW, mode);
    ssize_t written = write(STDOUT_FILENO, sequence, full_screen ? strlen(sequence) : 0);
    (void)written;
}

/* Lets the signal take its default course with the terminal restored. Only a stop comes back from that. */
static void on_signal(int number) {
    int saved_errno = errno;
    if (number != SIGWINCH) {
        struct sigaction ours;
        switch_terminal(&cooked, LEAVE_SCREEN);
        sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
        raise(number);
        sigaction(number, &ours, NULL);
        switch_terminal(&raw, ENTER_SCREEN);
    }
    needs_redraw = true;
    errno = saved_errno;
}

bool console_enter(void) {
    /* Standard input may have carried the board. */
    keyboard = isatty(STDIN_FILENO) ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY);
    if (keyboard < 0 || tcgetattr(keyboard, &cooked) != 0)
        return false;
    full_screen = terminal_takes_escapes();
    raw = cooked;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_NODEFER | SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(handled_signals); i++)
        sigaction(handled_signals[i], &action, &previous_actions[i]);
    switch_terminal(&raw, ENTER_SCREEN);
    return true;
}

void console_leave(void) {
    switch_terminal(&cooked, LEAVE_SCREEN);
    for (size_t i = 0; i < COUNT_OF(handled_signals); i++)
        sigaction(handled_signals[i], &previous_actions[i], NULL);
    close(keyboard);
    keyboard = -1;
}

int console_read(int milliseconds) {
    unsigned char byte;
    if (atomic_exchange(&needs_redraw, false))
        return KEY_REDRAW;
    if (poll(&(struct pollfd){.fd = keyboard, .events = POLLIN}, 1, milliseconds) <= 0)
        return KEY_TIMEOUT;
    return read(keyboard, &byte, 1) == 1 ? byte : CONTROL_D;
}
