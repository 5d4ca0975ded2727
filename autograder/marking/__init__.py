"""What a person does after the grader: marks by hand, the marking page, the class report."""
