#include "slide/proof/tables/table_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/random.h"
#include "os/clock.h"

#define LOAD_SECONDS_A_BYTE 1e-10
#define QUOTING_SECONDS 3e-4 /* a shorter search is over before the levels could be priced */
#define EAGER_DISCOUNT 0.02
#define BUILD_MARGIN 2.0 /* a build starts only if it would fit this many times into the time left */

Kit *kit_new(GoalKind goal) {
    Kit *kit = calloc(1, sizeof *kit);
    if (!kit)
        return NULL;
    kit->goal = goal;
    kit->caution = 1;
    kit->refused_level = LEVELS;
    plan_level(&kit->plan, goal, 0);
    return kit;
}

static void free_tables(Table *tables, int count) {
    for (int i = 0; i < count; i++)
        table_free(&tables[i]);
}

void kit_free(Kit *kit) {
    free_tables(kit->tables, kit->plan.table_count);
    free(kit);
}

uint64_t kit_bytes(const Kit *kit) {
    uint64_t bytes = sizeof *kit;
    for (int i = 0; i < kit->plan.table_count; i++)
        bytes += kit->tables[i].bytes;
    return bytes;
}

uint64_t kit_fingerprint(const Kit *kit) {
    uint64_t fingerprint = 0;
    for (int i = 0; i < kit->plan.table_count; i++)
        fingerprint = mix_bits(fingerprint + kit->tables[i].checksum);
    return fingerprint;
}

static Quote quote_level(GoalKind goal, int level, const Cache *cache) {
    Plan plan;
    if (!plan_level(&plan, goal, level))
        return (Quote){0};
    Quote quote = {.exists = true, .node_cost = plan.node_seconds / plan.strength};
    double held = 0;
    for (const PlannedTable *table = plan.tables; table < plan.tables + plan.table_count; table++) {
        bool cached = cache_has(cache, table->name);
        if (cached)
            quote.load_seconds += table->bytes * LOAD_SECONDS_A_BYTE;
        else if (table->parallel)
            quote.parallel_seconds += table->seconds;
        else
            quote.serial_seconds += table->seconds;
        held += table->bytes;
        quote.peak_bytes = MAX(quote.peak_bytes, held + (cached ? 0 : table->work_bytes));
    }
    return quote;
}

const Quote *kit_quote(Kit *kit, const Cache *cache, int level) {
    for (int each = 0; each < LEVELS && !kit->quoted; each++)
        kit->quotes[each] = quote_level(kit->goal, each, cache);
    kit->quoted = true;
    return &kit->quotes[level];
}

bool kit_may_move_up(const Kit *kit, const Outlook *outlook) {
    return outlook->seconds + kit->searched > QUOTING_SECONDS && outlook->time_left > 10 * QUOTING_SECONDS;
}

Choice kit_choose(Kit *kit, const Cache *cache, const Outlook *outlook) {
    Choice best = {kit->level, outlook->seconds / outlook->searchers};
    double work = (outlook->seconds + kit->searched) / outlook->searchers, least = work;
    for (int level = kit->level + 1; level < kit->refused_level; level++) {
        const Quote *quote = kit_quote(kit, cache, level);
        double build = quote->serial_seconds + quote->parallel_seconds / outlook->threads;
        double wait = build + quote->load_seconds;
        if (!quote->exists || quote->peak_bytes > (double)outlook->memory ||
            wait * BUILD_MARGIN * kit->caution > outlook->time_left)
            continue;
        double shrink = quote->node_cost * kit->plan.strength / kit->plan.node_seconds;
        double total = build + quote->load_seconds * (outlook->eager ? EAGER_DISCOUNT : 1) + work * shrink;
        if (total < least) {
            least = total;
            best = (Choice){level, wait + outlook->seconds / outlook->searchers * shrink};
        }
    }
    return best;
}

static double expected_seconds(const PlannedTable *table, const Cache *cache) {
    return cache_has(cache, table->name) ? table->bytes * LOAD_SECONDS_A_BYTE : table->seconds;
}

tilesolve_code obtain_tables(const Plan *plan, Table *tables, Cache *cache, Build *build) {
    double seconds[MAX_TABLES], total = 0;
    for (int i = 0; i < plan->table_count; i++)
        total += seconds[i] = expected_seconds(&plan->tables[i], cache);
    tilesolve_code code = TILESOLVE_OK;
    for (int i = 0; i < plan->table_count && !code; i++) {
        PlannedTable planned = plan->tables[i];
        if (planned.make == make_pattern_table)
            planned.recipe.pattern.index = tables[planned.index_table].data;
        memcpy(tables[i].name, planned.name, sizeof planned.name);
        build->share = seconds[i] / total;
        code = cache_obtain(cache, &tables[i], planned.make, &planned.recipe, build);
        build->done += build->share;
    }
    return code;
}

tilesolve_code kit_equip(Kit *kit, int level, Cache *cache, Effort *effort, uint64_t memory) {
    Plan plan;
    if (!plan_level(&plan, kit->goal, level))
        return TILESOLVE_BAD_INPUT;
    Table tables[MAX_TABLES] = {0};
    Build build = build_begin(effort, plan.title, memory);
    tilesolve_code code = obtain_tables(&plan, tables, cache, &build);
    if (code) {
        free_tables(tables, plan.table_count);
        if (code == TILESOLVE_NO_MEMORY)
            kit->refused_level = MIN(kit->refused_level, level);
        else if (!effort->interrupted)
            kit->caution *= 2;
    } else {
        free_tables(kit->tables, kit->plan.table_count);
        memcpy(kit->tables, tables, sizeof tables);
        kit->plan = plan;
        kit->level = level;
        kit->searched = 0;
    }
    kit->quoted = false;
    effort->build_seconds += clock_seconds() - build.start;
    return code;
}
