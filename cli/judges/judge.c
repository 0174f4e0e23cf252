/* judge: picks a judge by name. */
#include "judges/judges.h"
#include "judges/spoj.h"
#include "support/values.h"

typedef struct {
    Status (*run)(const Options *options);
    tilesolve_game game;
    tilesolve_format format;
    int side;           /* 0 if the input says */
    uint32_t max_moves; /* classic 2048 within this many moves, unless 0 */
} Judge;

/* In the order of the command table's names. */
static const Judge judges[] = {
    {.run = judge_spoj, .format = TILESOLVE_FORMAT_SPOJ},
    {.run = judge_uva10181, .format = TILESOLVE_FORMAT_UVA, .side = 4},
    {.run = judge_merger, .game = TILESOLVE_GAME_MERGE, .format = TILESOLVE_FORMAT_SIDE},
    {.run = judge_uva652, .side = 3},
    {.run = judge_poj1077, .format = TILESOLVE_FORMAT_CELLS, .side = 3},
    {.run = judge_aizu},
    {.run = judge_baekjoon, .game = TILESOLVE_GAME_MERGE, .format = TILESOLVE_FORMAT_SIDE, .max_moves = 5},
    {.run = judge_baekjoon, .game = TILESOLVE_GAME_MERGE, .format = TILESOLVE_FORMAT_SIDE, .max_moves = 10},
    {.run = judge_kattis, .game = TILESOLVE_GAME_MERGE, .format = TILESOLVE_FORMAT_CELLS, .side = 4},
};

Status run_judge(const Options *options) {
    const char *names = command_table[COMMAND_JUDGE].words;
    int index = find_word(names, options->operands[0]);
    if (index < 0)
        return complain_unknown("judge", options->operands[0], names);
    const Judge *judge = &judges[index];
    Options fixed = default_options(COMMAND_JUDGE);
    fixed.game = judge->game;
    fixed.format = judge->format;
    fixed.size = (Size){judge->side, judge->side};
    fixed.threads = 1;
    fixed.seconds = options->seconds;
    if (options->given[OPTION_TIME] && judge->game != TILESOLVE_GAME_MERGE)
        return complain("--time is for the judges of the merge game; %s sets its own", options->operands[0]);
    if (judge->max_moves) {
        fixed.rule = TILESOLVE_CLASSIC;
        fixed.max_moves = judge->max_moves;
    }
    return judge->run(&fixed);
}
