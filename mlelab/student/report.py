"""Verdicts as a student reads them, in a terminal or a notebook."""

from dataclasses import dataclass, field
from html import escape
from textwrap import indent

from autograder.judging.key import Key, Question
from autograder.judging.sketch import sketch
from autograder.judging.verdict import Verdict

# status: (words, colour)
STATES = {
    "passed": ("passed", "#009E73"),
    "partial": ("partly right", "#E69F00"),
    "wrong": ("not yet", "#D55E00"),
    "missing": ("not started", "#888888"),
    "error": ("stopped with an error", "#D55E00"),
    "timeout": ("did not finish", "#D55E00"),
}


@dataclass(frozen=True, repr=False)
class Report:
    """True when everything passes. Extra credit that was not attempted does not count."""

    title: str
    results: list[tuple[Key, Verdict]]
    questions: list[tuple[Question, bool]] = field(default_factory=list)  # with "is answered"
    problems: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return all(
            verdict.status == "passed" or (key.extra_credit and verdict.status == "missing")
            for key, verdict in self.results
        )

    def __repr__(self) -> str:
        return f"<{self.total}>"

    def _ipython_display_(self) -> None:
        """It was shown when it was made."""

    @property
    def total(self) -> str:
        earned = sum(key.points * verdict.share for key, verdict in self.results)
        possible = sum(key.points for key, _ in self.results if not key.extra_credit)
        return f"{round(earned, 2):g} of {possible:g} points for code"

    @property
    def blanks(self) -> list[str]:
        functions = [k for k, v in self.results if v.status == "missing" and not k.extra_credit]
        questions = [question.name for question, answered in self.questions if not answered]
        return [key.name for key in functions] + questions

    def rows(self) -> list[tuple[str, str, str, str]]:
        """Number, name, state and points of each item."""
        rows = {
            key.position: (key.number, key.name, STATES[verdict.status][0], _points(key, verdict))
            for key, verdict in self.results
        }
        for q, answered in self.questions:
            state = "written" if answered else "blank"
            rows[q.position] = q.number, q.name, state, f"{q.points:g}, marked by hand"
        return [rows[position] for position in sorted(rows)]

    def table(self) -> str:
        rows = self.rows()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        total = self.total if self.title else ""
        return "\n".join(filter(None, [self.title, *lines, total, *self.problems]))

    def details(self, hint: str = "mlelab hint {}") -> str:
        """Why each attempt failed. `hint` shows how to ask for one, with {} for the name."""
        return "\n\n".join(
            _detail(key, verdict, hint)
            for key, verdict in self.results
            if verdict.feedback() or len(self.rows()) == 1
        )

    def table_html(self) -> str:
        cell = '<td style="text-align:left">{}</td>'.format
        rows = "".join(f"<tr>{''.join(cell(escape(c)) for c in row)}</tr>" for row in self.rows())
        notes = "".join(f"<p>{escape(line)}</p>" for line in [self.total, *self.problems])
        return f"<p><b>{escape(self.title)}</b></p><table>{rows}</table>{notes}"

    def details_html(self, hint: str) -> str:
        return "".join(_card(key, verdict, hint) for key, verdict in self.results)


def _points(key: Key, verdict: Verdict) -> str:
    extra = ", extra credit" if key.extra_credit else ""
    return f"{round(key.points * verdict.share, 2):g} of {key.points:g}{extra}"


def _headline(key: Key, verdict: Verdict) -> str:
    origin = f", in {verdict.origin}" if verdict.origin and verdict.status != "missing" else ""
    state = f"{STATES[verdict.status][0]} ({_points(key, verdict)}){origin}"
    return f"{key.number} {key.name}: {state}".strip()


def _stuck(key: Key, verdict: Verdict, hint: str) -> str:
    return "" if verdict.status == "passed" else f"Stuck? {hint.format(key.name)}"


def _detail(key: Key, verdict: Verdict, hint: str) -> str:
    body = "\n".join(filter(None, [verdict.feedback(), _stuck(key, verdict, hint)]))
    return f"{_headline(key, verdict)}\n{indent(body, '  ')}".rstrip()


def _card(key: Key, verdict: Verdict, hint: str) -> str:
    def prose(text: str) -> str:
        pieces = escape(text).split("`")
        marked = (f"<code>{p}</code>" if i % 2 else p for i, p in enumerate(pieces))
        return f"<p>{''.join(marked)}</p>" if text else ""

    evidence = escape("\n".join(filter(None, [verdict.call, verdict.observed])))
    body = [
        prose(verdict.breakdown),
        f'<pre style="white-space:pre-wrap;margin:.6em 0">{evidence}</pre>' if evidence else "",
        *map(prose, [verdict.advice, *verdict.notes, _stuck(key, verdict, f"`{hint}`")]),
        *(
            f'<img src="{url}" alt="Your plot for the example, as the check saw it">'
            for url in filter(None, map(sketch, verdict.panels[:2]))
        ),
    ]
    style = f"border-left:5px solid {STATES[verdict.status][1]};padding:.3em .9em"
    headline = f"<p><b>{escape(_headline(key, verdict))}</b></p>"
    return f'<div class="tex2jax_ignore" style="{style}">{headline}{"".join(body)}</div>'
