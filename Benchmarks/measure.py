"""Runs one command, and measures its time, its memory and what it wrote."""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

SAMPLE_SECONDS = 0.05


class RunFailed(Exception):
    """A command failed, or wrote something other than what was asked for."""


class RunStopped(Exception):
    """A command was still at work at its deadline."""


@dataclass(frozen=True)
class Run:
    seconds: float
    memory: float
    size: float


def summary(runs: Sequence[Run]) -> Run:
    return Run(median(run.seconds for run in runs), max(run.memory for run in runs), median(run.size for run in runs))


def status(pid: int) -> dict[str, int]:
    """A process's parent and resident kibibytes; nothing once it has gone."""
    with suppress(OSError):
        text = Path(f"/proc/{pid}/status").read_bytes()
        return {key.decode(): int(value) for key, value in re.findall(rb"^(PPid|Rss\w+):\s+(\d+)", text, re.MULTILINE)}
    return {}


class TreeMemory(threading.Thread):
    """Samples the sum of a process tree's private memory, plus its largest set of mapped files and shared memory.

    So workers are not charged twice for one library. PSS would be exact, but reading it stalls the process timed.
    """

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.seen = self.pids()
        self.tree: set[int] = set()
        self.peak = 0
        self.done = threading.Event()

    @staticmethod
    def pids() -> set[int]:
        return {int(name) for name in os.listdir("/proc") if name.isdigit()}

    def end_tree(self) -> None:
        for pid in list(self.tree):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def run(self) -> None:
        while not self.done.wait(SAMPLE_SECONDS):
            pids = self.pids()
            self.tree &= pids
            self.tree.update(pid for pid in sorted(pids - self.seen) if status(pid).get("PPid") in self.tree)
            self.seen = pids
            members = [status(pid) for pid in self.tree]
            private = sum(member.get("RssAnon", 0) for member in members)
            shared = max((member.get("RssFile", 0) + member.get("RssShmem", 0) for member in members), default=0)
            self.peak = max(self.peak, (private + shared) * 1024)


def measure(
    command: Sequence[str | Path],
    output: Path,
    environment: Mapping[str, str] | None = None,
    deadline: float | None = None,
) -> Run:
    """Empties the folder `output`, then runs a command that writes there, for `deadline` seconds at most."""
    shutil.rmtree(output, ignore_errors=True)
    output.mkdir(parents=True)
    # One run must not pay for flushing the files of the last.
    os.sync()
    with tempfile.NamedTemporaryFile() as usage, tempfile.TemporaryFile() as log:
        sampler = TreeMemory()
        start = time.perf_counter()
        # GNU time gives the largest process's exact peak. Python's own wait4 would report at least Python's size.
        process = subprocess.Popen(
            ["/usr/bin/time", "-f", "%M", "-o", usage.name, *command],
            env={**os.environ, **(environment or {})},
            stdout=log,
            stderr=log,
        )
        sampler.tree.add(process.pid)
        sampler.start()
        # Waiting with a timeout would poll, and blur a short run's time.
        timer = threading.Timer(deadline or threading.TIMEOUT_MAX, sampler.end_tree)
        timer.daemon = True
        timer.start()
        code = process.wait()
        seconds = time.perf_counter() - start
        timer.cancel()
        sampler.done.set()
        sampler.join()
        if code != 0 and deadline is not None and seconds >= deadline:
            raise RunStopped
        if code != 0:
            log.seek(0)
            tail = log.read()[-1500:].decode(errors="replace")
            raise RunFailed(f"exit status {code} from {' '.join(map(str, command))}\n{tail}")
        memory = max(sampler.peak, int(usage.read()) * 1024)
    return Run(seconds, memory, sum(path.stat().st_size for path in output.iterdir()))
