"""Runs each feature at its usual size and at ten times that, and prints the ratios of time and memory as Markdown."""

import sys
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from measure import Run, RunFailed, RunStopped, measure, summary
from options import base_parser
from records import description, write_records
from report import machine, megabytes, table, verdict

FACTOR = 10
# Sorting, and the caches that a small job fits into, allow a little more than the factor.
MOST_RATIO = 15
DEADLINE = 120
Writer = Callable[[Path, int], Path]


def figures(folder: Path, count: int) -> Path:
    records = (
        {"n": str(n), "name": f"Item {n}", "group": f"G{n // 10}", "kind": f"K{n % 12}", "v": f"{n * 7919 % 9973 / 100:.2f}"}
        for n in range(count)
    )
    return write_records(folder / "data.csv", records)


def text(piece: Callable[[int], str], ending: Callable[[int], str] = lambda _: "") -> Writer:
    def write(folder: Path, count: int) -> Path:
        whole = "".join(map(piece, range(count))) + "".join(map(ending, range(count)))
        return write_records(folder / "data.jsonl", [{"text": whole}])

    return write


def workbook(stray: str | None = None) -> Writer:
    """Two columns, and perhaps one stray cell in the first record's row."""

    def write(folder: Path, count: int) -> Path:
        def row(number: int, *cells: str) -> str:
            columns = zip(["A", "B", stray], cells)
            inner = "".join(f'<c r="{name}{number}" t="inlineStr"><is><t>{cell}</t></is></c>' for name, cell in columns)
            return f'<row r="{number}">{inner}</row>'

        lines = [row(1, "name", "v"), row(2, "First", "1", *(["x"] if stray else []))]
        lines += [row(n + 3, f"Item {n}", str(n % 97)) for n in range(count)]
        space = "http://schemas.openxmlformats.org"
        link = '<Relationships xmlns="{0}/package/2006/relationships"><Relationship Id="r1" Type="{0}/officeDocument/2006/relationships/{1}" Target="{2}"/></Relationships>'
        main = f'xmlns="{space}/spreadsheetml/2006/main" xmlns:r="{space}/officeDocument/2006/relationships"'
        with zipfile.ZipFile(folder / "data.xlsx", "w", zipfile.ZIP_DEFLATED) as file:
            file.writestr("[Content_Types].xml", f'<Types xmlns="{space}/package/2006/content-types"/>')
            file.writestr("_rels/.rels", link.format(space, "officeDocument", "xl/workbook.xml"))
            file.writestr("xl/_rels/workbook.xml.rels", link.format(space, "worksheet", "sheet.xml"))
            file.writestr("xl/workbook.xml", f'<workbook {main}><sheets><sheet name="S" sheetId="1" r:id="r1"/></sheets></workbook>')
            file.writestr("xl/sheet.xml", f'<worksheet {main}><sheetData>{"".join(lines)}</sheetData></worksheet>')
        return folder / "data.xlsx"

    return write


def prose(number: int) -> str:
    return description(Random(number)).replace("\n\n", " ")


@dataclass(frozen=True)
class Feature:
    title: str
    usual: int
    body: str
    data: Writer = figures


COLUMNS = '<Column value="name"/><Column value="v" total="sum"/>'
GROUPS = '<Let name="groups" value="records" groupBy="group"/>'
MARKDOWN = "<Markdown>{{records[0].text}}</Markdown>"
LINES = '<ForEach in="records" as="r"><Text>{{r.name}}</Text></ForEach>'
LINE = '<Chart in="records" height="{}" chartXAxis="hidden" chartYAxis="hidden"><LineMark x="n" y="v"/></Chart>'
FEATURES = {
    "table": Feature("Rows of a table", 3000, f'<Table in="records">{COLUMNS}</Table>'),
    "carried": Feature("Rows with sums carried forward", 3000, f'<Table in="records" carryForward="true">{COLUMNS}</Table>'),
    "groups": Feature("Rows in groups of ten", 3000, f'<Table in="records" groupBy="group">{COLUMNS}</Table>'),
    "running": Feature("Rows with a running sum", 3000, f'<Table in="records">{COLUMNS}<Column value="running(v)"/></Table>'),
    "across": Feature(
        "Rows of a cross-tab",
        3000,
        f'{GROUPS}<Table in="groups"><Column value="key"/><Column across="kind" value="sum(rows, v)" total="sum"/></Table>',
    ),
    "join": Feature(
        "Rows that each filter all the rows",
        3000,
        '<Table in="records" as="r"><Column value="count(records, group == r.group)"/></Table>',
    ),
    "loop": Feature("Texts in a loop", 3000, LINES),
    "grid": Feature("Rows of a grid", 1000, '<Grid><ForEach in="records" as="r"><GridRow><Text>{{r.name}}</Text><Text>{{r.v}}</Text></GridRow></ForEach></Grid>'),
    "contents": Feature(
        "Sections in a table of contents",
        2000,
        '<Contents/><ForEach in="records" as="r"><Text navigationTitle="{{r.name}}">{{r.name}}</Text></ForEach>',
    ),
    "columns": Feature("Texts in columns", 3000, f'<Columns count="3">{LINES}</Columns>'),
    "paragraph": Feature("Descriptions in one paragraph", 200, "<Text>{{records[0].text}}</Text>", text(prose)),
    "flowing": Feature("Descriptions in one paragraph, in columns", 200, '<Columns count="2"><Text>{{records[0].text}}</Text></Columns>', text(prose)),
    "justified": Feature(
        "Justified and hyphenated descriptions",
        200,
        '<Text multilineTextAlignment="justified" hyphens="auto">{{records[0].text}}</Text>',
        text(prose),
    ),
    "list": Feature("Items of a Markdown list", 3000, MARKDOWN, text(lambda n: f"- Item {n}\n")),
    "spans": Feature("Markdown spans in one paragraph", 1000, MARKDOWN, text(lambda n: f"*word {n}* and ")),
    "references": Feature(
        "Markdown link references",
        3000,
        MARKDOWN,
        text(lambda n: f"See [page {n}][r{n}].\n\n", lambda n: f"[r{n}]: https://example.org/{n}\n"),
    ),
    "line": Feature("Points of a line", 30_000, LINE.format(200)),
    "dots": Feature("Points of a scatter plot", 3000, '<Chart in="records" height="200"><PointMark x="n" y="v"/></Chart>'),
    "sparklines": Feature(
        "Rows that each chart their group",
        1000,
        f'{GROUPS}<Table in="groups"><Column value="key"/><Column>{LINE.format(12).replace("records", "rows")}</Column></Table>',
    ),
    "workbook": Feature("Rows of a workbook", 3000, f'<Table in="records">{COLUMNS}</Table>', workbook()),
    "far-cell": Feature("Rows of a workbook with a cell in column XFD", 3000, f'<Table in="records">{COLUMNS}</Table>', workbook("XFD")),
}


def main() -> int:
    parser = base_parser(__doc__, FEATURES)
    parser.set_defaults(runs=1)
    options = parser.parse_args()
    folder, output = options.work / "inputs" / "growth", options.work / "outputs" / "growth"
    folder.mkdir(parents=True, exist_ok=True)

    def time(feature: Feature, count: int) -> Run:
        (folder / "template.xml").write_text(f'<Document for="all" font="9">{feature.body}</Document>')
        files = [folder / "template.xml", feature.data(folder, count), "-o", output / "book.pdf"]
        return summary([measure([options.placard, "render", *files], output, None, DEADLINE) for _ in range(options.runs)])

    rows, status = [], 0
    for name in options.jobs:
        feature = FEATURES[name]
        print(name, file=sys.stderr)
        try:
            small, large = time(feature, feature.usual), time(feature, FACTOR * feature.usual)
        except (RunFailed, RunStopped) as error:
            print(error, file=sys.stderr)
            rows.append([feature.title, f"{feature.usual:,}", "", "", "", "", "**failed**"])
            status = 1
            continue
        ratios = [large.seconds / small.seconds, large.memory / small.memory]
        costs = [f"{run.seconds:.2f} s, {megabytes(run.memory)}" for run in (small, large)]
        rows.append([feature.title, f"{feature.usual:,}", *costs, *(f"{r:.1f}x" for r in ratios), verdict(max(ratios) <= MOST_RATIO)])
    header = ["Feature", "Usual size", "Cost", f"At {FACTOR} times", "Time", "Memory", f"{MOST_RATIO}x or less"]
    print(f"{machine()}.\n\n{table(header, rows)}")
    return status


if __name__ == "__main__":
    sys.exit(main())
