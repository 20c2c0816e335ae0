"""What the web page and the printed zine share: themes, and text as HTML."""
