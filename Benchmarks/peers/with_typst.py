"""Typst: one compiler a worker, no system or embedded fonts, and no PDF tags."""

import typst

from peers.common import HERE, Task


def work(task: Task) -> None:
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=[task.fonts])
    compiler = typst.Compiler(f"{HERE}/{task.design}.typ", root="/", font_paths=fonts, ignore_system_fonts=True)
    for path, records in task.files:
        compiler.compile(output=path, ppi=144, sys_inputs={"records": records}, pdf_tags=False)


Task().spread(work)
