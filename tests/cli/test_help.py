"""--help, the man page, the completions and the manual must agree."""

import re
import shlex
import subprocess
import tempfile
import unittest
from contextlib import chdir

from common import Case
from harness import ROOT, run


def complete(typed):
    script = run("help", "bash").stdout
    script += 'COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _tilesolve; echo "${COMPREPLY[@]}"'
    arguments = ["bash", "-c", script, "-", "tilesolve", *typed.split(" ")]
    return subprocess.run(arguments, capture_output=True, text=True).stdout.split()


class Help(Case):
    def setUp(self):
        self.commands = [name for name in complete("") if name != "help"]
        self.assertIn("solve", self.commands)

    def test_the_overview_is_short_and_has_each_command_once(self):
        overview = run("--help").stdout
        self.assertCountEqual(re.findall(r"^  (\w+)  ", overview, re.M), self.commands)
        self.assertLessEqual(len(overview.splitlines()), 36)
        for text in overview, *(run("help", name).stdout for name in self.commands):
            self.assertLess(max(map(len, text.splitlines())), 80)

    def test_the_man_page_has_the_same_groups(self):
        page = run("help", "man").stdout
        purposes = re.findall(r"^(.*):\n  \w+  ", run("--help").stdout, re.M)
        headings = re.findall(r'^\.SS "(.*)"', page, re.M)
        self.assertEqual(headings[: len(purposes)], purposes)
        self.assertEqual([text.split()[0] for text in headings[len(purposes) :]], [*self.commands, "help"])

    def test_the_manual_and_completions_have_every_option(self):
        manual, zsh = (ROOT / "docs" / "commands.md").read_text(), run("help", "zsh").stdout
        for name in self.commands:
            options = re.findall(r"^  (?:-\w, )?(--[\w-]+)", run(name, "--help").stdout, re.M)
            self.assertEqual(complete(f"{name} --"), options)
            self.assertIn(f"tilesolve {name} ", manual)
            for option in options:
                self.assertIn(option, manual)
                self.assertIn(f"'{option}", zsh)

    def test_bash_completes_values(self):
        for typed, offered in (
            ("sh", "shuffle shorten show"),
            ("solve --goal s", "snail"),
            ("solve --style r", "runs"),
            ("play --label f", "fringe"),
            ("judge uva", "uva10181 uva652"),
        ):
            self.assertEqual(complete(typed), offered.split())

    def test_examples_with_a_board_work(self):
        self.enterContext(chdir(self.enterContext(tempfile.TemporaryDirectory())))
        for name in self.commands:
            examples = re.findall(r"^  tilesolve (.*)", run(name, "--help").stdout, re.M)
            self.assertTrue(examples, name)
            for example in examples:
                if "'" in example and name != "play":
                    done = run(*shlex.split(example))
                    self.assertEqual((done.returncode, done.stderr), (0, ""), example)


if __name__ == "__main__":
    unittest.main()
