"""Formats results as Markdown."""

import os
import re
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from jobs import BASE_ALLOWANCE, Job
from measure import Run, summary


@dataclass
class Result:
    """One job's runs, by tool."""

    job: Job
    title: str
    count: int
    runs: dict[str, list[Run]] = field(default_factory=dict)
    outrun: set[str] = field(default_factory=set)
    failed: list[str] = field(default_factory=list)
    stopped: dict[str, float] = field(default_factory=dict)
    """With the seconds that each was given."""

    def rival_times(self) -> dict[str, float]:
        return {tool: summary(runs).seconds for tool, runs in self.runs.items() if tool in self.job.rivals}


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.{2 if size < 1e7 else 0}f} MB"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**short**"


def version(command: str | Path) -> str:
    return subprocess.run([command, "--version"], capture_output=True, text=True, check=True).stdout.strip()


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else os.uname().machine}, {memory / 1e9:.0f} GB"


def details(result: Result) -> str:
    rows = []
    for tool, runs in result.runs.items():
        whole, times = summary(runs), [run.seconds for run in runs]
        spread = f"{len(runs)}: {min(times):.3f} to {max(times):.3f} s"
        note = "1: over twice the best peer" if tool in result.outrun else spread
        rows.append([tool, f"{whole.seconds:.3f} s", note, megabytes(whole.memory), megabytes(whole.size)])
    rows += [[tool, f"over {seconds:.0f} s", "1: stopped", "", ""] for tool, seconds in result.stopped.items()]
    rows += [[tool, "**failed**", "", "", ""] for tool in result.failed]
    return f"### {result.title}\n\n" + table(["Tool", "Median", "Runs", "Peak memory", "Output"], rows)


def against_rivals(result: Result) -> list[list[str]]:
    job, times = result.job, result.rival_times()
    if job.speedup is None:
        return []
    # A tool that failed might have been the fastest.
    if result.failed or not times or job.subject not in result.runs:
        return [["", "", "", "**failed**" if result.failed else "not compared"]]
    fastest = min(times, key=times.__getitem__)
    ours, theirs = summary(result.runs[job.subject]), summary(result.runs[fastest])
    speedup = theirs.seconds / ours.seconds
    rows = [[fastest, f"{speedup:.2f}x as fast", f"{job.speedup:.2g}x", verdict(speedup >= job.speedup)]]
    for name, share, limit in [
        ("file size", ours.size / theirs.size, job.size),
        ("memory", ours.memory / theirs.memory, job.memory),
    ]:
        if limit is not None:
            rows.append([fastest, f"{share:.1%} of its {name}", f"{limit:.0%} or less", verdict(share <= limit)])
    return rows


def against_base(result: Result) -> list[list[str]]:
    job = result.job
    if job.base is None or job.base not in result.runs or job.subject not in result.runs:
        return []
    share = summary(result.runs[job.subject]).seconds / summary(result.runs[job.base]).seconds
    return [["base", f"{share:.0%} of its time", f"{BASE_ALLOWANCE:.0%} or less", verdict(share <= BASE_ALLOWANCE)]]


def against_job(result: Result, results: Sequence[Result]) -> list[list[str]]:
    if result.job.like is None or result.job.subject not in result.runs:
        return []
    name, limit = result.job.like
    other = next((other for other in results if other.job.name == name and other.job.subject in other.runs), None)
    if other is None:
        return [[f"`{name}`", "", "", "not compared"]]
    ours, theirs = (summary(each.runs[each.job.subject]).seconds / each.count for each in (result, other))
    share = ours / theirs
    return [[f"`{name}`", f"{share:.0%} of its time for a row", f"{limit:.0%} or less", verdict(share <= limit)]]


def against_bounds(result: Result) -> list[list[str]]:
    job = result.job
    if job.subject not in result.runs:
        return []
    ours = summary(result.runs[job.subject])
    return [
        ["", f"{megabytes(used)} {name}", f"under {limit} MB", verdict(used < limit * 1e6)]
        for name, used, limit in [("of memory", ours.memory, job.most_memory), ("of file", ours.size, job.most_size)]
        if limit is not None
    ]


def targets(results: Sequence[Result]) -> str:
    rows = []
    for result in results:
        own = against_rivals(result) + against_job(result, results) + against_bounds(result) + against_base(result)
        rows += [["" if index else result.title, *row] for index, row in enumerate(own or [["", "", "", "**failed**"]])]
    return "### Targets\n\n" + table(["Job", "Against", "Placard", "Must reach", "Result"], rows)
