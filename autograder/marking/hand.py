"""Put a person's marks into the records, and keep the spreadsheet in step with the class."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from autograder.batch.records import Record, all_marks, tidy, totals
from autograder.batch.text import printable, short_line
from autograder.marking.rows import MARKS, Row, mistake, sheet_id
from autograder.marking.sheet import BACKUPS, Sheet

STALE = "stale: the work changed after it was marked. Check the mark, then empty this cell."
STALE_FLAG = f"changed after it was marked; the mark is stale until 'recheck' is emptied in {MARKS}"
BY_HAND = ("automatic", "comment", "stale")  # the fields that a filled row adds to a mark


class HandMarks:
    def __init__(
        self,
        folder: Path,
        ids: Iterable[str],
        points: Mapping[str, float],
        earlier: Sequence[Record],
    ) -> None:
        """`points` has each item's; `earlier` is what the person saw as they marked."""
        self.sheet = Sheet(folder)
        self._ids, self._points = set(map(sheet_id, ids)), points
        self._seen = {
            (sheet_id(student["id"]), name): mark
            for student in earlier
            for name, mark in all_marks(student).items()
        }
        self._filled: dict[tuple[str, str], Row] = {}
        for row in self.sheet.rows:
            if row.is_filled:
                self._vet(row)
                self._filled[row.id, row.item] = row

    def fold(self, student: Record) -> Record:
        """The record with these hand marks, in place of any that it had."""
        id_ = sheet_id(student["id"])
        items, written = (
            {name: self._marked(id_, name, mark) for name, mark in student[kind].items()}
            for kind in ("items", "written")
        )
        flags = [flag for flag in student["flags"] if not flag.endswith(STALE_FLAG)]
        flags += [f"{name} {STALE_FLAG}" for name, m in (items | written).items() if m.get("stale")]
        changed = {"flags": flags, "items": items, "written": written}
        return student | totals(items, written) | changed

    def update_sheet(self, students: Sequence[Record]) -> list[str]:
        """Bring the spreadsheet up to date with folded records. Returns what a person must know."""
        now = {(sheet_id(s["id"]), n): (s, m) for s in students for n, m in all_marks(s).items()}
        rows = [
            _current(row, *now[row.id, row.item]) if (row.id, row.item) in now else row
            for row in self.sheet.rows
        ]
        listed = {(row.id, row.item) for row in rows}
        for name in students[0]["written"]:
            places = ((sheet_id(student["id"]), name) for student in students)
            rows += [_current(Row(0, *at), *now[at]) for at in places if at not in listed]
        notes = list(self._notes())
        if reason := self.sheet.save(rows):
            notes.append(f"{MARKS} was not updated, because {reason}. Close it and run this again.")
        elif self.sheet.open_sign:
            notes.append(f"{MARKS} seems to be open. Only what you have saved counts.")
        return notes

    def _vet(self, row: Row) -> None:
        for kind, value, known in (("id", row.id, self._ids), ("item", row.item, self._points)):
            # A row that we wrote may outlast its student or its item. One typed in is a slip.
            was_ours = value and row.version and (kind == "item" or self._was_known(row))
            if value not in known and not was_ours:
                near = get_close_matches(value, known, 1, cutoff=0.4)
                advice = f"Did you mean '{near[0]}'?" if near else "Copy it from grades.csv."
                raise mistake(row.line, f"there is no {kind} '{short_line(value)}'. {advice}")
        out_of = self._points.get(row.item) if row.out_of is None else row.out_of
        if row.mark is not None and out_of is not None and row.mark > out_of:
            raise mistake(row.line, f"the mark {row.mark:g} is over the maximum, {out_of:g}.")
        if twin := self._filled.get((row.id, row.item)):
            raise mistake(
                row.line, f"row {twin.line} also marks {row.item} for {row.id}. Keep one."
            )

    def _was_known(self, row: Row) -> bool:
        """An unknown id beside a present student's version was altered, as 007 is to 7."""
        twins = (id_ for (id_, _), mark in self._seen.items() if mark.get("version") == row.version)
        return (row.id, row.item) in self._seen or not any(id_ in self._ids for id_ in twins)

    def _marked(self, id_: str, name: str, mark: Record) -> Record:
        mark = {k: v for k, v in mark.items() if k not in BY_HAND} | mark.get("automatic", {})
        if not (row := self._filled.get((id_, name))):
            return mark
        seen = self._seen.get((id_, name), {})
        version = row.version or seen.get("version")
        changed = bool(version and mark["version"] and version != mark["version"])
        stale = bool(changed or row.recheck or (not row.version and seen.get("stale")))
        mark |= {"comment": row.comment, "stale": stale}
        points = mark["max_score"]
        out_of = points if row.out_of is None else row.out_of
        if row.mark is None or (points and not out_of):  # 0 out of 0 cannot be scaled
            return mark
        score = tidy(points * row.mark / out_of) if out_of else 0
        automatic = {"status": mark["status"], "score": mark["score"]}
        return mark | {"status": _status(mark, score), "score": score, "automatic": automatic}

    def _notes(self) -> Iterator[str]:
        used = [r for r in self._filled.values() if r.id in self._ids and r.item in self._points]
        scaled = Counter(
            (row.item, row.out_of)
            for row in used
            if row.mark is not None and row.out_of not in (None, tidy(self._points[row.item]))
        )
        for (item, out_of), count in scaled.items():
            fate = "scaled to match" if out_of else "not used; correct their 'out of'"
            now = f"{item} is now out of {self._points[item]:g}"
            yield f"{now}. Hand marks out of {out_of:g} ({count}) are {fate}."
        if unused := len(self._filled) - len(used):
            yield f"Rows kept in {MARKS} for absent students or dropped items: {unused}."
        for (id_, item), mark in self._seen.items():
            row = self._filled.get((id_, item))
            if "automatic" in mark and id_ in self._ids and (not row or row.mark is None):
                yield (
                    f"The hand mark {mark['score']} for {id_}, {item} is no longer in {MARKS}. "
                    f"If you did not mean that, {BACKUPS}/ has the earlier file."
                )


def _status(mark: Record, score: float) -> str:
    if "text" in mark:
        return "marked"
    if score == mark["max_score"]:
        return "passed"
    return "partial" if score else mark["status"] if mark["score"] == 0 else "wrong"


def _current(row: Row, student: Record, mark: Record) -> Row:
    """A person's own cells are never changed."""
    keeps_scale = row.mark is not None and row.out_of is not None
    return replace(
        row,
        name=row.name or printable(student["name"]).strip(),
        out_of=row.out_of if keeps_scale else mark["max_score"],
        recheck=(row.recheck or STALE) if row.is_filled and mark.get("stale") else row.recheck,
        version=mark["version"] or row.version,
    )
