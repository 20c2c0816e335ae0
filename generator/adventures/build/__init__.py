"""The stages that turn a seed into an adventure."""
