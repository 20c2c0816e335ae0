"""One grammar for each kind of place."""
