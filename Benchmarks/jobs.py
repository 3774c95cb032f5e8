"""The benchmark's jobs, and what Placard must reach in each."""

from dataclasses import dataclass
from typing import Literal

Form = Literal["png", "pdf", "book"]
Source = Literal[
    "cards", "cropped", "card", "missions", "table", "unique", "accessible", "report", "million", "timeline", "invoices"
]
TEMPLATE_ALLOWANCE = 1.15
BASE_ALLOWANCE = 1.1
# For the noise of a shared machine.
PROPORTION_ALLOWANCE = 1.15
# The likeliest winner goes first, since it sets the others' deadline.
TABLE_PEERS = ("reportlab", "fullbleed", "typst", "chromium", "weasyprint")


@dataclass(frozen=True)
class Job:
    name: str
    title: str
    source: Source
    form: Form
    speedup: float | None = None
    """The least that the fastest rival's time may be, over the subject's."""
    size: float | None = None
    """The most that the subject's output may be, over that rival's."""
    memory: float | None = None
    """The same for peak memory."""
    most_size: float | None = None
    """In megabytes."""
    most_memory: float | None = None
    like: tuple[str, float] | None = None
    """Another job, and the most that this one's time for a record may be, over that one's."""
    subject: str = "placard"
    rivals: tuple[str, ...] = ("typst", "takumi", "weasyprint", "chromium")

    @property
    def base(self) -> str | None:
        """The subject as an earlier build of Placard runs it, where every build can."""
        if self.source not in ("cards", "card", "missions"):
            return None
        return "base-template" if self.subject == "template" else "base"


def template_job(form: Form) -> Job:
    title = f"{{count}} cards from a template, {form.upper()}"
    return Job(
        f"template-{form}", title, "cards", form, 1 / TEMPLATE_ALLOWANCE, subject="template", rivals=("placard",)
    )


JOBS = [
    Job("png", "{count} cards to PNG", "cards", "png", 6, size=1.1),
    Job("pdf", "{count} cards to {count} PDFs", "cards", "pdf", 2.5),
    Job("cropped", "{count} cards with cropped photos to {count} PDFs", "cropped", "pdf", 1.5),
    Job("book", "{count} cards to one PDF", "cards", "book", 3.5, memory=0.1),
    Job("cold-png", "One card from a cold start, PNG", "card", "png", 2),
    Job("cold-pdf", "One card from a cold start, PDF", "card", "pdf", 1),
    Job("missions", "{count} mission sheets to PNG", "missions", "png", 3),
    template_job("png"),
    template_job("pdf"),
    Job("table", "A table of {count} rows", "table", "book", 3.5, most_size=14, most_memory=120, rivals=TABLE_PEERS),
    Job("unique", "{count} rows with two columns that never repeat", "unique", "book", 2.5, rivals=TABLE_PEERS),
    Job("accessible", "{count} rows as PDF/UA-1", "accessible", "book", most_memory=500, rivals=()),
    Job("report", "{count} rows, grouped and sorted", "report", "book", most_memory=300, like=("table", 1.5), rivals=()),
    Job(
        "million",
        "A table of {count} rows",
        "million",
        "book",
        most_size=100,
        most_memory=300,
        like=("table", PROPORTION_ALLOWANCE),
        rivals=(),
    ),
    Job("timeline", "A timeline of {count} events", "timeline", "book", 5, most_memory=300, rivals=("base",)),
    Job("invoices", "{count} invoices, a PDF each", "invoices", "pdf", 3, size=1, rivals=TABLE_PEERS),
]
