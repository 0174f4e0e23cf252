#include "support/console.h"

#include <windows.h>

#include "support/process.h"

static HANDLE keyboard;
static DWORD cooked;

static void switch_screen(const char *sequence) {
    fputs(terminal_takes_escapes() ? sequence : "", stdout);
    fflush(stdout);
}

bool console_enter(void) {
    /* Standard input may have carried the board. */
    keyboard = CreateFileA("CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                           OPEN_EXISTING, 0, NULL);
    if (!GetConsoleMode(keyboard, &cooked))
        return false;
    DWORD unwanted = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT;
    SetConsoleMode(keyboard, (cooked & ~unwanted) | ENABLE_WINDOW_INPUT);
    switch_screen(ENTER_SCREEN);
    return true;
}

void console_leave(void) {
    switch_screen(LEAVE_SCREEN);
    SetConsoleMode(keyboard, cooked);
    CloseHandle(keyboard);
}

static int key_of(const KEY_EVENT_RECORD *event) {
    static const WORD named[] = {VK_UP, VK_DOWN, VK_LEFT, VK_RIGHT, VK_HOME, VK_END};
    for (int key = KEY_UP; key <= KEY_END; key++)
        if (event->wVirtualKeyCode == named[key - KEY_UP])
            return key;
    wchar_t character = event->uChar.UnicodeChar;
    return character == '\r' ? '\n' : character && character < 0x80 ? character : KEY_TIMEOUT;
}

int console_read(int milliseconds) {
    INPUT_RECORD record;
    DWORD count;
    if (WaitForSingleObject(keyboard, (DWORD)milliseconds) == WAIT_TIMEOUT)
        return KEY_TIMEOUT;
    if (!ReadConsoleInputW(keyboard, &record, 1, &count))
        return CONTROL_D;
    if (record.EventType == KEY_EVENT && record.Event.KeyEvent.bKeyDown)
        return key_of(&record.Event.KeyEvent);
    return record.EventType == WINDOW_BUFFER_SIZE_EVENT ? KEY_REDRAW : KEY_TIMEOUT;
}
