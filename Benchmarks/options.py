"""Command-line options that the benchmarks share."""

import argparse
from collections.abc import Callable, Collection
from pathlib import Path


def absolute(text: str) -> Path:
    return Path(text).resolve()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def counts(text: str) -> list[int]:
    return sorted(positive(part) for part in text.split(","))


def names(known: Collection[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        if not set(text.split(",")) <= set(known):
            raise argparse.ArgumentTypeError(f"choose among {','.join(known)}")
        return text.split(",")

    return parse


def base_parser(description: str | None, jobs: Collection[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--placard", type=absolute, required=True, help="a release build of the command")
    parser.add_argument("--work", type=absolute, default=".build/bench", help="the folder for inputs and outputs")
    parser.add_argument("--jobs", type=names(jobs), default=",".join(jobs), help="the jobs to run")
    parser.add_argument("--runs", type=positive, default=5, help="the runs to take a median of")
    return parser
