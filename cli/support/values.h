/* The values that options and operands take. Each parser returns whether the whole text was one. */
#ifndef CLI_SUPPORT_VALUES_H
#define CLI_SUPPORT_VALUES_H

#include "support/messages.h"
#include "support/process.h"

bool parse_integer(const char *text, uint64_t lowest, uint64_t highest, uint64_t *value);
bool parse_range(const char *text, uint64_t highest, uint64_t *first, uint64_t *last); /* A-B, or A for A-A */
bool parse_seconds(const char *text, double *seconds);
bool parse_bytes(const char *text, uint64_t *bytes);

/* Exactly `count` of them, with commas or spaces between. */
bool parse_numbers(const char *text, size_t count, double *numbers);

/* ROWSxCOLS or one side, from 1 up. */
bool parse_size(const char *text, Size *size);

/* Like parse_size, but also holds to the limit, and complains. */
Status read_size(const char *text, Size *size);

/* The position of `word` among the space-separated `words`, or -1. */
int find_word(const char *words, const char *word);

/* Complains that `word` is no `kind`, and suggests the nearest of `words` or else lists them. */
Status complain_unknown(const char *kind, const char *word, const char *words);

#endif
