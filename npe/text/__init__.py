"""The text as the rules see it: normalised, split into sentences and parsed."""

# Further than any rule looks, so a piece of a text sees what the whole text would show.
OVERLAP = 2_500
