/* The solution that a problem gets however little the time. */
#ifndef SLIDE_GRAPH_FIRST_SOLUTION_H
#define SLIDE_GRAPH_FIRST_SOLUTION_H

#include "slide/model/attempt.h"
#include "slide/model/solvable.h"

/* The problem must be solvable. */
tilesolve_code find_first_problem_solution(Attempt *attempt, const Verdict *verdict, tilesolve_error *error);

#endif
