#include "slide/graph/two_way.h"

#include <math.h>

#include "os/pages.h"
#include "slide/graph/completion.h"

enum { FORWARD, BACKWARD, SIDES };
enum { PATIENCE = 50, MOST_LEVELS_A_GUESS = 3 };
enum { MOST_SIGHTINGS = 1 << 24, LEAST_SIGHTINGS = 1 << 10, LAST_ROUND = 31, FIXED_ROUNDS = 3 };

#define FLAT_NODE_SECONDS 6e-8
#define FULLEST_TABLE 0.85

/* Of the time, for a round with no length to beat: the first, and each after it. */
#define FIRST_SHARE 0.15
#define RETRY_SHARE 0.04

/* Until the beams meet: for completing each best node, and what is left for shortening the result. */
#define COMPLETING_SHARE 0.006
#define SHORTENING_SHARE 0.4

/* Five times what the tables of pairs take, for the cube of the cells. */
#define PAIR_MOVES_SECONDS 1e-6

typedef struct {
    Search *search;
    Stretch stretch;
    Part parts[SIDES];
    FlatBeam beams[SIDES];
    Sightings sightings;
    PairSearch *pair_search;
    size_t capacity;
    size_t most_moves; /* that would still be shorter */
    Path found;        /* through a meeting, or by completing a best node */
    bool has_found, has_met;
    int round;
} TwoWay;

static uint64_t lay_out(TwoWay *both, void *memory) {
    Arena arena = {.memory = memory};
    both->sightings.slots = arena_take(&arena, both->sightings.size, sizeof(Sighting));
    for (int side = 0; side < SIDES; side++)
        flat_beam_lay_out(&both->beams[side], &arena, &both->parts[side], both->capacity);
    both->pair_search = arena_take(&arena, 1, sizeof(PairSearch));
    return arena.bytes;
}

/* False if even the least does not fit. */
static bool choose_sizes(TwoWay *both, double seconds) {
    const Search *search = both->search;
    size_t fixed_width = search->control.fixed_width;
    double levels =
        fmin((double)both->most_moves, MOST_LEVELS_A_GUESS * expected_moves(both->parts[FORWARD].start));
    double nodes =
        fixed_width ? SIDES * levels * (double)fixed_width * FIXED_ROUNDS : seconds / FLAT_NODE_SECONDS;
    both->sightings.size = (size_t)CLAMP(1.4 * nodes, LEAST_SIGHTINGS, MOST_SIGHTINGS);
    for (;; both->sightings.size = both->sightings.size * 3 / 4) {
        both->capacity =
            fixed_width ? MIN(fixed_width, both->sightings.size / 16) : both->sightings.size / 48;
        if (lay_out(both, NULL) <= search->memory_left)
            return true;
        if (fixed_width || both->sightings.size < LEAST_SIGHTINGS)
            return false;
    }
}

/* Takes the path. */
static void keep_shorter(TwoWay *both, Path *path) {
    if (path->failed || (both->has_found && path->length >= both->found.length)) {
        path_free(path);
        return;
    }
    path_free(&both->found);
    both->found = *path;
    both->has_found = true;
}

static void note_meeting(TwoWay *both, const FlatBeam *beam) {
    Path path = {0};
    bool joined = flat_beam_trace(beam, &both->beams[FORWARD], &both->sightings, &path);
    path_reverse(&path);
    if (!joined || !flat_beam_trace(beam, &both->beams[BACKWARD], &both->sightings, &path)) {
        path_free(&path);
        return;
    }
    both->most_moves = MAX(MIN(path.length, beam->meeting_moves), 1) - 1;
    keep_shorter(both, &path);
    both->has_met = true;
}

/* A beam need not go on to where the other left nothing out. */
static double levels_left(const TwoWay *both, int side) {
    const FlatBeam *beam = &both->beams[side];
    double useful = (double)both->most_moves - (double)(beam->depth + both->beams[!side].whole_depth);
    Rating best = {.steps = beam->best->score & STEP_MASK};
    return beam->count && beam->depth < beam->best_depth + PATIENCE
               ? CLAMP(useful, 0, MOST_LEVELS_A_GUESS * expected_moves(best))
               : 0;
}

/* The sides take turns, a level each. With no `fixed` width, the round is paced by the clock. */
static void run_round(TwoWay *both, size_t fixed) {
    Search *search = both->search;
    for (int side = 0; side < SIDES; side++)
        flat_beam_begin(&both->beams[side], &both->sightings, both->round);
    for (int side = FORWARD; !search->out_of_time; side = !side) {
        FlatBeam *beam = &both->beams[side];
        double levels = levels_left(both, FORWARD) + levels_left(both, BACKWARD);
        double room = FULLEST_TABLE * (double)both->sightings.size - (double)both->sightings.used;
        size_t width = fixed ? fixed : even_width(&search->control, levels);
        if (!fixed)
            width = MIN(width, (size_t)fmax(room / fmax(levels, 1), 1));
        if (levels <= 0 || room < (double)MIN(width, both->capacity) + 1)
            break;
        if (levels_left(both, side) <= 0)
            continue;
        size_t expanded = beam->count;
        flat_beam_advance(beam, &both->sightings, both->round, width, both->most_moves);
        search_count(search, expanded);
        if (beam->meeting)
            note_meeting(both, beam);
    }
    both->round--;
}

static void stress_late_tiles(TwoWay *both) {
    for (FlatBeam *beam = both->beams; beam < both->beams + SIDES; beam++)
        flat_costs_stress(&beam->costs, tiles_of(beam->best) + beam->part->guide.cells);
}

/* Then no round can find anything shorter. */
static bool has_seen_all(const TwoWay *both) {
    const FlatBeam *beams = both->beams;
    return beams[FORWARD].whole_depth + beams[BACKWARD].whole_depth >= both->most_moves ||
           (!beams[FORWARD].count && beams[FORWARD].whole_depth == beams[FORWARD].depth) ||
           (!beams[BACKWARD].count && beams[BACKWARD].whole_depth == beams[BACKWARD].depth);
}

static bool is_whole(const TwoWay *both) {
    return both->stretch.to - both->stretch.from == both->search->attempt->best.length;
}

static void complete_best_nodes(TwoWay *both, double seconds) {
    Search *search = both->search;
    for (int side = 0; side < SIDES; side++) {
        search_allow(search, COMPLETING_SHARE * seconds);
        search->expected_levels = 0;
        Path path = complete_best_node(&both->beams[side], &both->sightings,
                                       search->control.fixed_width ? NULL : search);
        if (side == BACKWARD)
            path_reverse(&path);
        keep_shorter(both, &path);
    }
}

static bool affords_pair_moves(const TwoWay *both, double seconds) {
    double cells = both->parts[FORWARD].count;
    return is_whole(both) && seconds > cells * cells * cells * PAIR_MOVES_SECONDS;
}

static void set_emphasis(TwoWay *both, Emphasis emphasis) {
    for (int side = 0; side < SIDES; side++)
        flat_costs_fill(&both->beams[side].costs, emphasis, both->pair_search);
}

/* Without a length to beat, a round's own length cannot be foreseen, so it is narrow. 0 for a paced round. */
static size_t round_width(const TwoWay *both, double seconds, double left) {
    double levels = expected_moves(both->parts[FORWARD].start);
    if (both->search->control.fixed_width || both->has_met || (double)both->most_moves < 2 * levels)
        return both->search->control.fixed_width;
    double share = both->round == LAST_ROUND ? FIRST_SHARE : RETRY_SHARE;
    return 1 + (size_t)(fmin(left / 2, share * seconds) / FLAT_NODE_SECONDS / (SIDES * levels));
}

/* After each round, the tiles that it left till last count for more. True if a round left nothing out. */
static bool run_rounds(TwoWay *both, double seconds) {
    Search *search = both->search;
    double deadline = effort_now(&search->attempt->effort) + seconds;
    for (int side = 0; side < SIDES; side++)
        flat_beam_prepare(&both->beams[side], side);
    set_emphasis(both, affords_pair_moves(both, seconds) ? BY_PAIR_MOVES : BY_DISTANCE);
    for (int rounds = search->control.fixed_width ? FIXED_ROUNDS : LAST_ROUND; rounds > 0; rounds--) {
        double left = deadline - effort_now(&search->attempt->effort);
        if (left < seconds * (both->has_found && !both->has_met ? SHORTENING_SHARE : 0.05) ||
            search->out_of_time)
            break;
        search_allow(search, left);
        run_round(both, round_width(both, seconds, left));
        if (has_seen_all(both))
            return true;
        if (!both->has_met && is_whole(both) && search->attempt->problem->walls)
            complete_best_nodes(both, seconds);
        if (both->has_met || both->beams[FORWARD].costs.emphasis == BY_ORDER)
            stress_late_tiles(both);
        else
            set_emphasis(both, BY_ORDER);
    }
    return false;
}

bool search_two_ways(Search *search, Stretch stretch, double seconds, bool *exhausted) {
    TwoWay both = {search, stretch, .most_moves = MIN(stretch.to - stretch.from - 1, MOST_SIGHTED_DEPTH),
                   .round = LAST_ROUND};
    bool fits = part_begin(&both.parts[FORWARD], search, stretch, false) &&
                part_begin(&both.parts[BACKWARD], search, stretch, true) && choose_sizes(&both, seconds);
    size_t bytes = fits ? (size_t)lay_out(&both, NULL) : 0;
    void *memory = fits ? pages_allocate(bytes) : NULL;
    if (memory && MAX(both.parts[FORWARD].start.steps, both.parts[BACKWARD].start.steps) <= MOST_FLAT_STEPS) {
        lay_out(&both, memory);
        *exhausted = run_rounds(&both, seconds);
    }
    pages_free(memory, bytes);
    fits = memory && (!both.has_found || offer_stretch(search->attempt, stretch, &both.found));
    for (int side = 0; side < SIDES; side++)
        part_free(&both.parts[side]);
    path_free(&both.found);
    return fits;
}
