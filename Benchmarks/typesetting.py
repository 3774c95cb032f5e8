"""Sets the catalog starter with Placard and with Typst, and counts the hyphens and the word spaces of each.

Usage: typesetting.py PLACARD FOLDER
"""

import csv
import pathlib
import re
import statistics
import subprocess
import sys
import xml.etree.ElementTree as xml

import typst

SIZE = 8.5
GUTTER = 16
OPENING = f"""
#set page(paper: "a4", margin: (x: 15mm, y: 13mm), columns: 3)
#set columns(gutter: 6mm)
#set text(font: "Inter", size: {SIZE}pt, lang: "de")
#set par(justify: true)
#show heading: set par(justify: false)
#place(top, scope: "parent", float: true, text(30pt)[*Haus und Hof*])
"""


def as_typst(markdown):
    blocks = []
    for block in markdown.split("\n\n"):
        block = re.sub(r"\*\*(.+?)\*\*", r"#strong[\1]", block)
        block = re.sub(r"\*(.+?)\*", r"#emph[\1]", block)
        block = re.sub(r"\[([^]]+)]\((.+?)\)", r'#link("\2")[\1]', block)
        if block.startswith("|"):
            rows = [line.strip("|").split("|") for line in block.splitlines() if "--" not in line]
            block = f"#table(columns: {len(rows[0])}, {', '.join(f'[{cell}]' for row in rows for cell in row)})"
        elif block.startswith(">"):
            block = f"#pad(left: 0.9em)[{block[1:]}]"
        blocks.append(block)
    return "\n\n".join(blocks)


def measure(pdf):
    """Lines of the descriptions' size count, but for the table and those that start an item of a list."""
    page = xml.fromstring(subprocess.check_output(["pdftotext", "-bbox", pdf, "-"]))
    words = [(word.text, *(float(word.get(key)) for key in ("xMin", "xMax", "yMin", "yMax"))) for word in page.findall(".//{*}word")]
    lines = []
    for word in words:
        if abs(word[4] - word[3] - SIZE * 1.21) > 0.4 and not re.fullmatch(r"[A-Z]+-[0-9]+", word[0]):
            continue
        if lines and abs(word[4] - lines[-1][-1][4]) < 2 and 0 <= word[1] - lines[-1][-1][2] < GUTTER:
            lines[-1].append(word)
        else:
            lines.append([word])
    lines = [line for line in lines if not any(re.search(r"^[0-9•–‣]|^(Größe|Inhalt|Gewicht|Klein|Groß)$", word[0]) for word in line)]
    spaces = [max(b[1] - a[2] for a, b in zip(line, line[1:])) / SIZE for line in lines if len(line) > 1]
    hyphens = sum(line[-1][0].endswith(("-", "\u00ad")) for line in lines)
    return f"{len(lines)} lines, {hyphens} hyphens, spaces: median {statistics.median(spaces):.2f} em, widest {max(spaces):.2f} em"


def main(placard, folder):
    subprocess.run([placard, "new", folder, "--from", "catalog"], check=True, stdout=subprocess.DEVNULL)
    subprocess.run([placard, "render", "catalog.xml", "articles.csv", "--locale", "de_DE", "-q", "-o", "placard.pdf"], cwd=folder, check=True)
    source = OPENING
    with open(folder / "articles.csv", encoding="utf-8") as file:
        for row in sorted(csv.DictReader(file), key=lambda row: row["section"]):
            source += f"\n#block(breakable: false)[\n== {row['name']}\n{as_typst(row['description'])}\n\n#text(12pt)[*{row['price']} €*] #v(6mm)]\n"
    (folder / "catalog.typ").write_text(source, encoding="utf-8")
    typst.compile(folder / "catalog.typ", output=folder / "typst.pdf")
    for tool in ("placard", "typst"):
        print(f"{tool}: {measure(folder / f'{tool}.pdf')}")


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]).resolve(), pathlib.Path(sys.argv[2]))
