/* One function a command. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "options.h"

Status run_solve(const Options *options);
Status run_merge(const Options *options);
Status run_judge(const Options *options);
Status run_verify(const Options *options);
Status run_shuffle(const Options *options);
Status run_shorten(const Options *options);
Status run_show(const Options *options);
Status run_play(const Options *options);
Status run_census(const Options *options);
Status run_tables(const Options *options);
Status run_help(const Options *options);

#endif
