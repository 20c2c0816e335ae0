"""The ways to play. Each folder is one form: its plot's shape, its stages and its checks."""
