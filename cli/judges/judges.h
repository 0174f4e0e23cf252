/* Each judge reads standard input and writes exactly what its contest expects. `options` have the judge's
 * game and format, and one thread. */
#ifndef CLI_JUDGES_JUDGES_H
#define CLI_JUDGES_JUDGES_H

#include "support/options.h"

/* The judge command: it picks one of those below by name. */
Status run_judge(const Options *options);

Status judge_uva10181(const Options *options);
Status judge_uva652(const Options *options);
Status judge_poj1077(const Options *options);
Status judge_aizu(const Options *options);

Status judge_merger(const Options *options);
Status judge_baekjoon(const Options *options);
Status judge_kattis(const Options *options);

#endif
