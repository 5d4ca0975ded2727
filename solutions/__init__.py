"""The course's exercises, one folder an assignment. Students never get these files."""
