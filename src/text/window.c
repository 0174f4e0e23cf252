#include "text/window.h"

#include <stdlib.h>

static Row *peek(Window *window, size_t index, bool may_pause) {
    while (window->count <= index && window->count < WINDOW_ROWS && !window->ended) {
        LineStatus status;
        if (scan_row(&window->scanner, &window->rows[window->count], may_pause, &status, &window->failure))
            status = LINE_ENDED;
        if (status == LINE_PAUSED)
            break;
        window->ended = status == LINE_ENDED;
        window->count += !window->ended;
    }
    return index < window->count ? &window->rows[index] : NULL;
}

Row *window_peek(Window *window, size_t index) {
    return peek(window, index, false);
}

Row *window_peek_in_board(Window *window, size_t index, bool may_pause) {
    if (index == window->count && window->scanner.link == LINK_BOUNDARY)
        return NULL;
    Row *row = peek(window, index, may_pause);
    return row && row->link != LINK_BOUNDARY ? row : NULL;
}

/* A removed row goes just behind the live ones, so the same few buffers serve the whole input. */
void window_remove(Window *window, size_t first, size_t count) {
    for (size_t i = first + count; i < window->count; i++) {
        Row removed = window->rows[i - count];
        window->rows[i - count] = window->rows[i];
        window->rows[i] = removed;
    }
    window->count -= count;
}

void window_free(Window *window) {
    for (size_t i = 0; i < WINDOW_ROWS; i++)
        free(window->rows[i].tokens);
    free(window->scanner.source.line);
}
