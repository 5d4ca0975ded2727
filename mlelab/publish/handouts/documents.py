"""Put converted pages together: chapters, the card, the book, worksheets and answer keys."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from autograder.authoring.assignment import Assignment, Item
from autograder.judging.key import Question
from mlelab.publish import BOOK
from mlelab.publish.handouts.contents import Contents
from mlelab.publish.handouts.markup import quoted
from mlelab.publish.handouts.page import Page

CARD = "reference-card"


@dataclass(frozen=True)
class Document:
    name: str
    source: str
    images: list[str]


@dataclass(frozen=True)
class Edition:
    contents: Contents
    pages: list[Page]
    solutions: bool

    def chapter(self, page: Page) -> Document:
        name = PurePosixPath(page.name).name
        if name == CARD:
            return self._document(name, page.title, ["#show: card", page.body], [page], False)
        entries = {key: entry for other in self.pages for key, entry in other.entries.items()}
        cited = [entries[key] for key in page.cited if key in entries and key not in page.entries]
        body = [f"#kicker({quoted(self.contents.parts[page.name])})", page.body]
        if cited:
            body += ["== References", *(f"#reference[{entry}]" for entry in cited)]
        return self._document(name, page.title, body, [page], self.solutions)

    def book(self) -> Document:
        title, author = quoted(self.contents.title), quoted(self.contents.author)
        depth = 3 if any(self.contents.parts.values()) else 2
        body, part = [f"#front-matter({title}, {author}, {depth})"], ""
        for page in self.pages:
            body.append("#pagebreak(weak: true)")
            if (caption := self.contents.parts[page.name]) != part:
                body.append(f"#part({quoted(caption)})" if caption else "")
                body.append(f"#set heading(offset: {int(bool(caption))})")
                part = caption
            body.append(page.body)
        return self._document(BOOK, self.contents.title, body, self.pages, self.solutions)

    def worksheet(self, assignment: Assignment, opening: Page, answers: bool) -> Document:
        kind = "answers" if answers else "worksheet"
        body = [f'#kicker("{"Answer key" if answers else "Worksheet"}")', opening.body]
        body += ["#let exercise-title = exercise-heading", _score_table(assignment, answers)]
        if not answers:
            body.append("#let solution(body) = none")
        homes = {key: page for page in self.pages for key in page.exercises}
        used = []
        for item in assignment.items:
            key = f"{assignment.name}/{item.name}"
            if key in homes:
                used.append(homes[key])
                block = homes[key].exercises[key]
            else:
                block = f"#unprinted({quoted(f'Exercise {item.number}: {item.title}')})"
            if isinstance(item, Question) and not answers:
                last = str(item is assignment.items[-1]).lower()
                block = f"#with-room({item.points}, {last})[\n{block}\n]"
            body.append(block)
        title = f"{assignment.title}: {kind}"
        return self._document(f"{assignment.name}-{kind}", title, body, used, answers)

    def _document(
        self, name: str, title: str, body: list[str], pages: list[Page], secret: bool
    ) -> Document:
        places = "".join(f"{quoted(page.name)}: {quoted(_place(page))}, " for page in self.pages)
        settings = ", ".join(map(quoted, (title, self.contents.title, self.contents.author)))
        opening = [
            f"#let place-of = place-in.with(({places or ':'}))",
            f"#show: handout.with({settings}, {str(secret).lower()})",
        ]
        images = sorted({image for page in pages for image in page.images})
        return Document(name, "\n\n".join([*opening, *body]), images)


def _place(page: Page) -> str:
    return f"Chapter {page.number}" if page.number else page.title


def _score_table(assignment: Assignment, answers: bool) -> str:
    if not assignment.items:  # the site may still link to its worksheet
        return "None of these exercises is set in this course."

    def row(item: Item) -> str:
        what = "written" if isinstance(item, Question) else item.function
        points = f"{item.points:g}" + (" extra" if _is_extra(item) else "")
        return f"({', '.join(map(quoted, (item.number, item.title, what, points)))}), "

    total = sum(item.points for item in assignment.items if not _is_extra(item))
    table = f'#scores(({"".join(map(row, assignment.items))}), "{total:g}")'
    return table if answers else f"#name-line\n{table}"


def _is_extra(item: Item) -> bool:
    return not isinstance(item, Question) and item.extra_credit
