"""The rising: factions to be won over, an informer among them, and the day itself."""
