"""Build an edition of a course: its site, kit and handouts."""

import shutil
import zipfile
from pathlib import Path

from filelock import FileLock

from autograder.digest import digest
from autograder.files import write_atomically
from mlelab.course import PACKAGE, SETTINGS, Course
from mlelab.publish import KIT_DOWNLOAD
from mlelab.publish.handouts.press import presses


def build(course: Course, solutions: bool = False, url: str = "") -> Path:
    """Returns the edition's folder. A build that fails leaves the last good site in place."""
    out = (Path.cwd() if course.root.is_relative_to(PACKAGE) else course.root) / "_build"
    out = out / "instructor" if solutions else out
    # Each edition has its own cache, so nothing that one has read can reach the other.
    cache = out / ".cache"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "lock"), presses(cache / "book") as ready:
        # These take seconds to import, which the presses can use.
        from mlelab.publish.handouts.build import build_handouts
        from mlelab.publish.site.build import site_settings, write_pages
        from mlelab.publish.site.freshness import snapshot

        snapshot(course)
        settings = site_settings(course, solutions, url)
        site = cache / "html"  # written afresh each time, so that nothing stale lingers
        _remove(site)

        kit = _kit(course, cache)  # first: it names a faulty exercise within seconds
        write_atomically(site / KIT_DOWNLOAD, kit.read_bytes())
        with zipfile.ZipFile(kit) as archive:
            for name in course.names:
                notebook = archive.read(f"{kit.stem}/{name}/{name}.ipynb")
                write_atomically(site / "downloads" / f"{name}.ipynb", notebook)

        write_pages(course, site, settings)

        print("Typesetting the handouts", flush=True)
        build_handouts(course, site, out / "handouts", solutions, ready)
        for pdf in [*out.glob("handouts/*.pdf"), *out.glob("handouts/letter/*.pdf")]:
            write_atomically(site / pdf.relative_to(out), pdf.read_bytes())

        write_atomically(out / "kit" / kit.name, kit.read_bytes())
        _remove(out / "html")
        site.rename(out / "html")
    return out


def _kit(course: Course, cache: Path) -> Path:
    """The kit, packed again only if the exercises or mlelab itself have changed."""
    folders = [course.root / "solutions", PACKAGE, PACKAGE.with_name("autograder")]
    paths = [course.root / SETTINGS, *(path for folder in folders for path in folder.rglob("*.*"))]
    files = sorted(path for path in paths if path.is_file() and path.suffix != ".pyc")
    stamp = digest([(bytes(path), path.read_bytes()) for path in files])
    kit = cache / "kit" / stamp / Path(KIT_DOWNLOAD).name
    if not kit.exists():
        from mlelab.publish.workspace import write_kit

        print("Packing the kit", flush=True)
        _remove(cache / "kit")
        write_kit(course, kit)
    return kit


def _remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
