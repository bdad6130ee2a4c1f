"""The nouns that a gap could repeat, and the cues that rank them."""
