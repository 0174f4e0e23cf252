/* tilesolve-mpi: `tilesolve solve` on several ranks. Only rank 0 reads, prints and has an exit status. */
#include <mpi.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "commands/help.h"
#include "roles.h"
#include "support/solvers.h"

#define USAGE "usage: mpirun -n N tilesolve-mpi solve [OPTION...] [INPUT...]"

/* Whether every rank passes true. */
static bool all_agree(bool own) {
    int mine = own, all;
    MPI_Allreduce(&mine, &all, 1, MPI_INT, MPI_LAND, MPI_COMM_WORLD);
    return all;
}

static bool builds_match(void) {
    char own[64] = {0}, leaders[sizeof own];
    snprintf(own, sizeof own, "%s %zu %d", tilesolve_version(), sizeof(size_t), *(const char *)&(int){1});
    memcpy(leaders, own, sizeof own);
    MPI_Bcast(leaders, sizeof leaders, MPI_CHAR, LEADER, MPI_COMM_WORLD);
    return all_agree(memcmp(own, leaders, sizeof own) == 0);
}

/* Ranks that are not bound to cores of their own share out their host's. */
static uint64_t default_threads(void) {
    MPI_Comm host;
    int neighbours;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
    MPI_Comm_size(host, &neighbours);
    MPI_Comm_free(&host);
    long share = sysconf(_SC_NPROCESSORS_ONLN) / neighbours;
    return share < 1 ? 1 : share < usable_cores() ? (uint64_t)share : (uint64_t)usable_cores();
}

/* Returns NULL, with the exit status, if there is nothing to solve. */
static tilesolve_solver *set_up(const Post *post, uint64_t threads, int argc, char **argv, Options *options,
                                Status *status) {
    const char *command = argc > 1 ? argv[1] : "";
    if (strcmp(command, "--version") == 0) {
        printf("tilesolve-mpi %s\n", tilesolve_version());
        return NULL;
    }
    if (strcmp(command, "--help") == 0) {
        puts(USAGE "\nFor the options, run: tilesolve-mpi solve --help");
        return NULL;
    }
    *status = strcmp(command, "solve") == 0 ? parse_options(options, COMMAND_SOLVE, argc - 1, argv + 1)
                                            : complain(USAGE);
    if (*status)
        return NULL;
    if (options->given[OPTION_HELP]) {
        print_command_help(COMMAND_SOLVE);
        return NULL;
    }
    if (!options->threads)
        options->threads = threads;
    tilesolve_solver *solver = make_solver(options);
    if (!solver)
        *status = STATUS_BAD_INPUT;
    else if (post->rank != LEADER)
        tilesolve_set_progress(solver, show_progress, NULL);
    return solver;
}

/* Rank 0 goes first, so that a mistake is reported once. */
static Status run(Post *post, int argc, char **argv) {
    bool leading = post->rank == LEADER;
    if (!builds_match())
        return leading
                   ? complain("the ranks run different versions of tilesolve-mpi, or on unlike processors")
                   : STATUS_OK;
    uint64_t threads = default_threads();
    Options options = {0};
    Status status = STATUS_OK;
    tilesolve_solver *solver = leading ? set_up(post, threads, argc, argv, &options, &status) : NULL;
    if (!all_agree(solver || !leading))
        return status;
    if (!leading)
        solver = set_up(post, threads, argc, argv, &options, &status);
    if (!all_agree(solver != NULL))
        status = STATUS_BAD_INPUT;
    else if (leading)
        status = lead(post, solver, &options);
    else
        follow(post, solver, &options);
    tilesolve_free(solver);
    return status;
}

/* mpirun passes Ctrl-C on as SIGTERM, and schedulers announce the end of a job's time with it. */
static void catch_endings(void) {
    struct sigaction action;
    catch_interrupts();
    if (sigaction(SIGINT, NULL, &action) == 0)
        sigaction(SIGTERM, &action, NULL);
}

/* mpirun hands every rank a terminal, even when its own output is a file. The command asks once whether it
 * writes to one, so it is made to ask while it does not. */
static void choose_plain_output(void) {
    int output = dup(STDOUT_FILENO);
    if (output < 0)
        return;
    close(STDOUT_FILENO);
    output_is_terminal();
    dup2(output, STDOUT_FILENO);
    close(output);
}

int main(int argc, char **argv) {
    int threading;
    Post post = {0};
    choose_plain_output();
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &post.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &post.ranks);
    catch_endings();
    Status status = run(&post, argc, argv);
    clear_progress();
    status = worse_status(status, flush_output());
    post_close(&post);
    MPI_Finalize();
    return post.rank != LEADER ? 0 : (int)(was_interrupted(NULL) ? STATUS_INTERRUPTED : status);
}
