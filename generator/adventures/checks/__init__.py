"""What must hold of an adventure, and of the truths that it is built from."""
