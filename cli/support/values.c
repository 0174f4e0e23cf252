#include "support/values.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

typedef struct {
    const char *name;
    double factor;
} Unit;

bool parse_integer(const char *text, uint64_t lowest, uint64_t highest, uint64_t *value) {
    errno = 0;
    *value = strtoull(text, NULL, 10);
    return *text && !text[strspn(text, DIGITS)] && !errno && *value >= lowest && *value <= highest;
}

bool parse_range(const char *text, uint64_t highest, uint64_t *first, uint64_t *last) {
    size_t digits = strspn(text, DIGITS);
    *first = strtoull(text, NULL, 10);
    return digits && parse_integer(text[digits] == '-' ? text + digits + 1 : text, *first, highest, last);
}

static bool parse_quantity(const char *text, const Unit *units, size_t count, double *value) {
    char *unit;
    *value = strtod(text, &unit);
    if (unit == text || !strspn(text, DIGITS ".") || strpbrk(text, "xX"))
        return false;
    unit += *unit == ' ';
    for (size_t i = 0; i < count; i++)
        if (strcasecmp(unit, units[i].name) == 0) {
            *value *= units[i].factor;
            return *value < 0x1p63;
        }
    return false;
}

bool parse_seconds(const char *text, double *seconds) {
    static const Unit units[] = {{"", 1},   {"us", 1e-6}, {"ms", 1e-3}, {"s", 1},
                                 {"m", 60}, {"min", 60},  {"h", 3600}};
    if (!parse_quantity(text, units, COUNT_OF(units), seconds))
        return false;
    /* To the library, 0 means the default. */
    *seconds = *seconds > 1e-9 ? *seconds : 1e-9;
    return true;
}

bool parse_bytes(const char *text, uint64_t *bytes) {
    static const Unit units[] = {{"", 1},         {"B", 1},       {"K", 0x1p10},   {"KB", 0x1p10},
                                 {"KiB", 0x1p10}, {"M", 0x1p20},  {"MB", 0x1p20},  {"MiB", 0x1p20},
                                 {"G", 0x1p30},   {"GB", 0x1p30}, {"GiB", 0x1p30}, {"T", 0x1p40},
                                 {"TB", 0x1p40},  {"TiB", 0x1p40}};
    double value;
    if (!parse_quantity(text, units, COUNT_OF(units), &value) || value < 1)
        return false;
    *bytes = (uint64_t)value;
    return true;
}

static int take_side(const char **text) {
    enum { FAR_TOO_LARGE = 1000000 };
    int side = 0;
    for (; **text >= '0' && **text <= '9'; ++*text)
        side = side < FAR_TOO_LARGE ? side * 10 + **text - '0' : side;
    return side;
}

bool parse_numbers(const char *text, size_t count, double *numbers) {
    for (size_t i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtod(text, &end);
        if (end == text)
            return false;
        text = end + strspn(end, ", ");
    }
    return !*text;
}

bool parse_size(const char *text, Size *size) {
    size->rows = size->cols = take_side(&text);
    if (*text == 'x' || *text == 'X') {
        text++;
        size->cols = take_side(&text);
    }
    return !*text && size->rows && size->cols;
}

Status read_size(const char *text, Size *size) {
    if (!parse_size(text, size))
        return complain("'%s' is not a size: write ROWSxCOLS, such as 3x4, or one number for a square", text);
    if (size->rows > TILESOLVE_MAX_SIDE || size->cols > TILESOLVE_MAX_SIDE)
        return complain("a size of %s is past the limit of %dx%d", text, TILESOLVE_MAX_SIDE,
                        TILESOLVE_MAX_SIDE);
    return STATUS_OK;
}

static const char *next_word(const char *words) {
    words += strcspn(words, " ");
    return words + strspn(words, " ");
}

int find_word(const char *words, const char *word) {
    size_t length = strlen(word);
    for (int index = 0; *words; index++, words = next_word(words))
        if (strcspn(words, " ") == length && strncmp(words, word, length) == 0)
            return index;
    return -1;
}

static size_t least(size_t first, size_t second) {
    return first < second ? first : second;
}

/* Insertions, deletions, changes and swaps of neighbours, over the first characters of each. */
static size_t edit_distance(const char *first, size_t rows, const char *second, size_t cols) {
    enum { LONGEST = 24 };
    size_t edits[LONGEST + 1][LONGEST + 1];
    rows = least(rows, LONGEST);
    cols = least(cols, LONGEST);
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= cols; j++) {
            edits[i][j] = i + j;
            if (i && j)
                edits[i][j] =
                    least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                          edits[i - 1][j - 1] + (strncasecmp(first + i - 1, second + j - 1, 1) != 0));
            if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1])
                edits[i][j] = least(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    return edits[rows][cols];
}

Status complain_unknown(const char *kind, const char *word, const char *words) {
    size_t length = strlen(word), fewest = 2 + length / 4;
    const char *nearest = NULL;
    for (const char *known = words; *known; known = next_word(known)) {
        size_t known_length = strcspn(known, " "), shared = least(length, known_length);
        bool is_prefix = shared >= 4 && strncmp(word, known, shared) == 0;
        size_t edits = is_prefix ? 1 : edit_distance(word, length, known, known_length);
        if (edits < fewest) {
            fewest = edits;
            nearest = known;
        }
    }
    if (nearest)
        return complain("unknown %s '%s'; did you mean '%.*s'?", kind, word, (int)strcspn(nearest, " "),
                        nearest);
    return complain("unknown %s '%s'; choose from: %s", kind, word, words);
}
