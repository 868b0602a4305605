"""The man page and the completions know every command and flag that the program takes."""

import re
from pathlib import Path

from installation import PREFIX, InstalledCase

HERE = Path(__file__).resolve().parent
SOURCES = list(HERE.parents[1].glob("src/cli/**/*.[ch]"))
VALUES = {
    "zertz review --to ": {"text", "html", "zen", "json"},
    "zertz convert --to ": {"moves", "zen", "sgf", "zip", "json"},
    "zertz play --board ": {"37", "48", "61"},
    "zertz library find --side ": {"first", "second"},
}


class Help(InstalledCase):
    known_flags = {}

    def commands(self):
        names = re.findall(r"^  ([a-z]+)  ", self.shell("zertz --help"), re.M)
        self.assertIn("play", names)
        actions = re.findall(r"^  ([a-z]+)  ", self.shell("zertz library --help"), re.M)
        self.assertIn("find", actions)
        return names + [f"library {action}" for action in actions]

    def flags(self, command):
        """Of the flags in any table in the sources, those that the command takes."""
        text = "".join(path.read_text(encoding="utf-8") for path in SOURCES)
        names = set(re.findall(r'(?:\{|alias = )"([a-z-]+)"', text))
        # The second flag is always wrong, so the command never runs.
        errors = self.shell(f"for flag in {' '.join(names)}; do "
                            f"zertz {command} --$flag=1 --wrong 2>&1 || true; done")
        taken = names - set(re.findall(r"option '--([a-z-]+)=1'", errors))
        self.assertIn("help", taken)
        return {f"--{name}" for name in taken}

    def assert_covers(self, offered, command):
        """getopt also takes the start of a flag for the whole, as --game for --games."""
        if command not in self.known_flags:
            self.known_flags[command] = self.flags(command)
        for flag in self.known_flags[command]:
            self.assertTrue(any(word.startswith(flag) for word in offered), f"{command} {flag}")

    def check_completions(self, complete):
        commands = self.commands()
        lines = ["zertz ", "zertz library ",
                 *(f"zertz {command} --" for command in commands), *VALUES]
        answers = complete("".join(f"{line}\n" for line in lines)).split("==\n")
        offers = {line: set(answer.split()) for line, answer in zip(lines, answers)}
        for command in commands:
            *group, name = command.split()
            self.assertIn(name, offers[" ".join(["zertz", *group, ""])])
            self.assert_covers(offers[f"zertz {command} --"], command)
        for line, values in VALUES.items():
            self.assertEqual(offers[line], values, line)

    def test_man_page(self):
        page = self.shell(f"man --warnings -M {PREFIX}/share/man zertz 2>warnings")
        self.assertEqual((self.folder / "warnings").read_text(), "")
        parts = re.split(r"^   (\w[\w ]*)$", page, flags=re.M)
        sections = dict(zip(parts[1::2], parts[2::2]))
        for command in self.commands():
            self.assert_covers(re.findall(r"--[a-z-]+", parts[0] + sections[command]), command)

    def test_bash(self):
        self.check_completions(lambda lines: self.shell(f"""
            set +e
            source {PREFIX}/share/bash-completion/completions/zertz
            while IFS= read -r line; do
                COMP_WORDS=($line)
                [[ $line == *' ' ]] && COMP_WORDS+=('')
                COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
                _zertz
                echo "${{COMPREPLY[*]}} =="
            done""", lines))

    def test_zsh(self):
        (file,) = PREFIX.glob("share/zsh/*/_zertz")
        self.check_completions(
            lambda lines: self.shell(f"zsh -f '{HERE}/complete.zsh' {file.parent}", lines))

    def test_fish(self):
        self.check_completions(lambda lines: self.shell(f"""fish --no-config -c '
            set fish_function_path $__fish_data_dir/functions
            source {PREFIX}/share/fish/vendor_completions.d/zertz.fish
            while read line; complete -C $line | cut -f 1; echo ==; end'""", lines))
