/* The tables that a solver holds for one kind of goal, and when to trade them for larger ones. */
#ifndef PROOF_TABLE_SET_H
#define PROOF_TABLE_SET_H

#include "slide/proof/tables/cache.h"
#include "slide/proof/tables/plan.h"

/* What it would take to move up to a level. */
typedef struct {
    bool exists;
    double node_cost; /* nominal seconds for the work of one node with no tables */
    double serial_seconds, parallel_seconds, load_seconds;
    double peak_bytes;
} Quote;

typedef struct Kit {
    GoalKind goal;
    int level;
    Plan plan;
    Table tables[MAX_TABLES];
    double searched;   /* nominal seconds at this level, over all boards */
    double caution;    /* doubles whenever a build overruns a deadline */
    int refused_level; /* the lowest that ran out of memory, or LEVELS */
    bool quoted;
    Quote quotes[LEVELS];
    struct Kit *next;
} Kit;

/* NULL when out of memory. The kit starts at level 0. */
Kit *kit_new(GoalKind goal);
void kit_free(Kit *kit);
uint64_t kit_bytes(const Kit *kit);

/* Equal for equal tables. */
uint64_t kit_fingerprint(const Kit *kit);

const Quote *kit_quote(Kit *kit, const Cache *cache, int level);

/* A search to come, and the means for it. */
typedef struct {
    double seconds;   /* nominal, on one thread at the kit's present level */
    double time_left; /* for a build; may be INFINITY */
    uint64_t memory;  /* besides what the kit holds */
    int threads;      /* that a build may use */
    int searchers;    /* threads that search, on all machines */
    bool eager;       /* cached tables are as good as loaded */
} Outlook;

typedef struct {
    int level;
    double seconds; /* nominal wall time to reach the level and then do the search */
} Choice;

/* False where the search or the time left is too short to be worth the pricing of levels. */
bool kit_may_move_up(const Kit *kit, const Outlook *outlook);

/* The level that would end the search soonest. Past searching counts as a sign of as much again to come, so
 * that a long batch of easy boards moves up too. */
Choice kit_choose(Kit *kit, const Cache *cache, const Outlook *outlook);

/* Loads or builds a plan's tables, which start zeroed. The caller frees them whatever the result. */
tilesolve_code obtain_tables(const Plan *plan, Table *tables, Cache *cache, Build *build);

/* On failure the kit stays as it was. */
tilesolve_code kit_equip(Kit *kit, int level, Cache *cache, Effort *effort, uint64_t memory);

#endif
