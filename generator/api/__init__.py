"""All that a command does, callable without a terminal. `generator` offers these by name.

Each function imports only what it uses, as every command loads this package.
"""
