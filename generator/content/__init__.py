"""The built-in tables, the shapes of truths and stock rows, and how packs lie over them."""
