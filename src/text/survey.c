/* What a stretch of text holds, before it is cut into rows. */
#include "text/rows.h"

Survey survey(const char *text, size_t length) {
    Survey found = {0};
    int values = 0;
    for (size_t at = 0, size; at < length; at += MAX(size, 1)) {
        size = MAX(word_length(text + at), text[at] == '=');
        size = MIN(size, length - at);
        found.depth += size ? 0 : !!strchr("[({", text[at]) - !!strchr("])}", text[at]);
        found.tail = text[at] == ':' ? 0 : found.tail;
        found.colon |= text[at] == ':';
        if (!size)
            continue;
        Token token;
        make_token(&token, text + at, size);
        bool prose = is_prose(&token), number = token.kind == TOKEN_NUMBER;
        bool is_board = (size == 9 || size == 16 || size > 16U + number) && token_digits(&token);
        found.width++;
        found.words += prose;
        found.role |= token.kind == TOKEN_WORD ? role_of(text + at, size) : 0;
        found.blanks += (is_blank(&token) && *token.text != '-') || token.kind == TOKEN_FREE;
        found.letters += token.kind == TOKEN_LETTER && !is_blank(&token);
        found.numbers += number ? token.value > 0 : token.kind == TOKEN_WORD && !prose && is_digit(text[at]);
        found.tail = prose ? 0 : found.tail + (is_board ? (int)size : token.kind != TOKEN_WALL);
        found.run = MAX(found.run, found.tail);
        found.repeats |= number && found.seen >> token.value % 64 & 1;
        found.seen |= (uint64_t)number << token.value % 64;
        if ((number || token.kind == TOKEN_SIZE) && values < 2)
            found.values[values++] = token.value;
        if (token.kind == TOKEN_SIZE && values < 2)
            found.values[values++] = token.second;
    }
    return found;
}

/* Surveys the next line after `*offset` that has any words, and moves there. It may move the text. */
Survey survey_next(Scanner *scanner, size_t *offset) {
    Survey found = {0};
    for (int lines = 0; !found.width && lines < 3; lines++) {
        size_t next = *offset + strcspn(current_line(scanner) + *offset, "\n") + 1;
        const char *line = source_peek(&scanner->source, next, true);
        if (!line)
            break;
        found = survey(line, strcspn(line, "\n"));
        *offset = next;
    }
    return found;
}
