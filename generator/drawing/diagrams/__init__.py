"""The diagram that each form is run from, in a module named for the form."""
