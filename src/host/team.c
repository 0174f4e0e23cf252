#include "host/team.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/numbers.h"

/* Roughly 30 microseconds: longer than a wake-up costs, shorter than a time slice. */
enum { SPINS_BEFORE_SLEEP = 100000 };

struct Team {
    TeamWork work;
    void *context;
    int size;
    atomic_int next_member, arrived;
    atomic_uint round;
    pthread_mutex_t lock;
    pthread_cond_t round_ended;
};

static void *run_member(void *argument) {
    Team *team = argument;
    /* The lock is held until the team's size is known. */
    pthread_mutex_lock(&team->lock);
    pthread_mutex_unlock(&team->lock);
    team->work(team, atomic_fetch_add(&team->next_member, 1), team->context);
    return NULL;
}

void team_run(int threads, TeamWork work, void *context) {
    Team team = {.work = work, .context = context, .size = 1, .next_member = 1};
    pthread_mutex_init(&team.lock, NULL);
    pthread_cond_init(&team.round_ended, NULL);
    pthread_t others[MAX_THREADS] = {0};
    pthread_mutex_lock(&team.lock);
    while (team.size < MIN(threads, MAX_THREADS) &&
           pthread_create(&others[team.size], NULL, run_member, &team) == 0)
        team.size++;
    pthread_mutex_unlock(&team.lock);
    work(&team, 0, context);
    for (int i = 1; i < team.size; i++)
        pthread_join(others[i], NULL);
    pthread_cond_destroy(&team.round_ended);
    pthread_mutex_destroy(&team.lock);
}

int team_size(const Team *team) {
    return team->size;
}

void team_meet(Team *team) {
    if (team->size == 1)
        return;
    unsigned round = atomic_load(&team->round);
    if (atomic_fetch_add(&team->arrived, 1) == team->size - 1) {
        atomic_store(&team->arrived, 0);
        pthread_mutex_lock(&team->lock);
        atomic_store(&team->round, round + 1);
        pthread_cond_broadcast(&team->round_ended);
        pthread_mutex_unlock(&team->lock);
        return;
    }
    for (int spin = 0; spin < SPINS_BEFORE_SLEEP; spin++)
        if (atomic_load_explicit(&team->round, memory_order_acquire) != round)
            return;
    pthread_mutex_lock(&team->lock);
    while (atomic_load(&team->round) == round)
        pthread_cond_wait(&team->round_ended, &team->lock);
    pthread_mutex_unlock(&team->lock);
}

int cores_available(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CLAMP(CPU_COUNT(&allowed), 1, MAX_THREADS);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (int)CLAMP(online, 1, MAX_THREADS);
}
