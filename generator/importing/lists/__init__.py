"""Lists of lines, numbered or plain, as typed or as pasted from a book."""
