"""A module for each composition of a cover. Its `paint` draws a scene on a stage."""
