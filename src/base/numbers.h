/* Small arithmetic that every part uses. The macros evaluate their arguments twice. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)
#define ROUND_UP(value, step) (((value) + (step)-1) / (step) * (step))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
