"""What the book's own tables roll, with nothing added."""
