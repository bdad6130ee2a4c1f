"""Measuring a whole process, from its start to its exit. Needs Linux or macOS."""

import json
import os
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile
from time import perf_counter
from typing import NamedTuple

from eval.benchmark import probes

NPE = Path(sysconfig.get_path("scripts")) / "npe"
RSS_BYTES = 1 if sys.platform == "darwin" else 1024


class ProcessError(Exception):
    """The last line that a failed process wrote."""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of its largest process."""
    output: bytes

    @property
    def figures(self) -> probes.Figures:
        return dict(json.loads(self.output))


def run(*command: object) -> Run:
    with TemporaryFile() as output, TemporaryFile() as errors:
        start = perf_counter()
        with subprocess.Popen(list(map(str, command)), stdout=output, stderr=errors) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if status:
            last = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise ProcessError(last or f"a process of {command[0]} was killed")
        return Run(seconds, usage.ru_maxrss * RSS_BYTES / 1e6, output.read())


def probe(program: Callable[..., probes.Figures], *arguments: object) -> Run:
    return run(sys.executable, "-m", probes.__name__, program.__name__, *arguments)
