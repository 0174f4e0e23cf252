#ifndef CLI_JUDGES_SPOJ_H
#define CLI_JUDGES_SPOJ_H

#include "support/options.h"

/* SPOJ SOLVING: short solutions for the whole input within one second. */
Status judge_spoj(const Options *options);

#endif
