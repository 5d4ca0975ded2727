"""What a student runs: checks, hints, progress and the hand-in. The kit carries all of it."""
