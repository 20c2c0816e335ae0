"""The solo edition: an adventure turned into a game that needs no Spinner."""
