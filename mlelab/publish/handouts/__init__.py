"""PDF handouts: the built site's pages go through pandoc to Typst."""
