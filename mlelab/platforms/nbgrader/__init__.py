"""A course folder for stock nbgrader, whose autograding is done by our grader."""
