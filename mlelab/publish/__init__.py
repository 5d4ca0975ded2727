"""What a course is turned into: the site, the handouts and the kit."""

import sys

BOOK = "mlelab-book"  # the handout that holds every chapter
KIT_DOWNLOAD = "downloads/mlelab-kit.zip"  # within the site

# If this is installed, jsonschema spends over a second importing it, to check formats that neither
# notebooks nor a book's settings use.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
