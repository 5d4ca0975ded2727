"""Measurements for docs/performance.md and docs/judging.md. Run them on an idle machine."""
