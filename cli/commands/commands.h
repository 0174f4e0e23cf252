/* One function a command. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "io/board_stream.h"

Status run_solve(const Options *options);
Status run_merge(const Options *options);
Status run_read(const Options *options);
Status run_verify(const Options *options);
Status run_shuffle(const Options *options);
Status run_shorten(const Options *options);
Status run_review(const Options *options);
Status run_apply(const Options *options);
Status run_estimate(const Options *options);
Status run_show(const Options *options);
Status run_play(const Options *options);
Status run_census(const Options *options);
Status run_tables(const Options *options);
Status run_help(const Options *options);

/* What solve does for one board: it prints the best solution, or with --all every shortest one. */
Status answer_board(tilesolve_solver *solver, const Options *options, const BoardEntry *entry);

#endif
