"""Making, checking, saving and rerolling adventures."""
