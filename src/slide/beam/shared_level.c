#include "slide/beam/shared_level.h"

/* Long ranges fetch their nodes ahead better, and short ones at the end let the threads finish together. */
enum { MOST_WORDS = 32 };

/* The share of a level's work that goes into looking for repeats. */
#define REPEATS_SHARE 0.04

static void cut_stretches(SharedLevel *shared, const Level *level, int members) {
    size_t word = 0;
    for (int member = 0; member < members; member++) {
        Stretch *stretch = &shared->stretches[member];
        double nodes = ((1 + REPEATS_SHARE) * (member + 1) / members - REPEATS_SHARE) * (double)level->count;
        atomic_store_explicit(&stretch->next, word, memory_order_relaxed);
        atomic_store_explicit(&stretch->done, word, memory_order_relaxed);
        while (word < level->words && (member == members - 1 || level->word_starts[word].nodes < nodes))
            word++;
        stretch->end = word;
    }
}

/* False when the stretch has no more. */
static bool expand_range(Stretch *stretch, const Beam *beam) {
    size_t from = atomic_load(&stretch->next);
    if (from >= stretch->end)
        return false;
    size_t count = CLAMP((stretch->end - from) / 3, 1, MOST_WORDS);
    from = atomic_fetch_add(&stretch->next, count);
    size_t to = MIN(from + count, stretch->end);
    beam_expand(beam, from, to);
    if (from < to && atomic_load(&stretch->done) == from)
        atomic_store_explicit(&stretch->done, to, memory_order_release);
    return true;
}

/* The words before this one are all expanded. */
static size_t words_done(SharedLevel *shared, int members) {
    size_t done = 0;
    for (int member = 0; member < members; member++) {
        done = atomic_load(&shared->stretches[member].done);
        if (done < shared->stretches[member].end)
            break;
    }
    return done;
}

void shared_level_score(SharedLevel *shared, Beam *beam, ThreadGroup *group) {
    int members = threads_count(group);
    cut_stretches(shared, &beam->level, members);
    threads_barrier(group);
    for (int member = 0; member < members; member++)
        while (expand_range(&shared->stretches[member], beam))
            beam_find_repeats(beam, words_done(shared, members));
    threads_barrier(group);
    beam_finish_level(beam);
}

void shared_level_end(SharedLevel *shared, ThreadGroup *group) {
    shared->ended = true;
    threads_barrier(group);
}

void shared_level_help(SharedLevel *shared, const Beam *beam, ThreadGroup *group, int member) {
    int members = threads_count(group);
    for (threads_barrier(group); !shared->ended; threads_barrier(group)) {
        for (int i = 0; i < members; i++)
            while (expand_range(&shared->stretches[(member + i) % members], beam)) {
            }
        threads_barrier(group);
    }
}
