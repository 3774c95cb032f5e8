"""Shows how Placard's time and memory grow with threads, records, pages and content, and prints Markdown."""

import json
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import inputs
from measure import Run, RunFailed, measure, summary
from options import base_parser, counts, positive
from outputs import check_files, check_least_pages, check_pdfs, check_pngs
from peers.common import PIXELS
from records import Record, description, resorts, write_records
from report import machine, megabytes, table, verdict
from rows import events

POOL = 16
# Narrower ones would draw a warning in print.
POOL_PHOTO_WIDTH = 1024
USUAL_CREW = 3
MISSIONS = 20
TWO_THREADS_SPEEDUP = 1.8
MEMORY_LIMIT = 150e6
FLATNESS = 1.25


@dataclass(frozen=True)
class Case:
    label: str
    units: int
    arguments: list[str | Path]
    check: Callable[[Path], object]


class Bench:
    def __init__(self, options: Namespace) -> None:
        self.options = options
        self.data: Path = options.work / "inputs" / "scale"
        self.output: Path = options.work / "outputs" / "scale"
        self.book = self.output / "book.pdf"
        self.data.mkdir(parents=True, exist_ok=True)
        self.pool: list[str | Path] = ["--images", inputs.photo_folder(options.work, POOL, POOL_PHOTO_WIDTH)]

    def time(self, cases: list[Case]) -> list[Run]:
        runs: list[list[Run]] = [[] for _ in cases]
        for turn in range(self.options.runs):
            for case, results in zip(cases, runs):
                # A run of half a minute has little noise left for a median to remove.
                if results and results[0].seconds > 30:
                    continue
                print(f"{case.label}, run {turn + 1}", file=sys.stderr)
                results.append(measure([self.options.placard, *case.arguments, "--quiet"], self.output))
                case.check(self.output)
                shutil.rmtree(self.output)
        return [summary(results) for results in runs]

    def growth(self, title: str, unit: str, cases: list[Case], memory_limit: float | None = None) -> None:
        """Prints cases of rising size. Start-up weighs most on the smallest, so each is held to the one before."""
        rows = []
        runs = self.time(cases)
        costs = [run.seconds / case.units for case, run in zip(cases, runs)]
        for index, (case, run) in enumerate(zip(cases, runs)):
            ratio = costs[index] / costs[max(0, index - 1)]
            growth = f"{ratio:.2f}x, {verdict(ratio <= FLATNESS)}" if index else ""
            memory = megabytes(run.memory) + (f", {verdict(run.memory < memory_limit)}" if memory_limit else "")
            rows.append([case.label, f"{run.seconds:.2f} s", f"{costs[index] * 1000:.3f} ms", growth, memory])
        memory = "Peak memory" + (f" (under {megabytes(memory_limit)})" if memory_limit else "")
        header = ["Input", "Time", f"Per {unit}", f"Against the row above (at most {FLATNESS}x)", memory]
        print(f"### {title}\n\n{table(header, rows)}", flush=True)


def threads(bench: Bench) -> None:
    data = inputs.cards(bench.options.work, bench.options.cards)
    checks = {
        "png": partial(check_pngs, count=data.count, pixels=PIXELS["card"]),
        "pdf": partial(check_pdfs, count=data.count, pages=1),
    }
    rows = []
    for form, check in checks.items():
        arguments: list[str | Path] = ["resorts", data.raw, "--page", "420x595pt", "-f", form, "-o", bench.output]
        one, two = bench.time([Case(f"{form}, -j {n}", data.count, [*arguments, "-j", n], check) for n in "12"])
        speedup = one.seconds / two.seconds
        result = f"{speedup:.2f}x, {verdict(speedup >= TWO_THREADS_SPEEDUP)}"
        rows.append([f"{data.count} cards to {form.upper()}", f"{one.seconds:.2f} s", f"{two.seconds:.2f} s", result])
    header = ["Job", "One thread", "Two threads", f"Speed-up (at least {TWO_THREADS_SPEEDUP}x)"]
    print(f"### Threads\n\n{table(header, rows)}", flush=True)


def records(bench: Bench) -> None:
    for suffix, name in [("csv", "CSV"), ("jsonl", "JSON Lines")]:
        cases = []
        for count in bench.options.records:
            path = write_records(bench.data / f"resorts-{count}.{suffix}", resorts(count, POOL))
            # The layout is that of a full-sized card, while 100,000 files take under 1 GB.
            arguments: list[str | Path] = ["resorts", path, *bench.pool, "--strict", "--dpi", "9", "-f", "png"]
            check = partial(check_files, suffix="png", count=count)
            cases.append(Case(f"{count:,} records", count, [*arguments, "-o", bench.output], check))
        bench.growth(f"{name} to PNG thumbnails", "card", cases, MEMORY_LIMIT)


def books(bench: Bench) -> None:
    cases = []
    for count in bench.options.pages:
        path = write_records(bench.data / f"resorts-{count}.csv", resorts(count, POOL))
        arguments: list[str | Path] = ["resorts", path, *bench.pool, "--strict", "-o", bench.book]
        cases.append(Case(f"{count:,} pages", count, arguments, partial(check_pdfs, count=1, pages=count)))
    bench.growth("Books", "page", cases)


def timelines(bench: Bench) -> None:
    cases = []
    for count in bench.options.events:
        path = write_records(bench.data / f"events-{count}.csv", events(count))
        check = partial(check_least_pages, least=count // 100)
        cases.append(Case(f"{count:,} events", count, ["timeline", path, "--strict", "-o", bench.book], check))
    bench.growth("Timelines", "event", cases)


def missions(bench: Bench, factor: int, texts: int, crew: int) -> Case:
    """A book of missions, each with `texts` descriptions end to end and a crew of `crew`."""
    random = Random(1)
    people = [{"id": f"p{n}", "name": f"Crew member {n}", "image": f"photo-{n % POOL}"} for n in range(crew)]
    sheets = [
        {
            "id": index,
            "image": f"photo-{index % POOL}",
            # One paragraph, which is the hard case for line breaking.
            "description": " ".join(description(random) for _ in range(texts)).replace("\n\n", " "),
            "crew": [{"name": person["id"], "role": "Pilot"} for person in people],
        }
        for index in range(MISSIONS)
    ]
    roster = write_records(bench.data / f"astronauts-{crew}.jsonl", people)
    path = bench.data / f"missions-{texts}-{crew}.json"
    path.write_text(json.dumps(sheets))
    arguments: list[str | Path] = ["missions", path, "--astronauts", roster, *bench.pool, "--strict", "-o", bench.book]
    check = partial(check_least_pages, least=MISSIONS * max(1, texts // 10, crew // 40))
    return Case(f"{factor}x", MISSIONS * factor, arguments, check)


def content(bench: Bench) -> None:
    factors = bench.options.factors
    cases = [missions(bench, factor, factor, USUAL_CREW) for factor in factors]
    bench.growth(f"{MISSIONS} missions with long descriptions", "usual description", cases)
    cases = [missions(bench, factor, 1, USUAL_CREW * factor) for factor in factors]
    bench.growth(f"{MISSIONS} missions with large crews", "usual crew", cases)


def main() -> int:
    jobs = {job.__name__: job for job in (threads, records, books, timelines, content)}
    parser = base_parser(__doc__, jobs)
    parser.add_argument("--cards", type=positive, default=240, help="threads: the cards in a batch")
    parser.add_argument("--records", type=counts, default="1000,10000,100000", help="records: the files' lengths")
    parser.add_argument("--pages", type=counts, default="1000,10000", help="books: their lengths")
    parser.add_argument("--events", type=counts, default="10000,100000", help="timelines: their lengths")
    parser.add_argument("--factors", type=counts, default="1,10,100", help="content: multiples of the usual amount")
    options = parser.parse_args()

    bench = Bench(options)
    print(f"{machine()}.\n")
    status = 0
    for name in options.jobs:
        try:
            jobs[name](bench)
        except RunFailed as error:
            print(error, file=sys.stderr)
            print(f"`{name}` **failed**.\n")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
