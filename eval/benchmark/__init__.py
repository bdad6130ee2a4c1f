"""Speed and memory, side by side with stock spaCy: `python -m eval.benchmark`."""
