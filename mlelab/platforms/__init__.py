"""Present the grader's verdicts inside other grading systems."""
