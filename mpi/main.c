/* tilesolve-mpi: `tilesolve solve` on several ranks. Only rank 0 reads, prints and has an exit status. */
#include <mpi.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/help.h"
#include "host_share.h"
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

static void fit_threads(Options *options, const HostShare *share, bool is_leader) {
    int threading;
    MPI_Query_thread(&threading);
    uint64_t asked = options->threads;
    options->threads = threading < MPI_THREAD_FUNNELED ? 1 : asked ? asked : share->threads;
    if (!is_leader)
        return;
    if (threading < MPI_THREAD_FUNNELED && (asked ? asked : share->threads) > 1)
        complain("warning: this MPI allows no threads, so each rank has one; start a rank for each core");
    else if (share->idle_cores && (!asked || asked > share->own_cores))
        complain("warning: mpirun has bound the ranks so that they cannot use %u of the cores; "
                 "give it --bind-to none",
                 share->idle_cores);
}

/* With no --mpi option, srun may start each task as a job of its own, and say nothing. */
static void warn_if_started_apart(const Transport *transport) {
    const char *tasks = getenv("SLURM_STEP_NUM_TASKS");
    if (transport->ranks == 1 && tasks && strtol(tasks, NULL, 10) > 1)
        complain("warning: the tasks have not found each other, so each does all the work; "
                 "give srun --mpi=pmix");
}

/* Returns NULL, with the exit status, if there is nothing to solve. */
static tilesolve_solver *set_up(const Transport *transport, const HostShare *share, int argc, char **argv,
                                Options *options, Status *status) {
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
    fit_threads(options, share, transport->rank == LEADER);
    /* The leader alone holds the checkpoint, and its lock. */
    if (transport->rank != LEADER)
        options->checkpoint = NULL;
    tilesolve_solver *solver = make_solver(options);
    if (!solver) {
        *status = STATUS_BAD_INPUT;
        return NULL;
    }
    if (!options->memory)
        tilesolve_set_memory(solver, share->memory);
    if (transport->rank != LEADER)
        tilesolve_set_progress(solver, show_progress, NULL);
    return solver;
}

/* Rank 0 goes first, so that a mistake is reported once. */
static Status run(Transport *transport, int argc, char **argv) {
    bool is_leader = transport->rank == LEADER;
    if (!builds_match())
        return is_leader
                   ? complain("the ranks run different versions of tilesolve-mpi, or on unlike processors")
                   : STATUS_OK;
    warn_if_started_apart(transport);
    HostShare share = share_host();
    Options options = {0};
    Status status = STATUS_OK;
    tilesolve_solver *solver = is_leader ? set_up(transport, &share, argc, argv, &options, &status) : NULL;
    if (!all_agree(solver || !is_leader))
        return status;
    if (!is_leader)
        solver = set_up(transport, &share, argc, argv, &options, &status);
    if (!all_agree(solver != NULL))
        status = STATUS_BAD_INPUT;
    else if (is_leader)
        status = run_leader(transport, solver, &options);
    else
        run_worker(transport, solver, &options);
    tilesolve_free(solver);
    return status;
}

/* mpirun passes Ctrl-C on as SIGTERM, and kills the ranks a second later. It passes SIGUSR1 on as it is,
 * which leaves them all the time that they need. */
static void catch_endings(void) {
    struct sigaction action;
    catch_interrupts();
    if (sigaction(SIGINT, NULL, &action) != 0)
        return;
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGUSR1, &action, NULL);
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
    Transport transport = {0};
    prepare_streams();
    choose_plain_output();
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &threading);
    MPI_Comm_rank(MPI_COMM_WORLD, &transport.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &transport.ranks);
    catch_endings();
    Status status = run(&transport, argc, argv);
    clear_progress();
    status = worse_status(status, flush_output());
    transport_close(&transport);
    MPI_Finalize();
    return transport.rank != LEADER ? 0 : (int)(was_interrupted(NULL) ? STATUS_INTERRUPTED : status);
}
