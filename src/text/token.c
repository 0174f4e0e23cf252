#include "text/token.h"

bool is_among(const char *word, size_t length, const char *list) {
    for (; *list; list += strspn(list, " ")) {
        size_t same = 0;
        while (same < length && lower_case(word[same]) == list[same] && list[same] != ' ')
            same++;
        if (list[same] == '*' || (same == length && (!list[same] || list[same] == ' ')))
            return true;
        list += strcspn(list, " ");
    }
    return false;
}

/* Three numbers with one mark between them, the first or last a year. */
static size_t date_length(const char *text) {
    size_t first = strspn(text, DIGITS);
    char mark = text[first];
    size_t second = first && mark && strchr("/-.", mark) ? strspn(text + first + 1, DIGITS) : 0;
    const char *rest = text + first + 1 + second;
    size_t third = second && second <= 2 && *rest == mark ? strspn(rest + 1, DIGITS) : 0;
    const char *year = first == 4 ? text : third == 4 ? rest + 1 : "";
    bool has_year = strncmp(year, "1900", 4) > 0 && strncmp(year, "2048", 4) < 0;
    return third && has_year && rest[1 + third] != mark ? first + second + third + 2 : 0;
}

size_t word_length(const char *text) {
    size_t length = 0;
    while (is_digit(text[length]))
        length++;
    char next = text[length];

    if (next == ' ' || next == ',' || next == '\n')
        return length;
    size_t whole = length ? date_length(text) : 0, with_walls = strspn(text, DIGITS "=");
    length = strcspn(text, PUNCTUATION);
    if (whole || (with_walls > MAX(length, 2) && strchr(PUNCTUATION, text[with_walls])))
        return whole ? MAX(whole, length) : with_walls;
    bool holds_slash =
        text[length] == '/' && length &&
        ((length > 1 && strchr("#<", *text)) ||
         (length == 1 && is_among(text, 3, "n/a") && text[3] != ' ' && strchr(PUNCTUATION, text[3])));
    return holds_slash ? length + 1 + strcspn(text + length + 1, PUNCTUATION) : length;
}

static const char *take_digits(const char *text, const char *end, uint32_t *value) {
    for (; text < end && is_digit(*text); text++)
        *value = (uint32_t)MIN(*value * UINT64_C(10) + (uint64_t)(*text - '0'), HUGE_NUMBER);
    return text;
}

/* Spreadsheets and NumPy write whole numbers as 12.0, 12. or 1.200e+01. `text` follows the integer part. */
static bool is_whole(const char *text, const char *end, uint32_t *value) {
    uint32_t exponent = 0, fraction = 0;
    const char *digits = text + (*text == '.'), *rest = take_digits(digits, end, &fraction);
    if (rest < end &&
        (end - rest < 3 || !is_among(rest, 2, "e+") || take_digits(rest + 2, end, &exponent) < end))
        return false;
    for (exponent = MIN(exponent, 10); exponent; exponent--) {
        const char *digit = digits < rest ? digits++ : "0";
        take_digits(digit, digit + 1, value);
    }
    return digits + strspn(digits, "0") >= rest;
}

static Kind classify(Token *token, const char *text, const char *end) {
    const char *digits = text + (*text == '-' || *text == '+'),
               *rest = take_digits(digits, end, &token->value);
    if (rest > digits && (rest == end || is_whole(rest, end, &token->value)))
        return *text != '-' ? TOKEN_NUMBER : token->value == 1 ? TOKEN_BLANK : TOKEN_WORD;
    if (token->value && end - rest > 1 && lower_case(*rest) == 'x' && *text != '-')
        return take_digits(rest + 1, end, &token->second) == end ? TOKEN_SIZE : TOKEN_WORD;
    if (end - text == 1 && (is_letter(*text) || *text == '=' || *text == '?'))
        return *text == '=' ? TOKEN_WALL : *text == '?' ? TOKEN_FREE : TOKEN_LETTER;
    bool is_mark = strspn(token->text, "_.*-#") == token->length ||
                   is_among(text, end - text, "xx none null nil nan na blank empty gap hole space undefined");
    return is_mark ? TOKEN_BLANK : TOKEN_WORD;
}

void make_token(Token *token, const char *text, size_t length) {
    *token = (Token){.length = (uint32_t)length};
    size_t digits = 0;
    for (; digits < MIN(length, 9) && is_digit(text[digits]); digits++)
        token->value = 10 * token->value + (token->text[digits] = text[digits]) - '0';
    if (digits && digits == length)
        return;
    token->value = 0;
    size_t kept = length < sizeof token->text ? length : sizeof token->text - sizeof "...";
    while (kept && kept < length && (text[kept] & 0xc0) == 0x80) /* not inside a character */
        kept--;
    memcpy(token->text, text, kept);
    if (kept < length)
        memcpy(token->text + kept, "...", sizeof "...");
    token->kind = classify(token, text, text + length);
    if (token->kind != TOKEN_NUMBER && token->kind != TOKEN_SIZE)
        token->value = token->kind == TOKEN_LETTER ? 10 + lower_case(*text) - 'a' : 0;
}

const char *token_digits(const Token *token) {
    enum { PREFIXED_LENGTH = 17 }; /* any shorter, and "0x" could be two cells */
    const char *text = token->text, *blank = strpbrk(text, "_0.");
    bool lettered = blank && (token->length == 9 || token->length == 16 || token->length == 25);
    for (const char *letter = text; lettered && *letter; letter++)
        lettered = letter == blank || (is_letter(*letter) && !strchr(letter + 1, *letter) &&
                                       lower_case(*letter) < 'a' + (int)token->length);
    if (!lettered && strspn(text, DIGITS "abcdefABCDEFxX_.*-=?") != token->length)
        return NULL;
    return token->length >= PREFIXED_LENGTH && is_among(text, 2, "0x") ? text + 2 : text;
}

bool is_prose(const Token *token) {
    if (token->kind != TOKEN_WORD || date_length(token->text))
        return token->kind == TOKEN_WORD;
    size_t digits = 0;
    for (const char *character = token->text; *character; character++)
        digits += is_digit(*character);
    return (2 * digits <= token->length || is_letter(*token->text)) && !token_digits(token);
}
