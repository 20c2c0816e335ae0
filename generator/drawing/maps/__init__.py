"""Site maps, journey maps and diagrams."""
