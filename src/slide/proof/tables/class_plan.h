/* Levels of class tables, for a goal on a graph. Each level allows about eight times larger tables. */
#ifndef PROOF_TABLES_CLASS_PLAN_H
#define PROOF_TABLES_CLASS_PLAN_H

#include "slide/proof/tables/plan.h"

/* These add to a plan that has no tables yet. False if the goal has no such tables. */
bool plan_class_level(Plan *plan, const GoalKind *goal, int level);
bool plan_class_tables(Plan *plan, const GoalKind *goal, Counting counting, double most_work);

#endif
