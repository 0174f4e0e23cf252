#include "slide/proof/tables/plan.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"

bool goal_kinds_are_equal(const GoalKind *first, const GoalKind *second) {
    return first->rows == second->rows && first->cols == second->cols &&
           first->blank_home == second->blank_home && first->metric == second->metric &&
           memcmp(&first->graph, &second->graph, sizeof first->graph) == 0;
}

int plan_add_table(Plan *plan, const PlannedTable *table) {
    for (int i = 0; i < plan->table_count; i++)
        if (strcmp(plan->tables[i].name, table->name) == 0)
            return i;
    plan->tables[plan->table_count] = *table;
    return plan->table_count++;
}

void plan_add_automaton(Plan *plan, const GoalKind *goal, int depth) {
    /* A redundant sequence closes a loop with its replacement, so it cannot range far. */
    AutomatonRecipe recipe = {MIN(goal->rows, 5), MIN(goal->cols, 5), depth, goal->graph.walled};
    if (recipe.walls)
        recipe.rows = recipe.cols = 5;
    double sequences = (double)automaton_sequences(depth);
    PlannedTable table = {.make = make_automaton,
                          .recipe.automaton = recipe,
                          .bytes = sequences / 8,
                          .work_bytes = 8 * sequences,
                          .seconds = 2e-8 * sequences};
    snprintf(table.name, sizeof table.name, "%dx%d-%smoves-%d", recipe.rows, recipe.cols,
             recipe.walls ? "walled-" : "", depth);
    plan->automaton_table = plan_add_table(plan, &table);
}

void plan_add_fitting_automaton(Plan *plan, const GoalKind *goal) {
    double seconds = 0;
    for (int i = 0; i < plan->table_count; i++)
        seconds += plan->tables[i].seconds;
    plan_add_automaton(plan, goal, seconds < 0.03 ? 8 : seconds < 0.3 ? 10 : seconds < 2 ? 12 : 14);
}

double plan_bytes(const Plan *plan) {
    double bytes = 0;
    for (int i = 0; i < plan->table_count; i++)
        bytes += plan->tables[i].bytes;
    return bytes;
}
