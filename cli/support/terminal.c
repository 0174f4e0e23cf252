#include "support/terminal.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "support/messages.h"

/* The other screen, no cursor and no wrapping; and back. */
#define ENTER_SCREEN "\033[?1049h\033[?25l\033[?7l"
#define LEAVE_SCREEN "\033[0m\033[?7h\033[?25h\033[?1049l"

/* The rest of an escape sequence comes within this time, or the key was Escape itself. */
enum { SEQUENCE_MILLISECONDS = 50, POLL_MILLISECONDS = 100, ESCAPE = 27, CONTROL_D = 4, NO_BYTE = -1 };

static const int handled_signals[] = {SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGABRT,
                                      SIGSEGV, SIGBUS, SIGTSTP, SIGWINCH};

/* Signal handlers need these. */
static int keyboard = -1;
static bool full_screen;
static struct termios cooked, raw;
static struct sigaction previous_actions[COUNT_OF(handled_signals)];
static volatile sig_atomic_t needs_redraw;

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

bool terminal_enter(void) {
    /* Standard input may have carried the board. */
    if (output_is_terminal())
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
    fflush(stdout);
    switch_terminal(&raw, ENTER_SCREEN);
    return true;
}

void terminal_leave(void) {
    if (!full_screen)
        putchar('\n');
    fflush(stdout);
    switch_terminal(&cooked, LEAVE_SCREEN);
    for (size_t i = 0; i < COUNT_OF(handled_signals); i++)
        sigaction(handled_signals[i], &previous_actions[i], NULL);
    close(keyboard);
    keyboard = -1;
}

Size terminal_begin_frame(void) {
    needs_redraw = false;
    fputs(full_screen ? "\033[H\033[J" : "\n\n", stdout);
    return screen_size(stdout);
}

/* A terminal that has gone away reads as Ctrl-D. */
static int read_byte(int milliseconds) {
    unsigned char byte;
    if (poll(&(struct pollfd){.fd = keyboard, .events = POLLIN}, 1, milliseconds) <= 0)
        return NO_BYTE;
    return read(keyboard, &byte, 1) == 1 ? byte : CONTROL_D;
}

static int read_sequence(void) {
    static const char finals[] = "ABDCHF";
    int byte = read_byte(SEQUENCE_MILLISECONDS), parameter = 0;
    if (byte != '[' && byte != 'O')
        return byte == NO_BYTE ? KEY_QUIT : KEY_REDRAW;
    while ((byte = read_byte(SEQUENCE_MILLISECONDS)) >= '0' && byte <= '?')
        parameter = parameter ? -1 : byte;
    if (byte == '~' && (parameter == '1' || parameter == '4'))
        return parameter == '1' ? KEY_HOME : KEY_END;
    const char *final = byte > 0 ? strchr(finals, byte) : NULL;
    return final ? KEY_UP + (int)(final - finals) : KEY_REDRAW;
}

int terminal_read_key(double deadline) {
    fflush(stdout);
    while (!was_interrupted(NULL) && !needs_redraw) {
        double milliseconds = fmax(ceil(1000 * (deadline - now_seconds())), 0);
        int byte = read_byte((int)fmin(milliseconds, POLL_MILLISECONDS));
        if (byte == ESCAPE)
            return read_sequence();
        if (byte != NO_BYTE)
            return byte == CONTROL_D || tolower(byte) == 'q' ? KEY_QUIT : tolower(byte);
        if (now_seconds() >= deadline)
            return KEY_TIMEOUT;
    }
    return was_interrupted(NULL) ? KEY_QUIT : KEY_REDRAW;
}
