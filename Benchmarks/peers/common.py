"""Arguments and workers. Every import here would count against a peer's cold start, so there are almost none."""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

HERE = os.path.dirname(__file__)
# Playwright's usual browser for headless work, in Debian's build. It starts sooner than the whole of Chromium.
CHROMIUM = "/usr/lib/chromium/chromium-headless-shell"
TITLES = {
    "table": ["DATE", "TIME", "FLIGHT", "AIRLINE", "ORIGIN", "DESTINATION", "DELAY", "MILES"],
    "invoice": ["Product", "Quantity", "Price", "Amount"],
}
PIXELS = {"card": (840, 1190), "sheet": (1191, 1684)}


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


class Task:
    """The files to make: for each, its path and its records as a JSON array."""

    def __init__(self) -> None:
        self.design, self.form, source, self.fonts, output = sys.argv[1:]
        lines = read(source).decode().splitlines()
        if self.form == "book":
            self.files = [(f"{output}/book.pdf", f"[{','.join(lines)}]")]
        else:
            self.files = [(f"{output}/{index}.{self.form}", f"[{line}]") for index, line in enumerate(lines)]

    def truetype(self, face: str) -> str:
        """The path of a face of Inter with TrueType's curves."""
        return f"{self.fonts}-truetype/Inter-{face}.ttf"

    def spread(self, work: "Callable[[Task], None]", workers_per_core: int = 1) -> None:
        """Calls `work` once in each of several processes, with a share of the files."""
        count = min(len(self.files), len(os.sched_getaffinity(0)) * workers_per_core)
        children = []
        for index in range(1, count):
            children.append(os.fork())
            if children[-1] == 0:
                self.files = self.files[index::count]
                work(self)
                os._exit(0)
        self.files = self.files[::count]
        work(self)
        statuses = [os.waitpid(child, 0)[1] for child in children]
        # Freeing the caches one object at a time is no part of the job.
        os._exit(any(statuses))


def write(path: str, content: bytes) -> None:
    with open(path, "wb") as file:
        file.write(content)
