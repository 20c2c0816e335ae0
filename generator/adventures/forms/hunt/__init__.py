"""A hunt: work out a quarry's nightly circuit from its signs, and trap it before a rival does."""
