/* Runs one function on several threads at once. Member 0 is the calling thread. */
#ifndef HOST_TEAM_H
#define HOST_TEAM_H

enum { MAX_THREADS = 256 };

typedef struct Team Team;
typedef void (*TeamWork)(Team *team, int member, void *context);

/* Returns when every member has. The team is smaller than asked if the system refuses a thread. */
void team_run(int threads, TeamWork work, void *context);

int team_size(const Team *team);

/* A barrier. It spins briefly before it sleeps, since a beam meets here every few microseconds. */
void team_meet(Team *team);

/* The cores that this process may use. */
int cores_available(void);

#endif
