"""Grade a class: run, judge and cache each student's work, then write results and feedback."""
