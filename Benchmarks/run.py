"""Times Placard beside its peers, and prints Markdown. Exits 1 if a run fails; a missed target is only reported."""

import compileall
import sys
from argparse import Namespace
from importlib import metadata
from pathlib import Path

import inputs
import report
from jobs import JOBS, Job
from measure import RunFailed, RunStopped
from options import absolute, base_parser, names, positive
from peers.common import CHROMIUM
from tools import FORMS, HERE, TEMPLATE, Toolbox

COLD_RUNS_FACTOR = 5
OUTRUN_FACTOR = 2
# A peer that has taken this long, and is outrun already, is stopped.
PATIENCE_SECONDS = 60


def race(job: Job, data: inputs.Data, tools: list[str], toolbox: Toolbox, runs: int, output: Path) -> report.Result:
    """Runs the tools in turn, round after round, so that a drift in the machine's speed falls on them all."""
    result = report.Result(job, job.title.format(count=f"{data.count:,}"), data.count)
    for turn in range(runs):
        for tool in tools:
            if tool in result.outrun or tool in result.failed or tool in result.stopped:
                continue
            print(f"{job.name}: {tool}, run {turn + 1}", file=sys.stderr)
            best = min(result.rival_times().values(), default=None)
            deadline = None if best is None else max(PATIENCE_SECONDS, OUTRUN_FACTOR * best)
            try:
                run = toolbox.run(tool, data, job.form, output / tool, deadline)
                result.runs.setdefault(tool, []).append(run)
            except RunStopped:
                result.stopped[tool] = deadline or 0
                result.runs.pop(tool, None)
            except RunFailed as error:
                print(error, file=sys.stderr)
                result.failed.append(tool)
                result.runs.pop(tool, None)
        # Cold starts are too brief to judge by one run, and cheap to repeat.
        if turn == 0 and job.source != "card":
            times = result.rival_times()
            result.outrun = {tool for tool in times if times[tool] > OUTRUN_FACTOR * min(times.values())}
    return result


def job_data(job: Job, options: Namespace, is_trial: bool) -> inputs.Data:
    """A trial has a single record."""
    match job.source:
        case "table" | "report":
            return inputs.flights(options.work, 1 if is_trial else options.rows, job.source)
        case "unique":
            return inputs.flights(options.work, 1 if is_trial else options.rows, "table", is_unique=True)
        case "accessible":
            return inputs.flights(options.work, 1 if is_trial else options.rows, "table", flags=("--standard", "ua-1"))
        case "cropped":
            return inputs.cards(options.work, 1 if is_trial else options.cards, is_cropped=True)
        case "million":
            return inputs.flights(options.work, 1 if is_trial else 10 * options.rows, "table")
        case "timeline":
            return inputs.timeline(options.work, 1 if is_trial else options.rows)
        case "invoices":
            return inputs.invoices(options.work, 1 if is_trial else options.invoices)
        case "missions" if not is_trial:
            return inputs.sheets(options.work, options.missions)
        case _:
            return inputs.cards(options.work, 1 if is_trial or job.source == "card" else options.cards)


def run_job(job: Job, options: Namespace, toolbox: Toolbox) -> report.Result:
    wanted = [tool for tool in (job.subject, job.base, *job.rivals) if tool and (options.base or "base" not in tool)]
    tools = [tool for tool in wanted if tool in options.tools and job.form in FORMS[tool]]
    data = job_data(job, options, is_trial=False)
    output = options.work / "outputs" / job.name
    # An untimed record brings each tool's code into the page cache, and the first tool must not pay to read the photos.
    race(job, job_data(job, options, is_trial=True), tools, toolbox, 1, output)
    for path in data.raw.parent.rglob("*"):
        if path.is_file():
            path.read_bytes()
    return race(job, data, tools, toolbox, options.runs * (COLD_RUNS_FACTOR if job.source == "card" else 1), output)


def reason_to_skip(job: Job, options: Namespace) -> str | None:
    if job.source == "missions" and options.missions is None:
        return "it needs --missions"
    if job.subject == "template" and not TEMPLATE.exists():
        return f"there is no {TEMPLATE.name}"
    if job.subject == "template" and job.subject not in options.tools:
        return "--tools leaves out the template"
    return None


def main() -> int:
    parser = base_parser(__doc__, [job.name for job in JOBS])
    parser.add_argument("--missions", type=absolute, help="a folder with missions.json, astronauts.json and pictures")
    parser.add_argument("--base", type=absolute, help="an earlier build of the command, to run beside this one")
    parser.add_argument("--tools", type=names(FORMS), default=",".join(FORMS), help="the tools to run")
    parser.add_argument("--cards", type=positive, default=240, help="the cards in a batch")
    parser.add_argument("--rows", type=positive, default=100_000, help="the rows of a table or a timeline")
    parser.add_argument("--invoices", type=positive, default=1000, help="the invoices in a batch")
    options = parser.parse_args()

    compileall.compile_dir(HERE / "peers", quiet=1)
    toolbox = Toolbox(options.placard, inputs.font_folder(options.work), options.base)
    versions = [report.version(options.placard)]
    packages = ("typst", "takumi-py", "weasyprint", "playwright", "reportlab", "rl_accel", "fullbleed")
    versions += [f"{name} {metadata.version(name)}" for name in packages]
    if "chromium" in options.tools:
        versions.append(report.version(CHROMIUM))
    print(f"{report.machine()}; {', '.join(versions)}.\n")

    results = []
    for job in JOBS:
        if job.name not in options.jobs:
            continue
        if reason := reason_to_skip(job, options):
            print(f"Skipped `{job.name}`: {reason}.\n")
            continue
        results.append(run_job(job, options, toolbox))
        print(report.details(results[-1]), flush=True)
    print(report.targets(results))
    return int(any(result.failed for result in results))


if __name__ == "__main__":
    sys.exit(main())
