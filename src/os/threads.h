/* Runs one function on several threads at once. Member 0 is the calling thread. */
#ifndef OS_THREADS_H
#define OS_THREADS_H

enum { MAX_THREADS = 256 };

typedef struct ThreadGroup ThreadGroup;
typedef void (*ThreadWork)(ThreadGroup *group, int member, void *context);

/* Returns when every member has. The group is smaller than asked if the system refuses a thread. */
void threads_run(int threads, ThreadWork work, void *context);

int threads_count(const ThreadGroup *group);

/* A barrier. It spins briefly before it sleeps, since a beam meets here every few microseconds. */
void threads_barrier(ThreadGroup *group);

#endif
