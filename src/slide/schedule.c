#include "slide/schedule.h"

#include "slide/quick/quick.h"

tilesolve_code schedule_engines(Attempt *attempt, tilesolve_error *error) {
    (void)error;
    find_short_solutions(attempt, effort_seconds_left(&attempt->effort));
    return TILESOLVE_OK;
}
