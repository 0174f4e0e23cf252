/* Trains the weights of value.h, and prints weights.h: train STEPS > weights.h
 *
 * Games of every size are played by a narrow beam, a stretch at a time, and the boards on each stretch learn
 * TD(lambda) targets. A sum of local terms cannot fit the true level of the distance, and the beam only
 * compares boards a few moves apart, so nearly all of each stretch's mean error is forgiven. The little that
 * is left, with the goal held at 0, is what tells progress from its opposite. tune.h then
 * corrects for what lies beyond a stretch. */
#include "tune.h"

enum {
    STEPS_A_TUNING_ROUND = 25,
    GAMES = 448,
    GAMES_A_STEP = 32,
    STRETCH = 32,
    WIDTH = 32,
    PATIENCE = 64,
    WARM_UP = 30
};
enum { MAX_TERMS = 3 * TILES + CELLS + 3 };

static const double lambda = 0.85, forgiven = 0.994, rate = 0.05;

typedef struct {
    Board board;
    int side, lowest_distance, age;
} Game;

/* The weights that a board's value adds up, and its Manhattan distance. */
typedef struct {
    int count, distance;
    short indices[MAX_TERMS];
} Terms;

static double gradient[MAX_WEIGHTS], mean_square[MAX_WEIGHTS];
static char pinned[MAX_WEIGHTS];

static void list_terms(const Board *position, int side, Terms *terms) {
    int count = 0, focus = highest_astray(position, side * side - 1);
    terms->distance = 0;
    for (int place = 0; place < side * side; place++) {
        int cell = home[place], tile = position->tile[cell];
        terms->distance += tile ? apart[home[tile]][cell] : 0;
        for (int i = 0; i < 3; i++)
            terms->indices[count++] = tile_weights[tile][cell][i];
    }
    for (int row = -1; row < side; row++)
        for (int col = -1; col < side; col++)
            terms->indices[count++] = window_weight[window_at(position->kind + cell_at(row, col))];
    if (focus) {
        int focus_cell = cell_of(position, focus);
        terms->indices[count++] = REACH_WEIGHTS + apart[focus_cell][position->blank];
        terms->indices[count++] = ERRAND_WEIGHTS + apart[home[focus]][focus_cell];
        terms->indices[count++] = FOCUS_WEIGHTS + focus;
    }
    terms->count = count;
}

static double value_of(const Terms *terms) {
    double value = terms->distance;
    for (int i = 0; i < terms->count; i++)
        value += exact[terms->indices[i]];
    return value;
}

/* Mostly whole boards; sometimes only an inner square is scrambled, so that endgames are seen often. */
static void new_game(Game *game) {
    int side = SMALLEST + random_below(MAX_SIDE + 1 - SMALLEST);
    scramble(side, random_below(10) < 7 ? side : 3 + random_below(side - 2));
    *game = (Game){.board = board, .side = side, .lowest_distance = CELLS * CELLS};
}

static void learn_stretch(const Terms *path, int count) {
    double errors[STRETCH], mean = 0, next = value_of(path + count), target = next;
    for (int i = count; i--;) {
        target = 1 + (1 - lambda) * next + lambda * target;
        next = value_of(path + i);
        errors[i] = next - target;
        mean += errors[i] / count;
    }
    for (int i = 0; i < count; i++)
        for (int term = 0; term < path[i].count; term++)
            gradient[path[i].indices[term]] += errors[i] - forgiven * mean;
}

/* Returns whether the game goes on. */
static int play_stretch(Game *game) {
    static Terms path[STRETCH + 1];
    board = game->board;
    board.focus = highest_astray(&board, game->side * game->side - 1);
    if (!board.focus)
        return 0;
    for (start_beam(); depth < STRETCH - 1 && candidate_count && best_candidate.rank != SOLVED;)
        deepen_beam(WIDTH);
    if (!candidate_count)
        return 0;
    length = 0;
    play_path(depth, best_candidate.link);
    list_terms(&game->board, game->side, path);
    for (int i = 0; i < length; i++) {
        slide(&game->board, (int)strcspn("DURL", (char[]){moves[i], 0}));
        list_terms(&game->board, game->side, path + i + 1);
        game->age = path[i + 1].distance < game->lowest_distance ? 0 : game->age + 1;
        if (!game->age)
            game->lowest_distance = path[i + 1].distance;
    }
    learn_stretch(path, length);
    return game->age <= PATIENCE;
}

/* RMSProp. The beam plays with the rounded weights, as the submission will. */
static void update_weights(double speed) {
    for (int i = 0; i < weight_count; i++) {
        double slope = pinned[i] ? 0 : gradient[i];
        gradient[i] = 0;
        if (slope != 0) {
            mean_square[i] =
                mean_square[i] > 0 ? 0.99 * mean_square[i] + 0.01 * slope * slope : slope * slope + 10;
            exact[i] -= speed * slope / sqrt(mean_square[i] + 1e-3);
        }
    }
    store_weights();
}

/* Every term of a solved board stays 0. Far tiles start out dearer, which gets the first games going. */
static void set_first_weights(void) {
    for (int side = SMALLEST; side <= MAX_SIDE; side++) {
        Terms goal;
        scramble(side, 0);
        list_terms(&board, side, &goal);
        for (int i = 0; i < goal.count; i++)
            pinned[goal.indices[i]] = 1;
    }
    for (int far = 0; far < MAX_SIDE; far++)
        for (int near = 0; near <= far; near++)
            exact[DISPLACEMENT_WEIGHTS + unordered_pair(far, near)] = 0.03 * (far * far + near * near);
    update_weights(0);
}

int main(int argc, char **argv) {
    static Game games[GAMES];
    long step_count = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (step_count < 1) {
        fputs("usage: train STEPS > weights.h\n", stderr);
        return 2;
    }
    lay_out_weights();
    set_first_weights();
    for (int i = 0; i < GAMES; i++)
        new_game(games + i);
    for (long step = 0; step < step_count; step++) {
        for (int i = 0; i < GAMES_A_STEP; i++) {
            Game *game = games + random_below(GAMES);
            if (!play_stretch(game))
                new_game(game);
        }
        update_weights(rate * fmin(1, (double)step / WARM_UP) * (1.01 - (double)step / (double)step_count));
    }
    tune_leans(step_count / STEPS_A_TUNING_ROUND);
    print_weights(step_count);
    return 0;
}
