"""Chromium: one browser and one loaded page a worker, whose body is replaced for each file."""

import json
from base64 import b64decode

from playwright.sync_api import sync_playwright

from peers import markup
from peers.common import CHROMIUM, HERE, PIXELS, Task, write

SCREEN = "html { zoom: 1.5; overflow: hidden }"
PRINT = "@page { size: 420pt 595pt; margin: 0 } .page { break-after: page; contain: strict }"
SHOW = """html => {
    document.body.innerHTML = html
    return Promise.all([...document.images].map(image => new Promise((resolve, reject) => {
        image.onload = () => resolve()
        image.onerror = () => reject(new Error(`cannot load ${image.src}`))
    })))
}"""
FLAGS = ["--disable-gpu", "--disable-frame-rate-limit", "--disable-lcd-text", "--font-render-hinting=none"]


def work(task: Task) -> None:
    width, height = PIXELS.get(task.design, PIXELS["sheet"])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        page = browser.new_page(viewport={"width": width, "height": height})
        # Only a page that is itself a file may load files.
        page.goto(f"file://{HERE}/blank.html")
        medium = SCREEN if task.form == "png" else PRINT if task.design == "card" else ""
        page.add_style_tag(content=markup.stylesheet(task.design) + medium)
        session = page.context.new_cdp_session(page)
        for path, source in task.files:
            page.evaluate(SHOW, markup.body(task.design, json.loads(source)))
            if task.form == "png":
                # Playwright's own screenshot has no way to ask for the fast encoder.
                reply = session.send("Page.captureScreenshot", {"format": "png", "optimizeForSpeed": True})
                write(path, b64decode(reply["data"]))
            else:
                page.pdf(path=path, prefer_css_page_size=True, print_background=True)
        browser.close()


# A browser often waits on its other processes. A second on each core fills the gaps, if the batch repays its start.
whole = Task()
whole.spread(work, workers_per_core=2 if len(whole.files) >= 100 else 1)
