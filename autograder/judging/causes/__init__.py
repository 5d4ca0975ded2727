"""Why an answer that does not pass is wrong."""
