/* Network files and their unpacking. */
#include <string.h>

#include "slide/beam/beam.h"
#include "slide/beam/builtin_networks.h"
#include "support/shuffled.h"

static void count_orbit(const int32_t images[SYMMETRIES], void *context) {
    int32_t *orbit_of = context, orbit = ++orbit_of[WINDOW_PATTERNS];
    for (int i = 0; i < SYMMETRIES; i++) {
        assert_true(orbit_of[images[i]] == 0 || orbit_of[images[i]] == orbit);
        orbit_of[images[i]] = orbit;
    }
}

static void orbits_partition_the_patterns(void **state) {
    (void)state;
    int32_t *orbit_of = calloc(WINDOW_PATTERNS + 1, sizeof *orbit_of);
    for (int last_class = 0; last_class < CLASSES; last_class++)
        visit_orbits(last_class, count_orbit, orbit_of);
    for (int pattern = 0; pattern < WINDOW_PATTERNS; pattern++)
        assert_int_not_equal(orbit_of[pattern], 0);
    /* Burnside: the identity, two quarter turns, three symmetries that pair the cells, and two diagonal
     * mirrors, whose diagonal cells must have one of the 7 classes that they fix. */
    assert_int_equal(orbit_of[WINDOW_PATTERNS],
                     (WINDOW_PATTERNS + 2 * 27 + 3 * 27 * 27 + 2 * 7 * 7 * 27) / 8);
    assert_int_equal(orbit_of[WINDOW_PATTERNS], WINDOW_ORBITS);
    free(orbit_of);
}

static void every_built_in_network_is_whole(void **state) {
    (void)state;
    for (int board_side = SMALLEST_NETWORK; board_side <= TILESOLVE_MAX_SIDE; board_side++) {
        int side = tilesolve_network_side(3, board_side), found;
        assert_true(side >= board_side || side == LARGEST_NETWORK);
        assert_ok(weights_check_file(builtin_network(side), weights_file_size(side), &found, NULL));
        assert_int_equal(found, side);
    }
    assert_int_equal(tilesolve_network_side(3, 3), 0);
}

static uint64_t length_at_width_8(tilesolve_solver *solver) {
    Shuffled shuffled;
    shuffle_board(&shuffled, 6, 6, 1);
    tilesolve_set_width(solver, 8);
    const tilesolve_result *result;
    assert_ok(tilesolve_solve(solver, &shuffled.board, NULL, &result, NULL));
    return result->length;
}

static void a_given_network_is_checked_and_used(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    uint64_t learned = length_at_width_8(solver);
    size_t size = weights_file_size(6);
    char *bytes = malloc(size + 1), *unaligned = bytes + 1;
    memcpy(unaligned, builtin_network(6), size);
    static const size_t damaged_bytes[] = {0, 8, 12, 16, 24, 100000};
    for (size_t i = 0; i < COUNT_OF(damaged_bytes); i++) {
        unaligned[damaged_bytes[i]] ^= 1;
        assert_int_equal(tilesolve_add_network(solver, unaligned, size, NULL), TILESOLVE_BAD_INPUT);
        unaligned[damaged_bytes[i]] ^= 1;
    }
    assert_int_equal(tilesolve_add_network(solver, unaligned, size - 2, NULL), TILESOLVE_BAD_INPUT);
    assert_int_equal(tilesolve_add_network(solver, unaligned, 3, NULL), TILESOLVE_BAD_INPUT);

    /* Weights as wrong as can be stall the beam, which must still end in a solution. */
    int16_t *block = malloc(weight_count(6) * sizeof *block);
    char *wrong = malloc(size);
    for (size_t i = 0; i < weight_count(6); i++)
        block[i] = i * i % 7 < 2 ? INT16_MIN : INT16_MAX;
    Weights weights = weights_over(6, block);
    weights_write_file(&weights, wrong);
    assert_ok(tilesolve_add_network(solver, wrong, size, NULL));
    assert_true(length_at_width_8(solver) > learned);

    assert_ok(tilesolve_add_network(solver, unaligned, size, NULL));
    assert_int_equal(length_at_width_8(solver), learned);
    free(block);
    free(wrong);
    free(bytes);
    tilesolve_free(solver);
}

static Network *unpacked(int side) {
    Weights weights = weights_in_file(builtin_network(side));
    Network *network = network_new(side);
    while (!network_is_ready(network))
        network_unpack_step(network, &weights);
    return network;
}

static void the_compiled_image_is_its_network_unpacked(void **state) {
    (void)state;
    int images = 0;
    for (int side = SMALLEST_NETWORK; side <= LARGEST_NETWORK; side++) {
        if (!unpacked_builtin_network(side))
            continue;
        Network *network = unpacked(side);
        assert_memory_equal(network, unpacked_builtin_network(side), network_bytes(side));
        network_free(network);
        images++;
    }
    if (!images)
        skip();
}

static void a_tile_keeps_the_whole_sum_of_its_weights(void **state) {
    (void)state;
    static const int16_t extremes[] = {INT16_MIN, INT16_MAX};
    enum { SIDE = LARGEST_NETWORK, FARTHEST = 2 * (SIDE - 1) };
    Weights weights = weights_over(SIDE, calloc(weight_count(SIDE), sizeof(int16_t)));
    Network *network = network_new(SIDE);
    for (size_t i = 0; i < COUNT_OF(extremes); i++) {
        for (int feature = 0; feature < feature_count(SIDE); feature++)
            weights.feature_values[feature] = extremes[i];
        network_refresh(network, &weights);
        Placement across = network_placements(network)[SIDE * SIDE - 1];
        assert_int_equal(across.distance, FARTHEST);
        assert_int_equal(across.value, FARTHEST * ONE_MOVE + 2 * FEATURES_PER_TILE * extremes[i]);
    }
    network_free(network);
    free(weights.feature_rows);
}

static void a_mirrored_board_has_the_same_estimate(void **state) {
    (void)state;
    Network *network = unpacked(6);
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Shuffled shuffled;
        shuffle_board(&shuffled, 6, 6, seed);
        Puzzle puzzle;
        assert_ok(puzzle_from_board(&puzzle, NULL, &shuffled.board, NULL, NULL));
        uint16_t tiles[36];
        for (int cell = 0; cell < 36; cell++)
            tiles[mirror_cell(6, cell)] = (uint16_t)mirror_cell(6, puzzle.tiles[cell]);
        int32_t estimate = puzzle_estimate(&puzzle, network);
        assert_in_range(estimate / ONE_MOVE, puzzle_manhattan(&puzzle), 2 * puzzle_manhattan(&puzzle));
        assert_int_equal(puzzle_estimate(&(Puzzle){6, 6, mirror_cell(6, puzzle.blank), 35, tiles}, network),
                         estimate);
        puzzle_free(&puzzle);
    }
    network_free(network);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orbits_partition_the_patterns),
        cmocka_unit_test(every_built_in_network_is_whole),
        cmocka_unit_test(a_given_network_is_checked_and_used),
        cmocka_unit_test(the_compiled_image_is_its_network_unpacked),
        cmocka_unit_test(a_tile_keeps_the_whole_sum_of_its_weights),
        cmocka_unit_test(a_mirrored_board_has_the_same_estimate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
