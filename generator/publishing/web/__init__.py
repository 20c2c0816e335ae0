"""The web page for the table."""
