#include "os/threads.h"

#include <stdatomic.h>

#include "base/numbers.h"
#include "os/native_threads.h"

/* Roughly 30 microseconds: longer than a wake-up costs, shorter than a time slice. */
enum { SPINS_BEFORE_SLEEP = 100000 };

struct ThreadGroup {
    ThreadWork work;
    void *context;
    int size;
    atomic_int next_member, arrived, sleepers;
    atomic_uint round;
    Monitor monitor;
};

static ThreadResult run_member(void *argument) {
    ThreadGroup *group = argument;
    /* The monitor is held until the group's size is known. */
    monitor_enter(&group->monitor);
    monitor_leave(&group->monitor);
    group->work(group, atomic_fetch_add(&group->next_member, 1), group->context);
    return 0;
}

void threads_run(int threads, ThreadWork work, void *context) {
    ThreadGroup group = {.work = work, .context = context, .size = 1, .next_member = 1};
    monitor_init(&group.monitor);
    Thread others[MAX_THREADS] = {0};
    monitor_enter(&group.monitor);
    while (group.size < MIN(threads, MAX_THREADS) && thread_start(&others[group.size], run_member, &group))
        group.size++;
    monitor_leave(&group.monitor);
    work(&group, 0, context);
    for (int i = 1; i < group.size; i++)
        thread_join(others[i]);
    monitor_destroy(&group.monitor);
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
        atomic_store(&group->round, round + 1);
        /* A member that is not counted yet will see the new round before it sleeps. */
        if (!atomic_load(&group->sleepers))
            return;
        monitor_enter(&group->monitor);
        monitor_wake_all(&group->monitor);
        monitor_leave(&group->monitor);
        return;
    }
    for (int spin = 0; spin < SPINS_BEFORE_SLEEP; spin++)
        if (atomic_load_explicit(&group->round, memory_order_acquire) != round)
            return;
    monitor_enter(&group->monitor);
    atomic_fetch_add(&group->sleepers, 1);
    while (atomic_load(&group->round) == round)
        monitor_wait(&group->monitor);
    atomic_fetch_sub(&group->sleepers, 1);
    monitor_leave(&group->monitor);
}
