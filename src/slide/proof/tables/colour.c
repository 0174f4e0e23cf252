#include "slide/proof/tables/colour.h"

#include <stdatomic.h>
#include <string.h>

#include "base/numbers.h"
#include "os/threads.h"

enum {
    LOWS = 1 << 2 * LOW_TILES,
    TALLIES = 1 << 12, /* four bits for the count of each colour but the first, which follows from them */
    UNREACHED = 0      /* while the table is built, it holds the slides plus one */
};

typedef struct {
    ColourRecipe recipe;
    ColourTable *table;
    Build *build;
    Colours goal;
    uint32_t highs, states;
    uint16_t lows[LOWS];          /* sorted by tally */
    uint16_t starts[TALLIES + 1]; /* of each tally in `lows` */
    uint8_t level;
    bool pulling;
    atomic_uint next_high, reached;
    atomic_bool stopped;
} Builder;

static Colours goal_colours(const ColourRecipe *recipe) {
    Colours colours = 0;
    for (int home = recipe->rows * recipe->cols - 1; home >= 0; home--)
        if (home != recipe->blank_home)
            colours = colours << 2 | colour_of(recipe, home);
    return colours;
}

static int tally(Colours colours) {
    int counts = 0;
    for (; colours; colours >>= 2)
        counts += (1 << 4 * (colours & 3)) >> 4;
    return counts;
}

uint64_t colour_table_bytes(const ColourRecipe *recipe) {
    uint64_t sequences = 1, counts[MAX_COLOURS] = {0};
    Colours colours = goal_colours(recipe);
    for (int tiles = 1; tiles < recipe->rows * recipe->cols; tiles++, colours >>= 2)
        sequences = sequences * tiles / ++counts[colours & 3];
    return sizeof(ColourTable) + sequences * recipe->rows;
}

/* The low halves that complete a high half to the goal's tally. Returns their number. */
static int lows_for(const Builder *builder, Colours high, const uint16_t **lows) {
    int goal = tally(builder->goal), used = tally(high);
    for (int shift = 0; shift < 12; shift += 4)
        if ((used >> shift & 15) > (goal >> shift & 15))
            return 0;
    *lows = builder->lows + builder->starts[goal - used];
    return builder->starts[goal - used + 1] - builder->starts[goal - used];
}

static void rank_sequences(Builder *builder) {
    ColourTable *table = builder->table;
    for (Colours low = 0; low < LOWS; low++)
        table->low_ranks[low] = builder->starts[tally(low) + 1]++;
    for (int i = 0; i < TALLIES; i++)
        builder->starts[i + 1] += builder->starts[i];
    for (Colours low = 0; low < LOWS; low++)
        builder->lows[builder->starts[tally(low)] + table->low_ranks[low]] = (uint16_t)low;
    const uint16_t *lows;
    for (uint32_t high = 0, rank = 0; high < builder->highs; rank += lows_for(builder, high++, &lows))
        table->high_ranks[high] = rank;
}

static int list_neighbours(const Builder *builder, Colours colours, int row, uint32_t *entries) {
    int rows = builder->recipe.rows, cols = builder->recipe.cols, count = 0;
    for (int col = 0; col < cols; col++)
        for (int step = -1; step <= 1; step += 2) {
            Colours moved = colours;
            for (int at = row; at + step >= 0 && at + step < rows; at += step) {
                moved = colours_after_move(moved, cols, at * cols + col, step > 0);
                entries[count++] = colour_entry(builder->table, rows, moved, at + step);
            }
        }
    return count;
}

/* Threads race only to store one value, so any order gives the same table. */
static void advance_state(const Builder *builder, Colours colours, int row, uint32_t entry) {
    atomic_uchar *slides = (atomic_uchar *)builder->table->slides;
    uint32_t neighbours[MAX_COLOUR_CELLS];
    int count = list_neighbours(builder, colours, row, neighbours);
    bool beside_level = false;
    for (int i = 0; i < count; i++) {
        uint8_t value = atomic_load_explicit(&slides[neighbours[i]], memory_order_relaxed);
        beside_level |= value == builder->level;
        if (!builder->pulling)
            atomic_store_explicit(&slides[neighbours[i]], value | (value == UNREACHED) * (builder->level + 1),
                                  memory_order_relaxed);
    }
    if (builder->pulling && beside_level)
        atomic_store_explicit(&slides[entry], builder->level + 1, memory_order_relaxed);
}

/* Pushes from the states of this level, or, once they outnumber the unreached, pulls into those. */
static void advance_level(ThreadGroup *group, int member, void *context) {
    (void)group;
    Builder *builder = context;
    const atomic_uchar *slides = (atomic_uchar *)builder->table->slides;
    int rows = builder->recipe.rows, wanted = builder->pulling ? UNREACHED : builder->level;
    for (Colours high; !builder->stopped && (high = builder->next_high++) < builder->highs;) {
        const uint16_t *lows = NULL;
        int count = lows_for(builder, high, &lows);
        uint32_t entry = builder->table->high_ranks[high] * rows;
        for (int i = 0; i < count; i++)
            for (int row = 0; row < rows; row++, entry++)
                if (atomic_load_explicit(&slides[entry], memory_order_relaxed) == wanted)
                    advance_state(builder, high << 2 * LOW_TILES | lows[i], row, entry);
        if (count && member == 0 &&
            !build_goes_on(builder->build, (double)builder->reached / builder->states))
            builder->stopped = true;
    }
}

/* Counts the states at the level, and with `finish` also takes the one off every entry. */
static uint32_t scan_level(Builder *builder, bool finish) {
    enum { PIECE = 1 << 18 };
    uint8_t *slides = builder->table->slides, level = builder->level;
    uint32_t count = 0;
    for (uint32_t start = 0; start < builder->states && !builder->stopped; start += PIECE) {
        uint32_t end = MIN(start + PIECE, builder->states);
        for (uint32_t entry = start; entry < end; entry++) {
            count += slides[entry] == level;
            slides[entry] -= finish;
        }
        builder->stopped = !build_goes_on(builder->build, (double)builder->reached / builder->states);
    }
    return count;
}

static void search_levels(Builder *builder) {
    const ColourRecipe *recipe = &builder->recipe;
    int threads = MIN(builder->build->effort->settings->threads, 1 + (int)(builder->states >> 18));
    builder->level = 1;
    builder->table->slides[colour_entry(builder->table, recipe->rows, builder->goal,
                                        recipe->blank_home / recipe->cols)] = 1;
    for (uint32_t count; (count = scan_level(builder, false)) != 0; builder->level++) {
        builder->reached += count;
        builder->pulling = count > builder->states - builder->reached;
        builder->next_high = 0;
        threads_run(threads, advance_level, builder);
    }
    scan_level(builder, true);
}

tilesolve_code make_colour_table(Table *table, const void *recipe, Build *build) {
    uint64_t bytes = colour_table_bytes(recipe);
    Builder *builder = table_allocate(table, build, bytes) ? build_allocate(build, sizeof *builder) : NULL;
    if (!builder)
        return TILESOLVE_NO_MEMORY;
    builder->recipe = *(const ColourRecipe *)recipe;
    builder->table = table->data;
    builder->build = build;
    builder->goal = goal_colours(recipe);
    builder->highs = 1U << 2 * (builder->recipe.rows * builder->recipe.cols - 1 - LOW_TILES);
    builder->states = (uint32_t)(bytes - sizeof(ColourTable));
    rank_sequences(builder);
    search_levels(builder);
    bool stopped = builder->stopped;
    build_free(build, builder, sizeof *builder);
    return stopped ? TILESOLVE_STOPPED : TILESOLVE_OK;
}
