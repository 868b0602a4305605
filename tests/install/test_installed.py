"""Uses an installed Zertz as a stranger would, from an empty folder outside the checkout.

    ZERTZ_PREFIX=/usr python3 -m unittest discover tests/install
"""

import re
import shlex
import subprocess
import urllib.request

from installation import PREFIX, InstalledCase

MOVE = r"[WGB][a-g][1-7],[a-g][1-7]"


def manual_example(language):
    page = (PREFIX / "share/doc/zertz/docs/api.md").read_text(encoding="utf-8")
    (example,) = re.findall(rf"^```{language}\n(.*?)^```$", page, re.M | re.S)
    return example


class Program(InstalledCase):
    def test_is_the_one_on_the_path(self):
        self.assertEqual(self.shell("command -v zertz"), f"{PREFIX}/bin/zertz\n")

    def test_plays_whole_games(self):
        self.shell("zertz match --engine name=a --engine name=b --games 2 --nodes 1000 "
                   "--opening-nodes 0 --out games.zen")
        games = self.shell("zertz convert games.zen --to moves").splitlines()
        self.assertEqual(len(games), 2)
        for moves in games:
            lines = f"position startpos moves {moves}\nquery gameover\n"
            self.assertEqual(self.shell("zertz", lines), "response true\n")

    def test_answers_a_move_in_the_terminal(self):
        self.assertRegex(self.shell("zertz play --level 1", "Wd4,a1\n"), f"Engine played {MOVE}")

    def test_serves_the_board(self):
        with subprocess.Popen(["zertz", "gui", "--no-open", "--port", "0"], cwd=self.folder,
                              env=self.environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
                opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                for path, text in ("/", b"<html"), ("/main.js", b"import"), ("/puzzles.tsv", b"\t"):
                    with opener.open(address + path, timeout=60) as reply:
                        self.assertIn(text, reply.read())
            finally:
                server.terminate()

    def test_splits_a_proof_into_jobs_that_run(self):
        self.shell("zertz prove --variant blitz --fen 'ooo/oooo/1ooo 5/7/9 0/0/0 0/0/0 1' "
                   "--threads 1 --memory 16 --nodes 1500 --jobs 4 --split work --out proof")
        self.shell("make -C work -f Makeflow")
        self.assertEqual(len(list(self.folder.glob("work/*.result"))), 1)

    def test_has_a_manual_whose_links_hold(self):
        pages = list((PREFIX / "share/doc/zertz").rglob("*.md"))
        self.assertGreater(len(pages), 10)
        for page in pages:
            for target in re.findall(r"\]\(([^):#]+)[)#]", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / target).exists(), f"{page} links to {target}")


class Library(InstalledCase):
    def library(self, name):
        return shlex.quote(f"{self.shell('pkg-config --variable=libdir zertz').strip()}/{name}")

    def test_exports_the_public_api_and_nothing_else(self):
        headers = "".join(path.read_text("utf-8") for path in PREFIX.glob("include/zertz/*.h"))
        declared = set(re.findall(r"^ZERTZ_API [^(;]*?(\w+)\(", headers, re.M))
        self.assertIn("zertz_version", declared)
        for name, table in ("libzertz.so", "--dynamic"), ("libzertz.a", "--extern-only"):
            symbols = self.shell(f"nm --defined-only {table} {self.library(name)}")
            self.assertEqual(set(re.findall(r"^\w+ \w (\S+)$", symbols, re.M)), declared, name)

    def test_has_a_soname_and_the_version_of_the_program(self):
        dynamic = self.shell(f"objdump -p {self.library('libzertz.so')}")
        self.assertRegex(dynamic, r"SONAME +libzertz\.so\.0\n")
        self.assertEqual("zertz " + self.shell("pkg-config --modversion zertz"),
                         self.shell("zertz --version"))

    def test_runs_the_c_example_shared_and_static(self):
        (self.folder / "analyse.c").write_text(manual_example("c"), encoding="utf-8")
        output = self.shell(manual_example("sh"))
        self.assertRegex(output, rf"^(depth \d+: .*\n)+best: {MOVE}\n$")
        self.assertIn("libzertz.so.0", self.shell("objdump -p analyse"))
        self.assertEqual(output, self.shell(
            "cc -Wall -Werror -static analyse.c $(pkg-config --static --cflags --libs zertz) "
            "&& ./a.out"))

    def test_runs_the_python_example(self):
        self.assertRegex(self.shell("python3", manual_example("python")),
                         rf"^{MOVE}\n(\S+\n){{6,}}(p1win|p2win|draw)\n$")
