#include "support/command_table.h"

#define SOLVE (1U << COMMAND_SOLVE)
#define MERGE (1U << COMMAND_MERGE)
#define JUDGE (1U << COMMAND_JUDGE)
#define VERIFY (1U << COMMAND_VERIFY)
#define SHUFFLE (1U << COMMAND_SHUFFLE)
#define SHORTEN (1U << COMMAND_SHORTEN)
#define REVIEW (1U << COMMAND_REVIEW)
#define APPLY (1U << COMMAND_APPLY)
#define ESTIMATE (1U << COMMAND_ESTIMATE)
#define SHOW (1U << COMMAND_SHOW)
#define PLAY (1U << COMMAND_PLAY)
#define CENSUS (1U << COMMAND_CENSUS)
#define TABLES (1U << COMMAND_TABLES)
#define READERS (SOLVE | REVIEW | APPLY | ESTIMATE | MERGE | VERIFY | SHORTEN | SHOW | PLAY)
#define GOAL_USERS                                                                                           \
    (SOLVE | REVIEW | APPLY | ESTIMATE | VERIFY | SHUFFLE | SHORTEN | SHOW | PLAY | CENSUS | TABLES)
#define SEARCHERS (SOLVE | REVIEW | ESTIMATE | MERGE | SHUFFLE | SHORTEN | SHOW | PLAY | CENSUS | TABLES)

const OptionInfo option_table[OPTION_TOTAL] = {
    [OPTION_TIME] = {.name = "time",
                     .value = "TIME",
                     .commands = SOLVE | MERGE | JUDGE | REVIEW | SHUFFLE | SHORTEN | SHOW | PLAY,
                     .help = "wall time a board, in us, ms, s, m or h (default 1s; 10s in the merge game; no "
                             "limit for a sliding proof)"},
    [OPTION_WIDTH] = {.name = "width",
                      .value = "N",
                      .commands = SOLVE | SHORTEN | REVIEW | SHOW,
                      .scope = FOR_SLIDING,
                      .help = "a fixed effort in place of time, with the same answer on every machine"},
    [OPTION_OPTIMAL] = {.name = "optimal",
                        .commands = SOLVE | SHORTEN | REVIEW | SHOW,
                        .scope = FOR_SLIDING,
                        .help = "go on until the solution is proved shortest"},
    [OPTION_ALL] = {.name = "all", .commands = SOLVE, .help = "print every shortest solution"},
    [OPTION_GAME] = {.name = "game",
                     .value = "GAME",
                     .commands = VERIFY | SHUFFLE | REVIEW | APPLY | SHOW | PLAY,
                     .words = "slide merge",
                     .help = "slide (default) or merge"},
    [OPTION_GOAL] = {.name = "goal",
                     .value = "GOAL",
                     .commands = GOAL_USERS,
                     .scope = FOR_SLIDING,
                     .words = "blank-last blank-first snail next",
                     .help = "blank-last (default), blank-first, snail, a board, or next where each board is "
                             "followed by its goal"},
    [OPTION_LABEL] = {.name = "label",
                      .value = "LABEL",
                      .commands = GOAL_USERS & ~(CENSUS | TABLES),
                      .scope = FOR_SLIDING,
                      .words = "rows columns fringe",
                      .help = "solve only as far as rows, columns or fringe: tiles with one label are alike"},
    [OPTION_METRIC] = {.name = "metric",
                       .value = "METRIC",
                       .commands = GOAL_USERS,
                       .scope = FOR_SLIDING,
                       .words = "single multi",
                       .help = "single (default), or multi: a slide of several tiles in a line counts once"},
    [OPTION_LETTERS] = {.name = "letters",
                        .value = "KIND",
                        .commands = READERS & ~(MERGE | ESTIMATE),
                        .scope = FOR_SLIDING,
                        .words = "blank tile numbers",
                        .help = "blank (default): the way the blank goes; tile: the way the tile goes; "
                                "numbers: the tiles moved"},
    [OPTION_STYLE] = {.name = "style",
                      .value = "STYLE",
                      .commands = SOLVE | MERGE | SHORTEN | REVIEW,
                      .words = "plain runs words",
                      .help = "plain (default): RRD; runs: R2D; words: right right down"},
    [OPTION_PATH] = {.name = "path",
                     .commands = SOLVE | MERGE | SHORTEN | APPLY,
                     .help = "with --json, add every board from the start to the end"},
    [OPTION_BACKWARD] = {.name = "backward",
                         .commands = APPLY,
                         .scope = FOR_SLIDING,
                         .help = "undo the moves: give the board from which they lead to INPUT"},
    [OPTION_RULE] =
        {.name = "rule",
         .value = "RULE",
         .commands = MERGE | VERIFY | REVIEW | APPLY | SHOW | PLAY,
         .scope = FOR_MERGING,
         .words = "cascade classic",
         .help = "cascade (default): a merged tile merges again in the same move; classic: as in 2048"},
    [OPTION_MAX_MOVES] = {.name = "max-moves",
                          .value = "K",
                          .commands = MERGE | VERIFY | REVIEW | SHOW,
                          .scope = FOR_MERGING,
                          .help = "allow at most K moves in the merge game"},
    [OPTION_FEWEST] = {.name = "fewest",
                       .commands = MERGE | SHOW,
                       .scope = FOR_MERGING,
                       .help = "also prove that no fewer moves make the tile"},
    [OPTION_COUNT] = {.name = "count",
                      .value = "N",
                      .commands = SHUFFLE,
                      .help = "how many boards (default 1)"},
    [OPTION_SEED] = {.name = "seed",
                     .value = "N",
                     .commands = SHUFFLE | PLAY,
                     .help = "names the same boards on every machine (default: random)"},
    [OPTION_DISTANCE] = {.name = "distance",
                         .value = "D|A-B",
                         .commands = SHUFFLE | PLAY,
                         .scope = FOR_SLIDING,
                         .help = "shuffle so that the shortest solution is exactly D moves, or from A to B"},
    [OPTION_WALK] = {.name = "walk",
                     .value = "N",
                     .commands = SHUFFLE | PLAY,
                     .scope = FOR_SLIDING,
                     .help = "shuffle by N random moves from the goal, none of which undoes the last"},
    [OPTION_UNIQUE] = {.name = "unique", .commands = SHUFFLE, .help = "print no board twice"},
    [OPTION_OUTPUT] = {.name = "output",
                       .letter = 'o',
                       .value = "FILE",
                       .commands = SHOW,
                       .help = "write a picture: FILE.svg or FILE.gif"},
    [OPTION_SOLVE] = {.name = "solve", .commands = SHOW, .help = "find the moves to show"},
    [OPTION_DELAY] = {.name = "delay",
                      .value = "TIME",
                      .commands = SHOW,
                      .help = "the time that a move takes (default 300ms)"},
    [OPTION_FORMAT] = {.name = "format",
                       .value = "FORM",
                       .commands = READERS | SHUFFLE,
                       .words = "auto grid line korf digits spoj uva side cells positions exponents",
                       .help = "how boards are written: auto (default), grid, line, korf, digits, spoj, uva, "
                               "side, cells, positions or exponents"},
    [OPTION_SIZE] = {.name = "size",
                     .value = "SIZE",
                     .commands = READERS,
                     .help = "the size of the boards, where the input leaves it open"},
    [OPTION_THREADS] = {.name = "threads",
                        .value = "N",
                        .commands = SEARCHERS,
                        .help = "default: every core that the process may use"},
    [OPTION_MEMORY] = {.name = "memory",
                       .value = "BYTES",
                       .commands = SEARCHERS,
                       .help = "a cap on tables and search together, such as 512M or 2G"},
    [OPTION_CHECKPOINT] = {.name = "checkpoint",
                           .value = "FILE",
                           .commands = SOLVE,
                           .help = "prove, saving the search as it goes, and resume it"},
    [OPTION_JSON] = {.name = "json",
                     .commands = SOLVE | MERGE | VERIFY | SHUFFLE | SHORTEN | REVIEW | APPLY | ESTIMATE |
                                 CENSUS | TABLES,
                     .help = "print one JSON object a line"},
    [OPTION_HELP] = {.name = "help", .letter = 'h', .commands = ~0U, .help = "show this help"},
};

const CommandInfo command_table[COMMAND_COUNT] = {
    [COMMAND_SOLVE] = {"solve",
                       "[INPUT...]",
                       0,
                       ANY_NUMBER,
                       NULL,
                       "solve sliding-tile boards",
                       "Gives the best solution found in 1 s a board, and returns as soon as it is proved "
                       "shortest. The letters "
                       "U, D, L, R are the way the blank goes. Piped, it prints one line a board: the moves, "
                       "or \"unsolvable\".",
                       {{"'1 2 3/4 0 6/7 5 8'", "one board, with / between the rows"},
                        {"--time 20ms --json boards.txt", "a batch, quickly"},
                        {"--optimal --metric multi 0xfe169b4c0a73d852", "the fewest slides, proved"},
                        {"--goal snail --letters numbers puzzle.txt",
                         "another goal, answered by the tiles to move"}}},
    [COMMAND_MERGE] =
        {"merge",
         "[INPUT...]",
         0,
         ANY_NUMBER,
         NULL,
         "make the largest tile in MERGER or 2048",
         "Finds the largest tile that any moves can make when no new tile appears. The letters U, D, L, R "
         "are the "
         "way the tiles are pushed. Piped, it prints one line a board: the tile, then the moves.",
         {{"'2 0 0 0/0 8 0 0/2 4 0 0/4 0 0 16'", "the largest tile, and how to make it"},
          {"--rule classic --max-moves 5 board.txt", "five moves of 2048"}}},
    [COMMAND_JUDGE] =
        {"judge",
         "NAME",
         1,
         1,
         "spoj-solving uva10181 merger uva652 poj1077 aizu boj12100 boj12094 kattis2048",
         "answer exactly as a contest judge expects",
         "Reads standard input and writes standard output in the judge's own format, with one thread and no "
         "cache. "
         "NAME is spoj-solving, uva10181, merger, uva652, poj1077, aizu, boj12100, boj12094 or kattis2048.",
         {{"spoj-solving < boards.txt", "short solutions for all boards within a second"},
          {"merger < board.txt", "a move word a line, then the largest tile"}}},
    [COMMAND_VERIFY] = {"verify",
                        "INPUT MOVES",
                        2,
                        2,
                        NULL,
                        "replay moves and check them",
                        "Prints a line a board, and exits 1 unless every answer reaches the goal. In the "
                        "merge game it prints the "
                        "largest tile, and fails if the answer claims another.",
                        {{"'1 2 3/4 0 6/7 5 8' DR", "one solution"},
                         {"boards.txt answers.txt", "a line of moves for each board"},
                         {"--game merge '2 2/4 8' LUL", "moves of the merge game"}}},
    [COMMAND_SHUFFLE] = {"shuffle",
                         "SIZE",
                         1,
                         1,
                         NULL,
                         "make random solvable boards",
                         "Prints boards drawn uniformly from those that can reach the goal, one a line "
                         "unless --format asks for "
                         "another form.",
                         {{"4", "a 15-puzzle"},
                          {"3x5 --count 100 --seed 7", "the same hundred boards every time"},
                          {"3 --distance 31", "one of the hardest 3x3 boards"}}},
    [COMMAND_SHORTEN] = {"shorten",
                         "INPUT MOVES",
                         2,
                         2,
                         NULL,
                         "improve a given solution",
                         "Starts from any solution, and prints one that is no longer, as solve does.",
                         {{"'1 2 3/4 0 6/7 5 8' LRUDDR", "one solution"},
                          {"--time 10s boards.txt answers.txt", "a line of moves for each board"}}},
    [COMMAND_REVIEW] = {"review",
                        "INPUT MOVES",
                        2,
                        2,
                        NULL,
                        "find where a solution lost moves",
                        "Names each move that made the best finish longer, with a better move and the cost. "
                        "The moves need not reach the goal.",
                        {{"'1 2 3/4 0 6/7 5 8' LRUDDR", "one game"},
                         {"--game merge '2 2/4 8' DLU", "where the largest tile was lost"}}},
    [COMMAND_APPLY] = {"apply",
                       "INPUT MOVES",
                       2,
                       2,
                       NULL,
                       "print the board after some moves, or before them",
                       "Plays the moves, and prints the board that they lead to on one line.",
                       {{"'1 2 3/4 0 6/7 5 8' D", "the board after a move"},
                        {"--backward '1 2 3/4 5 6/7 8 0' LDRR", "the scramble that a solution solves"}}},
    [COMMAND_ESTIMATE] = {"estimate",
                          "[INPUT...]",
                          0,
                          ANY_NUMBER,
                          NULL,
                          "print the values of the heuristics",
                          "Prints misplaced tiles, Manhattan distance, linear conflict, the best lower bound "
                          "at hand and the network's value, which is no bound.",
                          {{"'8 6 7/2 5 4/3 0 1'", "one board"}, {"--json boards.txt", "an object a board"}}},
    [COMMAND_SHOW] =
        {"show",
         "INPUT [MOVES]",
         0,
         2,
         NULL,
         "draw a board, or step through moves",
         "Draws each board. With MOVES or --solve it plays them: on a terminal, space pauses, the arrows "
         "step and q "
         "quits; piped, it prints every position. With -o it writes an animated picture of one board.",
         {{"'1 2 3/4 0 6/7 5 8'", "draw a board"},
          {"--solve puzzle.txt", "watch its solution"},
          {"'1 2 3/4 0 6/7 5 8' DR -o solution.gif", "an animation"}}},
    [COMMAND_PLAY] = {"play",
                      "[INPUT|SIZE]",
                      0,
                      1,
                      NULL,
                      "play in the terminal, with hints",
                      "The arrow keys or w, a, s, d push the tiles; u undoes, h gives a hint, r restarts, n "
                      "shuffles anew and q "
                      "quits. Your moves are counted beside the best solution.",
                      {{"", "a random 15-puzzle"},
                       {"3 --distance 12", "an easy board"},
                       {"--game merge 4", "the merge game"}}},
    [COMMAND_CENSUS] = {"census",
                        "SIZE",
                        1,
                        1,
                        NULL,
                        "count the boards at each distance",
                        "Prints a line for each distance from the goal: the distance, a tab, and the number "
                        "of boards. SIZE has at "
                        "most 12 cells.",
                        {{"3x3", "the 8-puzzle"}, {"2x5 --metric multi", "counting slides"}}},
    [COMMAND_TABLES] = {"tables",
                        "list | build SIZE | verify | remove",
                        1,
                        2,
                        "list build verify remove",
                        "manage the cached tables",
                        "Proofs build their tables when they need them, so none of this is required. verify "
                        "exits 1 if a table is "
                        "damaged.",
                        {{"build 4x4", "build the strongest tables ahead of time"},
                         {"remove", "free the disk space"}}},
    [COMMAND_HELP] = {"help",
                      "[COMMAND | man | bash | zsh]",
                      0,
                      1,
                      COMMAND_NAMES " man bash zsh",
                      "explain a command",
                      "Explains a command, or prints the man page or a shell's completions.",
                      {{"solve", "the options of solve"}, {"man | man -l -", "the whole manual page"}}},
};

const char *const general_notes[] = {
    "Input",
    "INPUT is a file, - or nothing for standard input, or a board such as '1 2 3/4 0 6/7 5 8'. Grids, lists, "
    "CSV, "
    "digit strings and the judges' forms are recognised. MOVES is a string such as RRDD or r2d2, or a file "
    "with a "
    "line for each board. SIZE is ROWSxCOLS, or one number for a square.",
    "Exit status",
    "0: every board was answered. 1: a board is unsolvable, or a check failed. 2: bad usage or input. 3: a "
    "proof "
    "that was asked for did not finish. 2 outranks 3, and 3 outranks 1. Ctrl-C prints the best found and "
    "exits 130.",
    "Environment",
    "Tables are cached in $TILESOLVE_CACHE, else $XDG_CACHE_HOME/tilesolve, else ~/.cache/tilesolve. "
    "NO_COLOR turns "
    "colour off.",
    NULL,
};
