"""The solo edition, as a web page and as a gamebook."""
