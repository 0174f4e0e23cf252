/* The trainer's exact weights, and their rounded form in weights.h. */
#ifndef SPOJ_STORE_H
#define SPOJ_STORE_H

#include <math.h>
#include <stdio.h>

#include "value.h"

enum { MAX_WEIGHTS = sizeof weights / sizeof *weights };

static double exact[MAX_WEIGHTS]; /* in moves */
static char text[MAX_WEIGHTS];

static int nearest_digit(double weight) {
    int digit = 0;
    while (digit < DIGIT_BASE - 1 && 2 * weight > weight_of_digit(digit) + weight_of_digit(digit + 1))
        digit++;
    return digit;
}

/* Holds the weights within what `text` can store, rounds them into it, and has the beam use the result. */
static void store_weights(void) {
    char digits[MAX_WEIGHTS] = {0};
    int count = 0;
    for (int i = 0; i < weight_count; i++) {
        double limit = i < WINDOW_WEIGHTS ? TWO_DIGIT_ZERO - 1 : -weight_of_digit(0);
        double weight = fmax(-limit, fmin(limit, exact[i] * ONE_MOVE));
        exact[i] = weight / ONE_MOVE;
        if (i < WINDOW_WEIGHTS) {
            digits[count++] = (char)((lrint(weight) + TWO_DIGIT_ZERO) / DIGIT_BASE);
            digits[count++] = (char)((lrint(weight) + TWO_DIGIT_ZERO) % DIGIT_BASE);
        } else {
            digits[count++] = (char)nearest_digit(weight);
        }
    }
    for (int place = 0, size = 0; place < count; place += 3) {
        int number = (digits[place + 2] * DIGIT_BASE + digits[place + 1]) * DIGIT_BASE + digits[place];
        text[size++] = (char)(FIRST_CHARACTER + number / CHARACTER_BASE);
        text[size++] = (char)(FIRST_CHARACTER + number % CHARACTER_BASE);
    }
    load_weights(text);
}

static void print_weights(long step_count) {
    printf("/* Made by `make submission-weights`, in %ld steps of train.c. value.h gives the format. */\n",
           step_count);
    puts("// clang-format off");
    printf("static const char trained_weights[] =\n    \"");
    for (int i = 0; text[i]; i++) {
        /* Two question marks could start a trigraph. */
        int escaped = text[i] == '\\' || (text[i] == '?' && i && text[i - 1] == '?');
        printf("%s%s%c", i && i % 90 == 0 ? "\"\n    \"" : "", escaped ? "\\" : "", text[i]);
    }
    puts("\";");
}

#endif
