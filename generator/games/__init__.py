"""Each game's rules, and the things that its book rolls."""
