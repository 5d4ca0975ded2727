"""A grading engine that judges what a function does and says why it is wrong."""
