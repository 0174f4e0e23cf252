/* The beam's nodes and running sums, against boards that are replayed and valued afresh. */
#include <string.h>

#include "base/random.h"
#include "os/aligned.h"
#include "slide/beam/beam.h"
#include "slide/beam/network_cache.h"
#include "support/shuffled.h"

enum { DEPTH = 60 };

typedef struct {
    tilesolve_solver *solver;
    Puzzle start;
    Beam beam;
    void *memory;
} Search;

static void begin(Search *search, int rows, BeamShape shape, int crowding) {
    Shuffled shuffled;
    shuffle_board(&shuffled, rows, shape.side, 2);
    assert_ok(puzzle_from_board(&search->start, NULL, &shuffled.board, NULL, NULL));
    search->solver = tilesolve_new();
    search->memory = aligned_allocate(64, beam_bytes(&shape));
    beam_init(&search->beam, &shape, fastest_beam_kernel(), search->memory);
    search->beam.crowding = crowding;
    beam_start(&search->beam, network_holding(network_cache(search->solver), shape.side), &search->start, 0);
}

static void end(Search *search) {
    puzzle_free(&search->start);
    aligned_free(search->memory);
    tilesolve_free(search->solver);
}

static int32_t fresh_estimate(const Search *search, size_t move) {
    uint8_t moves[DEPTH];
    Puzzle reached;
    beam_trace(&search->beam, move, moves);
    assert_true(puzzle_copy(&reached, &search->start));
    puzzle_play(&reached, moves, search->beam.depth + 1);
    int32_t estimate = puzzle_estimate(&reached, search->beam.level.network);
    puzzle_free(&reached);
    return estimate;
}

/* Nodes move in place, or are copied when the tree is kept. A width past the capacity fills the pool. */
static void every_score_matches_a_fresh_one(void **state) {
    (void)state;
    static const struct {
        size_t capacity, width;
        int levels_kept;
    } cases[] = {{700, 600, 1}, {37, 100, 1}, {1, 1, 1}, {20, 30, DEPTH}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Search search;
        begin(&search, 6, (BeamShape){7, cases[i].capacity, cases[i].levels_kept, DEPTH}, 0);
        const Level *level = &search.beam.level;
        do {
            beam_score_level(&search.beam);
            assert_in_range(level->count, 1, cases[i].capacity);
            for (size_t move = 0; move < level->count * DIRECTIONS; move++)
                if (level->scores[move] != NO_SCORE)
                    assert_int_equal(level->score_origin + level->scores[move],
                                     fresh_estimate(&search, move));
        } while (beam_select(&search.beam, cases[i].width));
        assert_int_equal(search.beam.depth, DEPTH - 1);
        end(&search);
    }
}

static bool has_moves(const Level *level, size_t node) {
    const int16_t *scores = level->scores + node * DIRECTIONS;
    return MIN(MIN(scores[0], scores[1]), MIN(scores[2], scores[3])) != NO_SCORE;
}

/* Ways round a 2x2 block meet after six moves, and the table is too large to forget any. */
static void a_board_met_twice_moves_on_once(void **state) {
    (void)state;
    Search search;
    begin(&search, 4, (BeamShape){4, 1 << 16, 1, 9}, 0);
    const Level *level = &search.beam.level;
    size_t repeats = 0;
    do {
        beam_score_level(&search.beam);
        for (size_t node = 0; node < level->count; node++) {
            bool is_repeat = false;
            for (size_t other = 0; other < node; other++)
                is_repeat |= memcmp(level_node(level, node)->cells, level_node(level, other)->cells, 16) == 0;
            assert_false(is_repeat && has_moves(level, node));
            repeats += is_repeat;
        }
    } while (beam_select(&search.beam, 1 << 16));
    assert_true(repeats > 0);
    end(&search);
}

static size_t count_blank_cells(int crowding) {
    Search search;
    begin(&search, 10, (BeamShape){10, 256, 1, 400}, crowding);
    size_t count = 0;
    do {
        beam_score_level(&search.beam);
        bool met[100] = {0};
        for (size_t node = 0; node < search.beam.level.count; node++) {
            int blank = level_node(&search.beam.level, node)->blank;
            count += !met[blank];
            met[blank] = true;
        }
    } while (beam_select(&search.beam, 200));
    end(&search);
    return count;
}

static void crowding_spreads_the_blanks(void **state) {
    (void)state;
    assert_true(count_blank_cells(CROWDING) > count_blank_cells(0) * 11 / 10);
}

static void a_large_table_takes_no_new_key_for_an_old_one(void **state) {
    (void)state;
    size_t slots = seen_slots(1 << 18);
    SeenKeys seen = {calloc(slots, sizeof *seen.keys), (uint32_t)slots - 1};
    uint64_t seed = 1, mistakes = 0;
    for (size_t i = 0; i < slots; i++) {
        uint64_t key = random_next(&seed);
        mistakes += !first_sight(seen, key) + first_sight(seen, key);
    }
    assert_int_equal(mistakes, 0);
    free(seen.keys);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_score_matches_a_fresh_one),
        cmocka_unit_test(a_board_met_twice_moves_on_once),
        cmocka_unit_test(crowding_spreads_the_blanks),
        cmocka_unit_test(a_large_table_takes_no_new_key_for_an_old_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
