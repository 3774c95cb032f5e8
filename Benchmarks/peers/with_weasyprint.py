"""WeasyPrint: one font configuration and one parsed stylesheet a worker. JPEGs are embedded as they are."""

import json

from weasyprint import CSS, HTML  # type: ignore[import-untyped]
from weasyprint.text.fonts import FontConfiguration  # type: ignore[import-untyped]

from peers import markup
from peers.common import Task

# Floats spare WeasyPrint the repeated layout of flex items.
PRINT = "@page { size: 420pt 595pt; margin: 0 } .details { display: block } .detail { float: left }"


def work(task: Task) -> None:
    fonts = FontConfiguration()
    medium = PRINT if task.design == "card" else ""
    stylesheets = [CSS(string=markup.stylesheet(task.design) + medium, font_config=fonts)]
    for path, source in task.files:
        page = HTML(string=markup.body(task.design, json.loads(source)), base_url="file:///")
        page.write_pdf(path, stylesheets=stylesheets, font_config=fonts)


Task().spread(work)
