"""ReportLab with rl_accel: a table of fixed sizes for each page, no tags, and a subset of Inter in each file."""

import json
from typing import Any

from reportlab import rl_config  # type: ignore[import-untyped]
from reportlab.lib.colors import HexColor  # type: ignore[import-untyped]
from reportlab.lib.pagesizes import A4  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen.canvas import Canvas  # type: ignore[import-untyped]
from reportlab.platypus import Table, TableStyle  # type: ignore[import-untyped]

from peers.common import TITLES, Task

ROWS_A_PAGE = 66
WIDTH, HEIGHT = A4


def style(size: float, first_figure: int, *more: tuple[Any, ...]) -> Any:
    return TableStyle(
        [
            ("FONT", (0, 0), (-1, -1), "Regular", size),
            ("FONT", (0, 0), (-1, 0), "Bold", size),
            ("ALIGN", (first_figure, 0), (-1, -1), "RIGHT"),
            ("ROWBACKGROUNDS", (0, 1), (-1, -1), [None, HexColor("#eeeef3")]),
            ("LINEBELOW", (0, 0), (-1, 0), 0.75, "black"),
            *more,
        ]
    )


TABLE = style(7, 6, ("BOTTOMPADDING", (0, 0), (-1, -1), 0))
INVOICE = style(10, 1, ("FONT", (0, -1), (-1, -1), "Bold", 10), ("LINEABOVE", (0, -1), (-1, -1), 1, "black"))


def draw(grid: Any, canvas: Any, left: float, top: float) -> float:
    """Returns where the table ends."""
    bottom = top - grid.wrapOn(canvas, WIDTH, HEIGHT)[1]
    grid.drawOn(canvas, left, bottom)
    return float(bottom)


def table(canvas: Any, rows: list[Any]) -> None:
    starts = range(0, len(rows), ROWS_A_PAGE)
    for number, start in enumerate(starts, 1):
        page = [TITLES["table"], *rows[start : start + ROWS_A_PAGE]]
        draw(Table(page, [60, 45, 55, 110, 50, 105, 45, 45], 11.3, style=TABLE), canvas, 40, HEIGHT - 40)
        canvas.setFont("Regular", 7)
        canvas.drawRightString(WIDTH - 40, 18, f"{number} of {len(starts)}")
        canvas.showPage()


def invoice(canvas: Any, orders: list[Any]) -> None:
    order = orders[0]
    canvas.setFont("Bold", 24)
    canvas.drawString(56, HEIGHT - 78, order["title"])
    text = canvas.beginText(56, HEIGHT - 98)
    text.setFont("Regular", 10, 13)
    text.textLines([order["date"], "", "", *order["address"]])
    canvas.drawText(text)
    lines = [TITLES["invoice"], *order["lines"], ["Total", "", "", order["total"]]]
    bottom = draw(Table(lines, [273, 70, 70, 70], 18, style=INVOICE), canvas, 56, HEIGHT - 195)
    canvas.setFont("Bold", 10)
    canvas.drawString(56, bottom - 24, order["due"])
    canvas.setFont("Regular", 8)
    canvas.drawRightString(WIDTH - 56, 26, "1 of 1")
    canvas.showPage()


def work(task: Task) -> None:
    rl_config.shapeChecking = 0
    rl_config.useA85 = 0
    for face in ("Regular", "Bold"):
        pdfmetrics.registerFont(ttfonts.TTFont(face, task.truetype(face)))
    for path, source in task.files:
        canvas = Canvas(path, pagesize=A4, initialFontName="Regular")
        {"table": table, "invoice": invoice}[task.design](canvas, json.loads(source))
        canvas.save()


Task().spread(work)
