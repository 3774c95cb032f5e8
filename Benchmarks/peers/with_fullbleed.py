"""Fullbleed: one engine a worker, with the same HTML and CSS as WeasyPrint and Chromium."""

import json

import fullbleed

from peers import markup
from peers.common import Task, write


def work(task: Task) -> None:
    engine = fullbleed.PdfEngine(font_files=[task.truetype(face) for face in ("Regular", "Bold")])
    stylesheet = markup.stylesheet(task.design)
    for path, source in task.files:
        write(path, engine.render_pdf(markup.body(task.design, json.loads(source)), stylesheet))


Task().spread(work)
