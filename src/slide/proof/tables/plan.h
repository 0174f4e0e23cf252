/* Levels of tables for one goal, from none upward: what each is made of, what it costs, and what it saves. */
#ifndef PROOF_TABLES_PLAN_H
#define PROOF_TABLES_PLAN_H

#include "slide/proof/tables/automaton.h"
#include "slide/proof/tables/colour.h"
#include "slide/proof/tables/partition.h"
#include "slide/proof/tables/pattern.h"

enum { LEVELS = 6, MAX_GROUPS = MAX_PARTITIONS * MAX_PARTS, MAX_TABLES = MAX_GROUPS + MAX_PATTERN_TILES + 1 };

/* All that tables depend on. */
typedef struct {
    int rows, cols, blank_home;
    tilesolve_metric metric;
} GoalKind;

/* Costs are in nominal seconds: those of one core of the machine in docs/proofs.md. Only their ratios steer
 * the choice of a level. */
typedef struct {
    char name[TABLE_NAME_BYTES];
    TableMaker make;
    union {
        AutomatonRecipe automaton;
        ColourRecipe colour;
        PatternShape index;
        Pattern pattern;
    } recipe;
    int index_table; /* for a pattern: an earlier table of the plan */
    double bytes, work_bytes, seconds;
    bool parallel;
} PlannedTable;

/* One pattern of one partition. */
typedef struct {
    int partition, table;
    CellSet homes; /* on the board */
    uint8_t cell_map[MAX_PATTERN_CELLS];
} PlannedGroup;

enum { NO_TABLE = -1 };

typedef struct {
    char title[TABLE_NAME_BYTES];
    double strength; /* roughly how many times fewer nodes a search needs than with no tables */
    double node_seconds;
    int table_count, group_count, partition_count;
    int automaton_table,
        colour_tables[2]; /* or NO_TABLE; the colours are for vertical slides, then horizontal */
    PlannedTable tables[MAX_TABLES];
    PlannedGroup groups[MAX_GROUPS];
} Plan;

/* False if the goal has no such level. Level 0 always exists, and has no tables. */
bool plan_level(Plan *plan, GoalKind goal, int level);

/* Adds to a plan those of the partitions whose tables fit the largest size allowed. False if none does. */
bool plan_partitions(Plan *plan, GoalKind goal, const Partition *partitions, int count);

double plan_bytes(const Plan *plan);

#endif
