#ifndef CLI_JUDGE_SPOJ_H
#define CLI_JUDGE_SPOJ_H

#include "options.h"

/* SPOJ SOLVING: short solutions for the whole input within one second. */
Status judge_spoj(const Options *options);

#endif
