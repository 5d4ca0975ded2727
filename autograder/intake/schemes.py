"""Whose is each name in a download? One parser for each learning management system."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]

_LATE = r"(?P<late>LATE_|late_)?"
CANVAS = [  # A group's name may end in digits, so long numbers are tried as ids first.
    re.compile(
        rf"{_LATE}(?P<name>anon)_(?P<id>[^\W_]+)_(?=\d+_|(?:text|link)\.html)(?P<upload>\d*)_?(?P<file>.+)"
    ),
    re.compile(rf"(?P<name>\w*?)_{_LATE}(?P<id>\d{{3,}})_(?P<upload>\d{{3,}})_(?P<file>.+)"),
    re.compile(rf"(?P<name>\w*?)_{_LATE}(?P<id>\d+)_(?P<upload>)(?P<file>(text|link)\.html)"),
    re.compile(rf"(?P<name>\w*?)_{_LATE}(?P<id>\d\d+)_(?P<upload>\d{{3,}})_(?P<file>.+)"),
]
MOODLE = re.compile(r"(?P<name>.+?)_(?:(?P<id>\d*)_)?assignsubmission_[a-z]+(?:_(?P<file>.*))?")
BLACKBOARD = re.compile(
    r"(?P<head>.+_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_?(?P<file>.+))"
)
BRIGHTSPACE = re.compile(
    r"(?P<first>\d+)-(?P<second>\d+) ?- ?(?P<name>.+?) ?- ?"
    rf"(?=[^-]*?\b(?P<day>\d\d?)\b)(?:\d\d? )?(?P<month>{'|'.join(MONTHS)})[a-z.]*(?: \d\d?)?,? "
    r"(?P<year>\d{4}) (?P<hour>\d\d?)[:_]?(?P<minute>\d\d)\s?(?P<half>[AP]M)?"
    r"(?: ?- ?(?P<file>.+))?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Label:
    id: str
    name: str
    file: str  # as the student named it; empty for a folder or a receipt
    attempt: tuple[int, ...] = ()  # the greatest is the latest
    late: bool = False


def recognise(names: list[str]) -> tuple[str, dict[str, Label]]:
    """The scheme that these names follow, and a label for each name that follows it."""
    found = {scheme: parse(names) for scheme, parse in _PARSERS.items()}
    scheme = max(found, key=lambda scheme: len(found[scheme]))
    return (scheme, found[scheme]) if found[scheme] else ("plain", {})


def _canvas(names: list[str]) -> dict[str, Label]:
    labels, uploads = {}, []
    for name in names:
        match = next(filter(None, (pattern.fullmatch(name) for pattern in CANVAS)), None)
        if match and match["name"] == match["name"].lower():
            labels[name] = Label(
                match["id"], match["name"], match["file"], late=bool(match["late"])
            )
            uploads += [(match["upload"], match["id"])] if match["upload"] else []
    # Names such as lee_2027_101_lab.py only look like Canvas's; grouping them would merge students.
    owners = [(label.id, label.name) for label in labels.values()]
    if 2 * len(labels) < len(names) or _is_shared(owners) or _is_shared(uploads):
        return {}
    return labels


def _moodle(names: list[str]) -> dict[str, Label]:
    return {
        match.string: Label(match["id"] or match["name"], match["name"], match["file"] or "")
        for match in _matches(MOODLE, names)
    }


def _blackboard(names: list[str]) -> dict[str, Label]:
    matches = _matches(BLACKBOARD, names)
    # Both the assignment's title and a username may hold underscores; the title is what all share.
    title = os.path.commonprefix([match["head"][:-1] for match in matches]).rfind("_")
    labels = {}
    for match in matches:
        user = match["head"][title + 1 :]
        attempt = tuple(map(int, match["time"].split("-")))
        labels[match.string] = Label(user, user, match["file"] or "", attempt)
    return labels


def _brightspace(names: list[str]) -> dict[str, Label]:
    matches, labels = _matches(BRIGHTSPACE, names), {}
    for match in matches:
        hour = int(match["hour"])
        if match["half"]:
            hour = hour % 12 + 12 * (match["half"].upper() == "PM")
        month = MONTHS.index(match["month"].casefold())
        attempt = (int(match["year"]), month, int(match["day"]), hour, int(match["minute"]))
        labels[match.string] = Label(match["first"], match["name"], match["file"] or "", attempt)
    # Sources differ on which number is the student's. It cannot be one that two students share.
    if _is_shared((label.id, label.name) for label in labels.values()) and not _is_shared(
        (match["second"], match["name"]) for match in matches
    ):
        return {m.string: replace(labels[m.string], id=m["second"]) for m in matches}
    return labels


def _matches(pattern: re.Pattern[str], names: list[str]) -> list[re.Match[str]]:
    return [match for name in names if (match := pattern.fullmatch(name))]


def _is_shared(pairs: Iterable[tuple[str, str]]) -> bool:
    """Whether some key goes with two different values."""
    values = defaultdict(set)
    for key, value in pairs:
        values[key].add(value)
    return any(len(found) > 1 for found in values.values())


_PARSERS: dict[str, Callable[[list[str]], dict[str, Label]]] = {
    "moodle": _moodle,
    "blackboard": _blackboard,
    "brightspace": _brightspace,
    "canvas": _canvas,
}
