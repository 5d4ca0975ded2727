"""PDF handouts: the built site's pages go through pandoc to Typst."""

from mlelab.publish.handouts.build import build_handouts

__all__ = ["build_handouts"]
