"""An adventure's folder on disk."""
