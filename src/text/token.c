#include "text/token.h"

#include <string.h>

#include "base/numbers.h"
#include "text/source.h"

#define BLANK_WORDS " x xx none null nil nan na blank empty "
#define DIGIT_CHARACTERS "0123456789abcdefABCDEFxX_.*-"

static const char *take_digits(const char *text, const char *end, uint64_t *value) {
    for (; text < end && is_digit(*text); text++)
        *value = MIN(*value * 10 + (uint64_t)(*text - '0'), HUGE_NUMBER);
    return text;
}

/* Spreadsheets and NumPy write whole numbers as 12.0, 12. or 1.200e+01. `text` follows the integer part. */
static TokenKind read_fraction(const char *text, const char *end, uint64_t *value) {
    const char *digits = text + (*text == '.'), *digits_end = digits;
    while (digits_end < end && is_digit(*digits_end))
        digits_end++;
    uint64_t exponent = 0;
    if (digits_end < end && (end - digits_end < 3 || lower_case(digits_end[0]) != 'e' ||
                             digits_end[1] != '+' || take_digits(digits_end + 2, end, &exponent) != end))
        return TOKEN_WORD;
    for (exponent = MIN(exponent, 10); exponent; exponent--) {
        uint64_t digit = digits < digits_end ? *digits++ - '0' : 0;
        *value = MIN(*value * 10 + digit, HUGE_NUMBER);
    }
    while (digits < digits_end && *digits == '0')
        digits++;
    return digits == digits_end ? TOKEN_NUMBER : TOKEN_BAD_NUMBER;
}

static TokenKind read_number(const char *text, const char *end, Token *token) {
    bool negative = *text == '-';
    text += negative || *text == '+';
    uint64_t value = 0, second = 0;
    const char *rest = take_digits(text, end, &value);
    if (rest == text)
        return TOKEN_WORD;
    TokenKind kind = rest == end ? TOKEN_NUMBER : read_fraction(rest, end, &value);
    if (end - rest > 1 && lower_case(*rest) == 'x' && take_digits(rest + 1, end, &second) == end && value)
        kind = TOKEN_SIZE;
    token->value = (uint32_t)value;
    token->second = (uint32_t)second;
    return negative && kind != TOKEN_WORD ? TOKEN_BAD_NUMBER : kind;
}

bool token_is_among(const Token *token, const char *words) {
    char word[sizeof token->text + 2] = " ";
    size_t length = 1;
    for (const char *letter = token->text; *letter; letter++)
        word[length++] = lower_case(*letter);
    word[length] = ' ';
    return token->length && strstr(words, word);
}

Token make_token(tilesolve_game game, const char *text, size_t length) {
    Token token = {.length = (uint32_t)length};
    memcpy(token.text, text, MIN(length, sizeof token.text - 1));
    if (length >= sizeof token.text)
        memcpy(token.text + sizeof token.text - sizeof "...", "...", sizeof "...");
    token.kind = read_number(text, text + length, &token);
    if (token.kind == TOKEN_NUMBER)
        return token;
    bool slide = game == TILESOLVE_GAME_SLIDE;
    bool minus_one =
        *text == '-' && token.value == 1 && read_number(text + 1, text + length, &token) == TOKEN_NUMBER;
    char letter = lower_case(*text);
    if (strspn(token.text, "_.*-") == length ||
        (slide && (minus_one || token_is_among(&token, BLANK_WORDS)))) {
        token.kind = TOKEN_BLANK;
        token.value = 0;
    } else if (slide && length == 1 && letter >= 'a' && letter <= 'f') {
        token.kind = TOKEN_HEX;
        token.value = 10 + letter - 'a';
    }
    return token;
}

const char *token_digits(const Token *token) {
    enum { PREFIXED_LENGTH = 17 }; /* any shorter, and "0x" could be two cells */
    bool prefixed =
        token->length >= PREFIXED_LENGTH && token->text[0] == '0' && lower_case(token->text[1]) == 'x';
    if (strspn(token->text, DIGIT_CHARACTERS) != token->length)
        return NULL;
    return token->text + (prefixed ? 2 : 0);
}

bool token_is_prose(const Token *token) {
    if (token->kind != TOKEN_WORD)
        return token->kind == TOKEN_SIZE;
    size_t digits = 0, dashes = 0;
    for (const char *character = token->text; *character; character++) {
        digits += is_digit(*character);
        dashes += *character == '-';
    }
    bool date = dashes >= 2;
    return date || (2 * digits <= token->length && !token_digits(token));
}
