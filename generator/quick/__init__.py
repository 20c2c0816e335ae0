"""The quick commands: the book's rolls, built up into something that can be run at once."""
