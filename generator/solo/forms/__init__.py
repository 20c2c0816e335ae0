"""One module a form, named for it. Each has a `GAME`, a subclass of `script.Script`."""
