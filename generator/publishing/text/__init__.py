"""Markdown, JSON and users' own templates."""
