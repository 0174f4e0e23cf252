/* Threads that score a beam's levels together. Each starts on its own stretch of a level, whose nodes are
 * mostly still in its cache, and then helps with the others. Member 0 also looks for repeats, in the level's
 * order, so the result does not depend on their number. */
#ifndef SLIDE_BEAM_SHARED_LEVEL_H
#define SLIDE_BEAM_SHARED_LEVEL_H

#include <stdatomic.h>

#include "os/threads.h"
#include "slide/beam/beam.h"

/* More would only wait for member 0. */
enum { MOST_SHARING = 64 };

/* In words of the level. */
typedef struct {
    alignas(64) atomic_size_t next;
    atomic_size_t done; /* all words before this are expanded; later ones may be */
    size_t end;
} Stretch;

/* Starts as zeros. */
typedef struct {
    Stretch stretches[MOST_SHARING]; /* by member */
    bool ended;
} SharedLevel;

/* For member 0: beam_score_level, and the end of the search. */
void shared_level_score(SharedLevel *shared, Beam *beam, ThreadGroup *group);
void shared_level_end(SharedLevel *shared, ThreadGroup *group);

/* For the others. Returns at the end of the search. */
void shared_level_help(SharedLevel *shared, const Beam *beam, ThreadGroup *group, int member);

#endif
