/* Every command, and the notes that hold for them all. */
#include "support/command_table.h"

const CommandInfo command_table[COMMAND_COUNT] = {
    [COMMAND_SOLVE] = {.name = "solve",
                       .operands = "[INPUT...]",
                       .most = ANY_NUMBER,
                       .summary = "solve sliding-tile boards",
                       .description =
                           "Gives the best solution found in 1 s a board, and returns as soon as it is "
                           "proved shortest. The letters U, D, L, R are the way the blank goes. Piped, it "
                           "prints one line a board: the moves, or \"unsolvable\".",
                       .examples = {{"'1 2 3/4 0 6/7 5 8'", "one board, with / between the rows"},
                                    {"--time 20ms --json boards.txt", "a batch, quickly"},
                                    {"--optimal --metric multi 0xfe169b4c0a73d852",
                                     "the fewest slides, proved"},
                                    {"--goal snail --letters numbers puzzle.txt",
                                     "another goal, answered by the tiles to move"},
                                    {"--label rows puzzle.txt", "each tile to its row, in any order"}}},
    [COMMAND_MERGE] = {.name = "merge",
                       .operands = "[INPUT...]",
                       .most = ANY_NUMBER,
                       .summary = "make the largest tile in MERGER or 2048",
                       .description = "Finds the largest tile that any moves can make when no new tile "
                                      "appears. The letters U, D, L, R are the way the tiles are pushed. "
                                      "Piped, it prints one line a board: the tile, then the moves.",
                       .examples = {{"'2 0 0 0/0 8 0 0/2 4 0 0/4 0 0 16'",
                                     "the largest tile, and how to make it"},
                                    {"--rule classic --max-moves 5 board.txt", "five moves of 2048"}}},
    [COMMAND_JUDGE] = {.name = "judge",
                       .operands = "NAME",
                       .fewest = 1,
                       .most = 1,
                       .words =
                           "spoj-solving uva10181 merger uva652 poj1077 aizu boj12100 boj12094 kattis2048",
                       .summary = "answer exactly as a contest judge expects",
                       .description = "Reads standard input and writes standard output in the judge's own "
                                      "format, with one thread and no cache. NAME is spoj-solving, uva10181, "
                                      "merger, uva652, poj1077, aizu, boj12100, boj12094 or kattis2048.",
                       .examples = {{"spoj-solving < boards.txt",
                                     "short solutions for all boards within a second"},
                                    {"merger < board.txt", "a move word a line, then the largest tile"}}},
    [COMMAND_READ] = {.name = "read",
                      .operands = "[PICTURE...]",
                      .most = ANY_NUMBER,
                      .summary = "print the board in a screenshot or a photo",
                      .description =
                          "Finds a board of 3 to 10 rows and columns in a PNG or JPEG, and prints it "
                          "on one line. Doubtful cells are named on standard error. Every "
                          "command takes such a picture as its INPUT.",
                      .examples = {{"screenshot.png", "numbered tiles"},
                                   {"--reference whole.jpg screenshot.png", "tiles cut from a picture"},
                                   {"--game merge photo.jpg", "a 2048 board"}}},
    [COMMAND_VERIFY] = {.name = "verify",
                        .operands = "INPUT MOVES",
                        .fewest = 2,
                        .most = 2,
                        .summary = "replay moves and check them",
                        .description =
                            "Prints a line a board, and exits 1 unless every answer reaches the goal. In the "
                            "merge game it prints the largest tile, and fails if the answer claims another.",
                        .examples = {{"'1 2 3/4 0 6/7 5 8' DR", "one solution"},
                                     {"boards.txt answers.txt", "a line of moves for each board"},
                                     {"--game merge '2 2/4 8' LUL", "moves of the merge game"}}},
    [COMMAND_SHUFFLE] = {.name = "shuffle",
                         .operands = "SIZE",
                         .fewest = 1,
                         .most = 1,
                         .summary = "make random solvable boards",
                         .description =
                             "Prints boards drawn uniformly from those that can reach the goal, one a line "
                             "unless --format asks for another form. --distance and --walk make easier ones; "
                             "a board at a distance is given up after --time, by default 10s.",
                         .examples = {{"4", "a 15-puzzle"},
                                      {"3x5 --count 100 --seed 7", "the same hundred boards every time"},
                                      {"3 --distance 31", "one of the hardest 3x3 boards"},
                                      {"10 --walk 50", "a large board that is lightly mixed"}}},
    [COMMAND_SHORTEN] = {.name = "shorten",
                         .operands = "INPUT MOVES",
                         .fewest = 2,
                         .most = 2,
                         .summary = "improve a given solution",
                         .description =
                             "Starts from any solution, and prints one that is no longer, as solve does.",
                         .examples = {{"'1 2 3/4 0 6/7 5 8' LRUDDR", "one solution"},
                                      {"--time 10s boards.txt answers.txt",
                                       "a line of moves for each board"}}},
    [COMMAND_REVIEW] = {.name = "review",
                        .operands = "INPUT MOVES",
                        .fewest = 2,
                        .most = 2,
                        .summary = "find where a solution lost moves",
                        .description = "Names each move that made the best finish longer, with a better move "
                                       "and the cost. The moves need not reach the goal. --time is for a "
                                       "whole game, and by default 8s.",
                        .examples = {{"'1 2 3/4 0 6/7 5 8' LRUDDR", "one game"},
                                     {"--game merge '2 2 8/4 16 0' DL", "where the largest tile was lost"}}},
    [COMMAND_APPLY] = {.name = "apply",
                       .operands = "INPUT MOVES",
                       .fewest = 2,
                       .most = 2,
                       .summary = "print the board after some moves, or before them",
                       .description = "Plays the moves, and prints the board that they lead to on one line. "
                                      "A SIZE in place of INPUT stands for its goal.",
                       .examples = {{"'1 2 3/4 0 6/7 5 8' D", "the board after a move"},
                                    {"--backward 3x3 LDRR", "the scramble that a solution solves"}}},
    [COMMAND_ESTIMATE] = {.name = "estimate",
                          .operands = "[INPUT...]",
                          .most = ANY_NUMBER,
                          .summary = "print the values of the heuristics",
                          .description =
                              "Prints misplaced tiles, Manhattan distance, linear conflict, the best lower "
                              "bound at hand and the network's value, which is no bound.",
                          .examples = {{"'8 6 7/2 5 4/3 0 1'", "one board"},
                                       {"--json boards.txt", "an object a board"}}},
    [COMMAND_SHOW] = {.name = "show",
                      .operands = "INPUT [MOVES]",
                      .most = 2,
                      .summary = "draw a board, or step through moves",
                      .description = "Draws each board. With MOVES or --solve it plays them: on a terminal, "
                                     "space pauses, the arrows step and q quits; piped, it prints every "
                                     "position. With -o it writes an animated picture of one board.",
                      .examples = {{"'1 2 3/4 0 6/7 5 8'", "draw a board"},
                                   {"--solve puzzle.txt", "watch its solution"},
                                   {"'1 2 3/4 0 6/7 5 8' DR -o solution.gif", "an animation"}}},
    [COMMAND_PLAY] =
        {.name = "play",
         .operands = "[INPUT|SIZE]",
         .most = 1,
         .summary = "play in the terminal, with hints",
         .description = "The arrow keys or w, a, s, d push the tiles; u undoes, h gives a hint, r restarts, "
                        "n shuffles anew and q quits. Your moves are counted beside the best solution.",
         .examples = {{"", "a random 15-puzzle"},
                      {"3 --distance 12", "an easy board"},
                      {"--game merge 4", "the merge game"}}},
    [COMMAND_CENSUS] = {.name = "census",
                        .operands = "SIZE",
                        .fewest = 1,
                        .most = 1,
                        .summary = "count the boards at each distance",
                        .description = "Prints a line for each distance from the goal: the distance, a tab, "
                                       "and the number of boards. SIZE has at most 12 cells.",
                        .examples = {{"3x3", "the 8-puzzle"}, {"2x5 --metric multi", "counting slides"}}},
    [COMMAND_TABLES] = {.name = "tables",
                        .operands = "list | build SIZE | verify | remove",
                        .fewest = 1,
                        .most = 2,
                        .words = "list build verify remove",
                        .summary = "manage the cached tables",
                        .description = "Proofs build their tables when they need them, so none of this is "
                                       "required. verify exits 1 if a table is damaged.",
                        .examples = {{"build 4x4", "build the strongest tables ahead of time"},
                                     {"remove", "free the disk space"}}},
    [COMMAND_HELP] = {.name = "help",
                      .operands = "[COMMAND | man | bash | zsh]",
                      .most = 1,
                      .words = COMMAND_NAMES " man bash zsh",
                      .summary = "explain a command",
                      .description = "Explains a command, or prints the man page or a shell's completions.",
                      .examples = {{"solve", "the options of solve"},
                                   {"man | man -l -", "the whole manual page"}}},
};

const char *const general_notes[] = {
    "Input",
    "INPUT is a file, - or nothing for standard input, or a board such as '1 2 3/4 0 6/7 5 8'. Grids, lists, "
    "CSV, digit strings, the judges' forms and PNG or JPEG pictures are recognised. A cell written = is a "
    "wall, and in a goal "
    "anything may end on a ?. Tiles with one name are alike, given --goal. MOVES is a string such as RRDD or "
    "r2d2, or a file with a line for each board. SIZE is ROWSxCOLS, or one number for a square.",
    "Exit status",
    "0: every board was answered. 1: a board is unsolvable, or a check failed. 2: bad usage or input. 3: a "
    "proof that was asked for did not finish. 2 outranks 3, and 3 outranks 1. Ctrl-C prints the best found "
    "and exits 130.",
    "Environment",
    "Tables are cached in $TILESOLVE_CACHE, else $XDG_CACHE_HOME/tilesolve, else ~/.cache/tilesolve. "
    "NO_COLOR turns colour off, and TERM=dumb all escape codes.",
    NULL,
};
