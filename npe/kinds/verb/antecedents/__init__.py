"""The verb phrases that a gap could repeat, and the cues that rank them."""
