"""tilesolve-mpi against the one-process command. `make test-mpi` runs it, since nothing else needs MPI."""

import os
import signal
import subprocess
import unittest
from pathlib import Path

from harness import BUILD, run
from proof_runs import ANTIPODE, ROSETTA, WithCache, objects

SMALL = ("--memory", "3M", "--threads", "1")
# Without tables, this board's proof lasts well past its first checkpoint.
NO_TABLES = ("--memory", "1M", "--threads", "1")
HARD = "0 8 10 6/11 7 9 1/12 4 13 14/15 3 2 5"
EASY = "1 2 3/4 0 6/7 5 8"

# Boards and their goals: alike tiles, free cells, walls, all three, an unsolvable one, and a plain one.
PROBLEMS = (
    ("0 r b/r r b/r b b", "0 b r/b r b/r b r"),
    ("8 6 7/2 5 4/3 0 1", "1 2 3/? ? ?/? ? ?"),
    ("1 6 8/4 5 2/= 3 0", "1 2 3/4 5 6/= 8 0"),
    ("a b a c/b = 0 a/c a b c", "c c c ?/? = ? ?/b b b ?"),
    ("2 1 3/4 = 6/7 8 0", "1 2 3/4 = 6/7 8 0"),
    (EASY, "1 2 3/4 5 6/7 8 0"),
)
# Each has iterations large enough to leave rank 0.
SHARED_PROBLEMS = (
    ("13 12 9 6/2 1 4 11/5 3 10 15/8 0 7 14", "--label", "rows"),
    (ROSETTA, "--goal", "1 2 3 4/5 6 7 8/? ? ? ?/? ? ? ?"),
    ("1 2 0 3/9 = 11 15/12 10 13 14/8 4 7 5",),
)

MPIRUN_SETTINGS = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_btl_vader_single_copy_mechanism": "none",
}


def children(process):
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    return sorted(int(word) for task in tasks for word in (task / "children").read_text().split())


class Ranks(WithCache):
    def start(self, ranks, *arguments, launch=("--bind-to", "none"), program="tilesolve-mpi"):
        process = subprocess.Popen(
            ["mpirun", "-q", "-n", str(ranks), *launch, BUILD / program, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env={**os.environ, **MPIRUN_SETTINGS},
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def run_ranks(self, ranks, *arguments, stdin="", **how):
        process = self.start(ranks, *arguments, **how)
        output, errors = process.communicate(stdin, timeout=300)
        return process.returncode, output, errors

    def test_a_batch_prints_what_one_process_does(self):
        boards = run("shuffle", "4", "--count", "12", "--seed", "1").stdout + "1 2 3/4 5 6/8 7 0\n1 2/3 0\n"
        for options in (("--optimal", "--width", "2", "--letters", "numbers"), ("--width", "8")):
            alone = run("solve", *options, stdin=boards)
            self.assertEqual((alone.returncode, len(alone.stdout.splitlines())), (1, 14))
            self.assertEqual(
                self.run_ranks(3, "solve", *options, stdin=boards), (1, alone.stdout, alone.stderr)
            )

    def test_every_solution_is_listed(self):
        status, output, _ = self.run_ranks(3, "solve", "--all", *SMALL, ROSETTA)
        self.assertEqual(status, 0)
        self.assertCountEqual(output.split(), run("solve", "--all", ROSETTA).stdout.split())

    def test_problems_are_dealt_with_their_goals_and_names(self):
        named = "".join(f"{board}\n{goal}\n" for board, goal in PROBLEMS)
        labelled = run("shuffle", "3x4", "--count", "6", "--seed", "1").stdout
        for options, boards in ((("--goal", "next"), named), (("--label", "fringe"), labelled)):
            for effort in (("--optimal", "--width", "2", "--letters", "numbers"), ("--width", "8")):
                alone = run("solve", *options, *effort, stdin=boards)
                self.assertEqual(len(alone.stdout.splitlines()), 6, alone.stderr)
                together = self.run_ranks(3, "solve", *options, *effort, stdin=boards)
                self.assertEqual(together, (alone.returncode, alone.stdout, alone.stderr))

    def test_the_proof_of_a_problem_is_shared(self):
        for problem in SHARED_PROBLEMS:
            with self.subTest(problem):
                alone = run("solve", "--all", *SMALL, *problem).stdout.split()
                arguments = ("solve", "--all", "--json", "--checkpoint", self.checkpoint, *SMALL, *problem)
                self.checkpoint.unlink(missing_ok=True)
                status, output, errors = self.run_ranks(3, *arguments)
                self.assertEqual(status, 0, errors)
                self.assertCountEqual([one["moves"] for one in objects(output)], alone)
                self.assertGreater(objects(output)[-1]["nodes"], 300_000)

    def test_a_lost_rank_ends_the_job_and_it_resumes_on_others(self):
        (alone,) = objects(run("solve", "--optimal", "--json", HARD).stdout)
        arguments = ("solve", "--optimal", "--json", "--checkpoint", self.checkpoint, HARD)
        process = self.start(3, *arguments, *NO_TABLES)
        self.wait_for_a_saved_iteration(process)
        os.kill(children(process)[-1], signal.SIGKILL)
        self.assertNotIn("optimal", process.communicate(timeout=300)[0])
        self.assertNotEqual(process.returncode, 0)

        (saved,) = objects(run(*arguments, "--time", "1us").stdout)
        self.assertEqual(saved["status"], "solved")
        self.assertGreater(saved["nodes"], 10000)
        status, output, _ = self.run_ranks(2, *arguments, *SMALL)
        (resumed,) = objects(output)
        self.assertEqual((status, resumed["status"], resumed["length"]), (0, "optimal", alone["length"]))

    def start_a_long_proof(self, *launch):
        arguments = ("solve", "--optimal", "--json", *NO_TABLES, "--checkpoint", self.checkpoint, ANTIPODE)
        process = self.start(3, *arguments, launch=launch)
        self.wait_for_a_saved_iteration(process)
        return process

    def assert_saves_what_it_prints(self, process):
        (stopped,) = objects(process.communicate(timeout=300)[0])
        self.assertEqual(stopped["status"], "solved")
        done = run("solve", "--json", "--checkpoint", self.checkpoint, "--time", "1us", ANTIPODE)
        self.assertEqual(objects(done.stdout)[0]["nodes"], stopped["nodes"])

    def test_the_end_of_the_jobs_time_saves_and_prints(self):
        process = self.start_a_long_proof()
        for rank in children(process):
            os.kill(rank, signal.SIGTERM)
        self.assert_saves_what_it_prints(process)
        self.assertEqual(process.returncode, 130)

    def test_sigusr1_to_mpirun_saves_and_prints(self):
        process = self.start_a_long_proof()
        process.send_signal(signal.SIGUSR1)
        self.assert_saves_what_it_prints(process)
        self.assertEqual(process.returncode, 130)

    def test_being_killed_by_mpirun_leaves_a_checkpoint_that_resumes(self):
        process = self.start_a_long_proof("--mca", "odls_base_sigkill_timeout", "0")
        process.terminate()
        process.communicate(timeout=300)
        done = run("solve", "--json", "--checkpoint", self.checkpoint, "--time", "1us", ANTIPODE)
        self.assertEqual(done.returncode, 3, done.stderr)
        self.assertGreater(objects(done.stdout)[0]["nodes"], 10000)

    def test_ranks_share_their_host_and_leave_no_message_behind(self):
        (alone,) = objects(self.run_ranks(1, program="mpi_parts")[1])
        self.assertEqual(alone["threads"], alone["all_threads"])
        ranks = objects(self.run_ranks(3, program="mpi_parts")[1])
        self.assertEqual([rank["left_behind"] for rank in ranks], [0, 0, 0])
        self.assertEqual({rank["threads"] for rank in ranks}, {max(1, alone["threads"] // 3)})
        (memory,) = {rank["memory"] for rank in ranks}
        self.assertAlmostEqual(memory / alone["memory"], 1 / 3, delta=0.15)

    def test_an_mpi_without_threads_gets_none(self):
        launch = ("--bind-to", "none", "-x", f"LD_PRELOAD={BUILD}/libmpi_without_threads.so")
        status, output, errors = self.run_ranks(2, "solve", "--threads", "2", EASY, launch=launch)
        self.assertEqual((status, output, errors.count("allows no threads")), (0, "DR\n", 1))

    @unittest.skipIf(len(os.sched_getaffinity(0)) < 2, "there is only one core")
    def test_a_binding_that_wastes_cores_is_pointed_out(self):
        for binding, options, warned in (
            ("hwthread", (), True),
            ("hwthread", ("--threads", "2"), True),
            ("hwthread", ("--threads", "1"), False),
            ("none", (), False),
        ):
            status, _, errors = self.run_ranks(1, "solve", *options, EASY, launch=("--bind-to", binding))
            self.assertEqual((status, "--bind-to none" in errors), (0, warned), (binding, options))

    def test_slurm_tasks_that_run_apart_say_so(self):
        launch = ("-x", "SLURM_STEP_NUM_TASKS=2")
        self.assertIn("--mpi=pmix", self.run_ranks(1, "solve", EASY, launch=launch)[2])
        self.assertNotIn("--mpi=pmix", self.run_ranks(2, "solve", EASY, launch=launch)[2])

    def test_bad_input_gives_one_message(self):
        for arguments in (("solve", "1 2/3 0", "1 2/2 0"), ("solve", "--optimum"), ("merge",)):
            with self.subTest(arguments):
                status, _, errors = self.run_ranks(3, *arguments)
                self.assertEqual((status, errors.count("tilesolve:")), (2, 1), errors)


if __name__ == "__main__":
    unittest.main()
