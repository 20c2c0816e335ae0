"""Adventures as Markdown, HTML, JSON and PDF. Rolls nothing."""
