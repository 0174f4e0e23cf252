/* Notes on text that is passed over, and on a choice between two readings. */
#include <stdarg.h>
#include <stdio.h>

#include "text/rows.h"

void give_note(Scanner *scanner, NoteKind kind, uint64_t line, const char *format, ...) {
    if (!scanner->note || scanner->notes_given & 1U << kind)
        return;
    scanner->notes_given |= 1U << kind;
    char message[sizeof scanner->source.failure.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    scanner->note(line, message, scanner->note_context);
}

void note_skipped_at(Scanner *scanner, NoteKind kind, uint64_t line, const char *text, size_t length) {
    if (scanner->notes_given & 1U << kind)
        return;
    size_t margin = strspn(text, SPACES);
    Token excerpt;
    length = MIN(length, strcspn(text, "\n"));
    make_token(&excerpt, text + margin, MAX(length, margin) - margin);
    give_note(scanner, kind, line, "'%s' is passed over%s", excerpt.text,
              kind == NOTE_GOAL ? ": it is not read as a goal" : ", as is anything more of its kind");
}

void note_skipped(Scanner *scanner, NoteKind kind, const char *text, size_t length) {
    note_skipped_at(scanner, kind, scanner->source.line, text, length);
}
