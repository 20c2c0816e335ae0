"""The ways that books lay a table out in rows of cells, with one recognizer for each."""
