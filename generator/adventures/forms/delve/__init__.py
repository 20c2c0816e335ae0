"""A delve: go in by failing light, free a captive, and find another way out."""
