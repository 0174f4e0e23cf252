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

/* A name such as goal_state or startBoard is taken a part at a time. */
unsigned role_of(const char *text, size_t length) {
    static const struct {
        unsigned role;
        const char *words;
    } roles[] = {
        {START, "start* init* inici* begin* source src origin* scrambl* shuffled current from before input "
                "given 初始*"},
        {GOAL, "goal* target* desired dest destination objective objectif objetivo ziel* 目标* 目標*"},
        {GOAL | WEAK, "end ending endstate final* finish finished solved after wanted expected win "
                      "winning reach"},
        {ANSWER | WEAK, "solution* answer* output"},
        {ANSWER, "move moves movelist path steps actions directions sequence history length optimal cost "
                 "depth distance "
                 "date time saved exported"},
        {ROWS, "rows height nrows"},
        {COLS, "cols columns width ncols"},
        {SIZE, "size shape reshape dimensions dims"},
        {FILLER, "state* board* config* position* puzzle* grid tiles cells layout matrix node "
                 "the is of x to and"}};
    unsigned role = 0;
    for (size_t at = 0, size; at < length; at += MAX(size, 1)) {
        for (size = 0; at + size < length && (is_letter(text[at + size]) || text[at + size] & 0x80); size++)
            if (size && text[at + size - 1] >= 'a' && text[at + size] != lower_case(text[at + size]))
                break;
        size_t i = 0;
        while (size && i < COUNT_OF(roles) && !is_among(text + at, size, roles[i].words))
            i++;
        role |= !size ? 0 : i < COUNT_OF(roles) ? roles[i].role : OTHER;
    }
    return role;
}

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
