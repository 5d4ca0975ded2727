"""What a course is turned into: the site, the handouts and the kit."""
