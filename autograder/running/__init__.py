"""Call a function on cases and describe what it did as plain data."""
