"""Other people's table files, read into tables; and tables, written for other tools."""
