"""The pursuit: forking roads, a quarry with a lead, and signs of where it is going."""
