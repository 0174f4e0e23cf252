"""The Windows zip under Wine, against the Linux command. `make test-windows` runs it."""

import hashlib
import os
import pty
import re
import select
import shutil
import signal
import subprocess
import termios
import unittest
import zipfile
from pathlib import Path

from harness import BUILD, ROOT, run
from PIL import Image
from proof_runs import ANTIPODE, ROSETTA, WithCache, objects

WINDOWS = BUILD / "windows"
UNZIPPED = WINDOWS / "Program Files é"
NO_TABLES = ("--memory", "1M")
EASY = "1 2 3/4 0 6/7 5 8"


def setUpModule():
    shutil.rmtree(UNZIPPED, ignore_errors=True)
    (archive,) = WINDOWS.glob("tilesolve-*.zip")
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(WINDOWS)
    archive.with_suffix("").rename(UNZIPPED)


def as_on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def digests(folder):
    return {path.name: hashlib.sha1(path.read_bytes()).hexdigest() for path in folder.iterdir()}


class UnderWine(WithCache):
    def setUp(self):
        super().setUp()
        self.folder = self.scratch / "Zoë's 数字 boards"
        self.folder.mkdir()
        self.checkpoint = self.folder / "épreuve Ж"

    def start(self, *arguments, program=UNZIPPED / "tilesolve.exe", **how):
        words = (as_on_windows(word) if isinstance(word, Path) else str(word) for word in arguments)
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(["wine", program, *words], **{"cwd": self.folder, **pipes, **how})
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def wine(self, *arguments, stdin=b"", status=0, **how):
        """Returns standard output, and keeps standard error."""
        process = self.start(*arguments, **how)
        output, self.errors = (text.decode() for text in process.communicate(stdin, timeout=300))
        self.assertEqual(process.returncode, status, self.errors)
        return output


class Package(UnderWine):
    def dump(self, name):
        return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", UNZIPPED / name], text=True)

    def test_only_the_systems_dlls_are_needed(self):
        for name in ("tilesolve.exe", "tilesolve.dll"):
            needed = set(re.findall(r"DLL Name: (\S+)", self.dump(name).replace("KERNEL", "kernel")))
            self.assertLessEqual({"kernel32.dll"}, needed)
            self.assertLessEqual(needed, {"kernel32.dll", "msvcrt.dll"})

    def test_the_dll_exports_what_linux_does(self):
        linux = subprocess.check_output(["nm", "-Dj", "--defined-only", BUILD / "libtilesolve.so"], text=True)
        self.assertCountEqual(
            re.findall(r"^\t\[ *\d+\] (\w+)$", self.dump("tilesolve.dll"), re.M), linux.split()
        )

    def test_a_program_links_the_import_library(self):
        link = ["x86_64-w64-mingw32-gcc", "examples/solve.c", "-I.", "-L.", "-ltilesolve", "-o", "solve.exe"]
        subprocess.run(link, cwd=UNZIPPED, check=True)
        self.assertEqual(self.wine(EASY, program=UNZIPPED / "solve.exe"), "DR (shortest)\r\n")

    def test_the_notices_are_there(self):
        for holder in ("Yann Collet", "Serge Zaitsev", "Eric S. Raymond", "mingw-w64"):
            self.assertIn(holder, (UNZIPPED / "licences.txt").read_text())


class Jobs(UnderWine):
    def test_a_fixed_width_gives_the_moves_of_linux(self):
        sizes = ("4", "5", "4x7", "10", "20", "2x50")
        boards = "".join(run("shuffle", size, "--seed", 1).stdout for size in sizes)
        for options in (("--width", 16), ("--width", 4, "--metric", "multi")):
            found = self.wine("solve", *options, "--threads", 3, stdin=boards.encode())
            self.assertEqual(found, run("solve", *options, "--threads", 1, stdin=boards).stdout)

    def test_so_does_a_problem(self):
        labelled = (run("shuffle", 6, "--seed", 1).stdout.strip(), "--label", "rows")
        walled = ("1 6 8/4 5 2/= 3 0",)
        for problem in (labelled, walled):
            self.assertEqual(
                self.wine("solve", "--width", 8, *problem), run("solve", "--width", 8, *problem).stdout
            )

    def test_a_batch_on_threads_keeps_its_order(self):
        boards = self.wine("shuffle", 3, "--count", 3000, "--seed", 7)
        self.assertEqual(boards, run("shuffle", 3, "--count", 3000, "--seed", 7).stdout)
        found = self.wine("solve", "--threads", 4, stdin=boards.encode())
        self.assertEqual(run("verify", self.write("boards", boards.encode()), "-", stdin=found).returncode, 0)

    def write(self, name, contents):
        (self.folder / name).write_bytes(contents)
        return self.folder / name

    def test_files_as_notepad_and_powershell_save_them(self):
        text = "Énigme\r\n1 2 3\r\n4 0 6\r\n7 5 8\r\n"
        encodings = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
        paths = [self.write(f"ü {name}.txt", text.encode(name)) for name in encodings]
        self.assertEqual(self.wine("solve", *paths, "-", stdin=text.encode("utf-16")), "DR\n" * 5)
        self.assertEqual(self.wine("solve", "*.txt"), "DR\n" * 4)
        self.wine("verify", paths[0].name, self.write("moves", b"DR\r\n"))

    def test_messages_name_the_file(self):
        self.wine("solve", "absent Ж.txt", status=2)
        self.assertIn("absent Ж.txt: No such file", self.errors)
        self.wine("solve", self.folder, status=2)
        self.assertIn("it is a directory", self.errors)

    def test_judges_and_the_merge_game(self):
        for judge in ("uva10181", "merger"):
            given = (ROOT / "examples" / f"{judge}.txt").read_text()
            found = self.wine("judge", judge, stdin=given.replace("\n", "\r\n").encode())
            self.assertEqual(found, run("judge", judge, stdin=given).stdout)

    def test_a_screenshot_is_read_from_a_file_and_from_a_pipe(self):
        picture = Path(shutil.copy(ROOT / "tests/vision/board.png", self.folder))
        self.assertEqual(self.wine("read", picture).strip(), EASY)
        self.assertEqual(self.wine("solve", stdin=picture.read_bytes()).strip(), "DR")

    def test_a_picture_replaces_an_older_one(self):
        picture = self.write("résultat.gif", b"older")
        self.wine("show", EASY, "DR", "-o", picture)
        run("show", EASY, "DR", "-o", self.scratch / "linux.gif")
        self.assertEqual(picture.read_bytes(), (self.scratch / "linux.gif").read_bytes())
        self.assertEqual(list(self.folder.iterdir()), [picture])
        with Image.open(picture) as opened:
            self.assertGreater(opened.n_frames, 2)


class StoredFiles(UnderWine):
    def test_tables_are_mapped_from_localappdata_and_are_those_of_linux(self):
        # Wine sets LOCALAPPDATA itself, so only a Windows shell can change it.
        script = '@set TILESOLVE_CACHE=\r\n@set "LOCALAPPDATA=%CD%"\r\n@%*\r\n'
        (self.folder / "run.bat").write_text(script)
        shell = ("/c", "run.bat", WINDOWS / "tilesolve.exe")
        self.wine(*shell, "tables", "build", 4, "--memory", "3M", "--threads", 2, program="cmd")
        run("tables", "build", 4, "--memory", "3M")
        ours, theirs = self.folder / "tilesolve", self.cache
        self.assertTrue(any(theirs.iterdir()))
        self.assertEqual(digests(ours), digests(theirs))

        process = self.start("solve", "--optimal", "--memory", "3M", ANTIPODE)
        self.wait_until(process, lambda: str(theirs) in Path(f"/proc/{process.pid}/maps").read_text())
        process.kill()
        self.wine("tables", "verify")
        self.wine("tables", "remove")
        self.assertEqual(list(theirs.iterdir()), [])

    def test_ctrl_c_saves_a_checkpoint_that_linux_resumes(self):
        arguments = ("solve", "--json", "--checkpoint", self.checkpoint, ANTIPODE)
        process = self.start(*arguments, "--optimal", "--threads", 2, *NO_TABLES)
        self.wait_for_a_saved_iteration(process)
        self.wine(*arguments, status=2)
        self.assertIn("in use", self.errors)
        process.send_signal(signal.SIGINT)
        (stopped,) = objects(process.communicate(timeout=300)[0])
        self.assertEqual((process.returncode, stopped["status"]), (130, "solved"))
        self.assertGreater(stopped["nodes"], 10000)
        self.assertEqual(list(self.folder.iterdir()), [self.checkpoint])
        (resumed,) = objects(run(*arguments, "--time", "1us").stdout)
        self.assertEqual((resumed["nodes"], resumed["moves"]), (stopped["nodes"], stopped["moves"]))

    def test_a_checkpoint_of_linux_is_finished(self):
        released = ROOT / "tests/compat/0.1.0"
        shutil.copy(released / "checkpoint", self.checkpoint)
        arguments = ("solve", "--json", "--checkpoint", self.checkpoint, released / "checkpoint-boards.txt")
        self.assertEqual(objects(self.wine(*arguments, "--time", "1us", status=3))[1]["lower_bound"], 48)
        self.assertEqual([one["length"] for one in objects(self.wine(*arguments))], [31, 52])

    def test_threads_list_every_solution(self):
        found = self.wine("solve", "--all", "--threads", 3, "--memory", "3M", ROSETTA)
        self.assertCountEqual(found.split(), run("solve", "--all", ROSETTA).stdout.split())


class Console(UnderWine):
    def start_on_console(self, *arguments):
        self.keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, self.keyboard)
        self.addCleanup(os.close, terminal)
        termios.tcsetwinsize(terminal, (50, 200))
        return self.start(*arguments, stdin=terminal, stdout=terminal, stderr=terminal)

    def expect(self, text):
        seen = b""
        while text.encode() not in seen:
            self.assertTrue(select.select([self.keyboard], [], [], 30)[0], seen)
            seen += os.read(self.keyboard, 4096)

    def type(self, process, keys):
        """Wine takes the terminal over only once the program looks for input."""
        self.wait_until(process, lambda: not termios.tcgetattr(self.keyboard)[3] & termios.ICANON)
        os.write(self.keyboard, keys.encode())

    def test_a_typed_board_is_answered_at_once(self):
        process = self.start_on_console("solve")
        self.expect("ends.")
        self.type(process, EASY + "\r")
        self.expect("DR")
        self.type(process, "\x04")
        self.assertEqual(process.wait(300), 0)

    def test_a_game_is_played_with_the_arrows(self):
        process = self.start_on_console("play", EASY)
        self.expect("quit")
        self.type(process, "\x1b[A\x1b[D")
        self.expect("olved")
        self.type(process, "q")
        self.assertEqual(process.wait(300), 0)


if __name__ == "__main__":
    unittest.main()
