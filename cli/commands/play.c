/* play: the screen and the keys. The rules are in game.c. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "commands/game.h"
#include "commands/shuffler.h"
#include "draw/text.h"
#include "io/notation.h"
#include "io/unsolvable.h"
#include "support/solvers.h"
#include "support/terminal.h"
#include "support/values.h"

/* Long enough for a good answer, and short enough not to feel like a wait. */
#define THINKING_SECONDS 0.3

#define LETTERS "UDLR"
enum { DEFAULT_SIDE = 4, NO_HINT = -1, TEXT_LINES = 7, MOST_GOAL_LINES = 3 };

typedef struct {
    const Options *options;
    tilesolve_solver *solver;
    Shuffler shuffler;
    BoardEntry entry;
    LabelledCells labelled;
    Game game;
    int hint; /* a letter, '\0' if no move helps, or NO_HINT */
} Play;

/* Keys push tiles, as a finger would, unless --letters blank asks for the blank. */
static bool keys_move_blank(const Options *options) {
    return options->given[OPTION_LETTERS] && options->letters == TILESOLVE_LETTERS_BLANK;
}

/* From a key's direction to a move's, and back. */
static int translate(const Options *options, int direction) {
    return options->game == TILESOLVE_GAME_MERGE || keys_move_blank(options) ? direction : direction ^ 1;
}

static int hinted_cell(const Play *play) {
    const Position *position = &play->game.position;
    if (play->hint <= 0 || position_merges(position))
        return -1;
    int step = strchr("UD", play->hint) ? position->board.cols : 1;
    return position->blank + (strchr("DR", play->hint) ? step : -step);
}

static void print_hint(const Play *play) {
    static const char *const ways[] = {"up", "down", "left", "right"};
    const Game *game = &play->game;
    if (play->hint) {
        int direction = translate(play->options, (int)(strchr(LETTERS, play->hint) - LETTERS));
        uint64_t left = tilesolve_count_moves(game->ahead.moves + game->followed, play->options->metric);
        printf("%sHint: press %s%s; %" PRIu64 " to go. ", YELLOW, ways[direction], PLAIN, left);
    }
    if (game->ahead.value < game->best.value)
        printf("The best found from here is %" PRIu64 ": undo to do better.", game->ahead.value);
}

static void print_outcome(const Game *game) {
    uint64_t length = game_length(game), best = game->best.length;
    if (position_merges(&game->position))
        printf("%sMade %" PRIu32, GREEN, largest_tile(&game->position.board));
    else
        printf("%sSolved", GREEN);
    printf(" in %" PRIu64 " move%s%s", length, plural(length), PLAIN);
    if (game->hints)
        printf(" with %d hint%s", game->hints, plural(game->hints));
    if (length == best)
        printf(game->best.proved ? ": the fewest possible!" : ": as good as the best found!");
    else
        printf(": %" PRIu64 " %s than the best%s.", length > best ? length - best : best - length,
               length > best ? "more" : "fewer", game->best.proved ? "" : " found");
}

/* The usual goal goes without saying, and a long one would push the board off the screen. Returns the further
 * lines that it took. */
static int print_goal(const Play *play, Size screen) {
    const Position *position = &play->game.position;
    const char *name = entry_goal_name(&play->entry);
    int lines = 1 + ((int)strlen("Goal: ") + position_cells(position) * (position->widest + 1)) / screen.cols;
    if (play->options->given[OPTION_LABEL])
        printf("   Label: %s", tilesolve_label_name(play->options->label));
    if (!name && lines <= MOST_GOAL_LINES) {
        fputs("\nGoal: ", stdout);
        print_board_line(stdout, &play->entry, &play->entry.goal);
        return lines;
    }
    if (!name || play->options->goal || strcmp(name, tilesolve_goal_name(TILESOLVE_BLANK_LAST)) != 0)
        printf("   Goal: %s", name ? name : "as given");
    return 0;
}

static void draw_screen(const Play *play) {
    const Game *game = &play->game;
    Size screen = terminal_begin_frame();
    if (position_merges(&game->position))
        printf("Make %s%" PRIu64 "%s   ", BOLD, game->best.value, PLAIN);
    printf("Moves: %s%" PRIu64 "%s   Best: %" PRIu64 " %s", BOLD, game_length(game), PLAIN, game->best.length,
           game->best.proved ? "(proved)" : "(found)");
    if (!position_merges(&game->position))
        screen.rows -= print_goal(play, screen);
    puts("\n");
    draw_board_within(&game->position, (Size){screen.rows - TEXT_LINES, screen.cols}, hinted_cell(play));
    putchar('\n');
    if (game_is_won(game))
        print_outcome(game);
    else if (play->hint != NO_HINT)
        print_hint(play);
    printf("\n%sarrows %s   u undo   h hint   r restart   n new   q quit%s", FAINT,
           keys_move_blank(play->options) ? "move the blank" : "push tiles", PLAIN);
}

static tilesolve_code handle_key(Play *play, int key, tilesolve_error *error) {
    static const char letter_keys[] = "wsad";
    Game *game = &play->game;
    const char *letter_key = key > 0 && key < KEY_UP ? strchr(letter_keys, key) : NULL;
    if (letter_key)
        key = KEY_UP + (int)(letter_key - letter_keys);
    play->hint = key == KEY_REDRAW ? play->hint : NO_HINT;
    if (key >= KEY_UP && key <= KEY_RIGHT && !game_is_won(game))
        game_move(game, LETTERS[translate(play->options, key - KEY_UP)]);
    else if (key == 'u' || key == 'z' || key == '\b' || key == '\177')
        game_rewind(game, game->count - (game->count > 0));
    else if (key == 'r')
        game_rewind(game, 0);
    if ((key != 'h' && key != '?') || game_is_won(game))
        return TILESOLVE_OK;
    char letter = '\0';
    tilesolve_code code = game_hint(game, &letter, error);
    play->hint = (unsigned char)letter;
    return code;
}

/* `*key` is the one that ended the round. */
static Status play_round(Play *play, int *key) {
    Game *game = &play->game;
    tilesolve_error error;
    play->hint = NO_HINT;
    tilesolve_code code = game_start(game, play->solver, play->options, &play->entry, &error);
    if (code)
        return report_error(NULL, 0, &error);
    if (!terminal_enter())
        return complain("play needs a terminal");
    do {
        draw_screen(play);
        *key = terminal_read_key(INFINITY);
        code = handle_key(play, *key, &error);
    } while (!code && *key != KEY_QUIT && *key != 'n');
    terminal_leave();
    if (game_is_won(game)) {
        print_outcome(game);
        putchar('\n');
    }
    return code ? report_error(NULL, 0, &error) : STATUS_OK;
}

static Status play_board(Play *play, const tilesolve_problem *written, int *key) {
    tilesolve_error error;
    if (board_entry_fill(&play->entry, play->options, written, &play->labelled, &error))
        return report_error(NULL, 0, &error);
    Status status = play_round(play, key);
    game_end(&play->game);
    return status;
}

static Status play_shuffled(Play *play, Size size) {
    Status status = shuffler_open(&play->shuffler, play->options, size);
    for (int key = 'n'; !status && key == 'n';) {
        status = shuffler_next(&play->shuffler);
        tilesolve_problem written = play->shuffler.goal.problem;
        written.board = play->shuffler.board;
        if (!status)
            status = play_board(play, &written, &key);
    }
    shuffler_close(&play->shuffler);
    return status;
}

/* New boards keep the given one's tiles, walls and goal, unless the options say how to make them. */
static Status play_from(Play *play, const BoardEntry *given) {
    const Options *options = play->options;
    tilesolve_problem written = entry_as_written(given);
    uint64_t seed = options->given[OPTION_SEED] ? options->seed : random_seed();
    uint32_t cells[MOST_CELLS];
    tilesolve_error error;
    int key = KEY_QUIT;
    Status status;
    while (!(status = play_board(play, &written, &key)) && key == 'n') {
        if (options->game == TILESOLVE_GAME_MERGE || options->given[OPTION_DISTANCE] ||
            options->given[OPTION_WALK])
            return play_shuffled(play, (Size){given->board.rows, given->board.cols});
        if (tilesolve_problem_shuffle(&given->board, &seed, cells, &error))
            return report_error(NULL, 0, &error);
        written.board.cells = cells;
    }
    return status;
}

static Status play_given(Play *play) {
    BoardStream stream;
    Status status = board_stream_open(&stream, play->options, 1);
    const BoardEntry *first = board_stream_next(&stream);
    BoardEntry *entry = first ? board_entry_copy(first) : NULL;
    bool solvable = true;
    if (entry && input_is_ready(&stream.input) && board_stream_next(&stream))
        complain_at(entry->source, 0, "note: only the first board is played");
    status = worse_status(status, board_stream_close(&stream));
    if (!status && !entry)
        return first ? complain_no_memory() : complain("there is no board to play");
    if (!status && play->options->game == TILESOLVE_GAME_SLIDE)
        tilesolve_problem_is_solvable(&entry->problem, &solvable, NULL, NULL);
    if (!solvable)
        explain_unsolvable(entry);
    if (!status)
        status = solvable ? play_from(play, entry) : STATUS_FAILED;
    free(entry);
    return status;
}

/* 4 and 3x5 are sizes; 123456780 and 1234x5678 are boards. */
static bool is_size(const char *operand) {
    Size size;
    return parse_size(operand, &size) &&
           strlen(operand) <= (strpbrk(operand, "xX") ? strlen("100x100") : strlen("100"));
}

Status run_play(const Options *options) {
    const char *operand = options->operand_count ? options->operands[0] : NULL;
    Size size = options->size.rows ? options->size : (Size){DEFAULT_SIDE, DEFAULT_SIDE};
    if (operand && is_size(operand) && read_size(operand, &size))
        return STATUS_BAD_INPUT;
    if (!output_is_terminal())
        return complain("play needs a terminal");
    Play *play = calloc(1, sizeof *play);
    if (!play)
        return complain_no_memory();
    play->options = options;
    play->solver = make_solver(options);
    Status status = STATUS_BAD_INPUT;
    if (play->solver) {
        tilesolve_set_time(play->solver, options->seconds > 0 ? options->seconds : THINKING_SECONDS);
        tilesolve_set_progress(play->solver, NULL, NULL);
        status = operand && !is_size(operand) ? play_given(play) : play_shuffled(play, size);
    }
    tilesolve_free(play->solver);
    free(play);
    return status;
}
