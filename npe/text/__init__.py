"""The text as the rules see it: normalised, split into sentences and parsed."""
