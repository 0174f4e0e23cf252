"""tilesolve-mpi against the one-process command. `make test-mpi` runs it, since nothing else needs MPI."""

import os
import signal
import subprocess
import unittest
from pathlib import Path

from harness import BUILD, run
from proof_runs import ROSETTA, WithCache, objects

SMALL = ("--memory", "3M", "--threads", "1")
# Without tables, this board's proof lasts well past its first checkpoint.
NO_TABLES = ("--memory", "1M", "--threads", "1")
HARD = "0 8 10 6/11 7 9 1/12 4 13 14/15 3 2 5"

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
    def start(self, ranks, *arguments):
        process = subprocess.Popen(
            ["mpirun", "-q", "-n", str(ranks), BUILD / "tilesolve-mpi", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env={**os.environ, **MPIRUN_SETTINGS},
        )
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def run_ranks(self, ranks, *arguments, stdin=""):
        process = self.start(ranks, *arguments)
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

    def test_a_lost_rank_ends_the_job_and_it_resumes_on_others(self):
        (alone,) = objects(run("solve", "--optimal", "--json", HARD).stdout)
        arguments = ("solve", "--optimal", "--json", "--checkpoint", self.checkpoint, HARD)
        process = self.start(3, *arguments, *NO_TABLES)
        self.wait_for_a_saved_round(process)
        os.kill(children(process)[-1], signal.SIGKILL)
        self.assertNotIn("optimal", process.communicate(timeout=300)[0])
        self.assertNotEqual(process.returncode, 0)

        (saved,) = objects(run(*arguments, "--time", "1us").stdout)
        self.assertEqual(saved["status"], "solved")
        self.assertGreater(saved["nodes"], 10000)
        status, output, _ = self.run_ranks(2, *arguments, *SMALL)
        (resumed,) = objects(output)
        self.assertEqual((status, resumed["status"], resumed["length"]), (0, "optimal", alone["length"]))

    def test_the_end_of_the_jobs_time_saves_and_prints(self):
        process = self.start(
            3, "solve", "--optimal", "--json", *NO_TABLES, "--checkpoint", self.checkpoint, HARD
        )
        self.wait_for_a_saved_round(process)
        for rank in children(process):
            os.kill(rank, signal.SIGTERM)
        (stopped,) = objects(process.communicate(timeout=300)[0])
        self.assertEqual((process.returncode, stopped["status"]), (130, "solved"))
        (saved,) = objects(
            run("solve", "--json", "--checkpoint", self.checkpoint, "--time", "1us", HARD).stdout
        )
        self.assertEqual(saved["nodes"], stopped["nodes"])

    def test_bad_input_gives_one_message(self):
        for arguments in (("solve", "1 2/3 0", "1 2/2 0"), ("solve", "--optimum"), ("merge",)):
            with self.subTest(arguments):
                status, _, errors = self.run_ranks(3, *arguments)
                self.assertEqual((status, errors.count("tilesolve:")), (2, 1), errors)


if __name__ == "__main__":
    unittest.main()
