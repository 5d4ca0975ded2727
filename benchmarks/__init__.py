"""Measurements for docs/performance.md and docs/marking.md. Run them on an idle machine."""
