"""A course on maximum likelihood."""
