"""The benchmark's jobs, and what Placard must reach in each."""

from dataclasses import dataclass
from typing import Literal

Form = Literal["png", "pdf", "book"]
TEMPLATE_ALLOWANCE = 1.15
BASE_ALLOWANCE = 1.1


@dataclass(frozen=True)
class Job:
    name: str
    title: str
    source: Literal["cards", "card", "missions"]
    form: Form
    speedup: float
    """The least that the fastest rival's time may be, over the subject's."""
    size: float | None = None
    """The most that the subject's output may be, over that rival's."""
    memory: float | None = None
    """The same for peak memory."""
    subject: str = "placard"
    rivals: tuple[str, ...] = ("typst", "takumi", "weasyprint", "chromium")

    @property
    def base(self) -> str:
        """The subject as an earlier build of Placard runs it."""
        return "base-template" if self.subject == "template" else "base"


def template_job(form: Form) -> Job:
    title = f"{{count}} cards from a template, {form.upper()}"
    return Job(
        f"template-{form}", title, "cards", form, 1 / TEMPLATE_ALLOWANCE, subject="template", rivals=("placard",)
    )


JOBS = [
    Job("png", "{count} cards to PNG", "cards", "png", 6, size=1.1),
    Job("pdf", "{count} cards to {count} PDFs", "cards", "pdf", 3),
    Job("book", "{count} cards to one PDF", "cards", "book", 4, memory=0.1),
    Job("cold-png", "One card from a cold start, PNG", "card", "png", 2),
    Job("cold-pdf", "One card from a cold start, PDF", "card", "pdf", 1),
    Job("missions", "{count} mission sheets to PNG", "missions", "png", 3),
    template_job("png"),
    template_job("pdf"),
]
