#include "os/threads.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/numbers.h"

/* Roughly 30 microseconds: longer than a wake-up costs, shorter than a time slice. */
enum { SPINS_BEFORE_SLEEP = 100000 };

struct ThreadGroup {
    ThreadWork work;
    void *context;
    int size;
    atomic_int next_member, arrived;
    atomic_uint round;
    pthread_mutex_t lock;
    pthread_cond_t round_ended;
};

static void *run_member(void *argument) {
    ThreadGroup *group = argument;
    /* The lock is held until the group's size is known. */
    pthread_mutex_lock(&group->lock);
    pthread_mutex_unlock(&group->lock);
    group->work(group, atomic_fetch_add(&group->next_member, 1), group->context);
    return NULL;
}

void threads_run(int threads, ThreadWork work, void *context) {
    ThreadGroup group = {.work = work, .context = context, .size = 1, .next_member = 1};
    pthread_mutex_init(&group.lock, NULL);
    pthread_cond_init(&group.round_ended, NULL);
    pthread_t others[MAX_THREADS] = {0};
    pthread_mutex_lock(&group.lock);
    while (group.size < MIN(threads, MAX_THREADS) &&
           pthread_create(&others[group.size], NULL, run_member, &group) == 0)
        group.size++;
    pthread_mutex_unlock(&group.lock);
    work(&group, 0, context);
    for (int i = 1; i < group.size; i++)
        pthread_join(others[i], NULL);
    pthread_cond_destroy(&group.round_ended);
    pthread_mutex_destroy(&group.lock);
}

int threads_count(const ThreadGroup *group) {
    return group->size;
}

void threads_barrier(ThreadGroup *group) {
    if (group->size == 1)
        return;
    unsigned round = atomic_load(&group->round);
    if (atomic_fetch_add(&group->arrived, 1) == group->size - 1) {
        atomic_store(&group->arrived, 0);
        pthread_mutex_lock(&group->lock);
        atomic_store(&group->round, round + 1);
        pthread_cond_broadcast(&group->round_ended);
        pthread_mutex_unlock(&group->lock);
        return;
    }
    for (int spin = 0; spin < SPINS_BEFORE_SLEEP; spin++)
        if (atomic_load_explicit(&group->round, memory_order_acquire) != round)
            return;
    pthread_mutex_lock(&group->lock);
    while (atomic_load(&group->round) == round)
        pthread_cond_wait(&group->round_ended, &group->lock);
    pthread_mutex_unlock(&group->lock);
}
