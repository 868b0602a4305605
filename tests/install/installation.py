"""Runs commands against the installation under $ZERTZ_PREFIX."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PREFIX = Path(os.environ["ZERTZ_PREFIX"])


class InstalledCase(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = {"PATH": f"{PREFIX}/bin:/usr/bin:/bin", "HOME": scratch.name,
                            "LANG": "C.UTF-8"}
        if PREFIX != Path("/usr"):
            self.environment |= {"PKG_CONFIG_PATH": f"{PREFIX}/lib/pkgconfig",
                                 "LD_LIBRARY_PATH": f"{PREFIX}/lib"}

    def shell(self, script, stdin=""):
        """What the script prints. It must succeed."""
        result = subprocess.run(["bash", "-ec", script], input=stdin, capture_output=True,
                                cwd=self.folder, env=self.environment, encoding="utf-8",
                                timeout=240)
        self.assertEqual(result.returncode, 0, f"{script}\n{result.stdout}{result.stderr}")
        return result.stdout
