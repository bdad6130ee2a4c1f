class NpeError(ValueError):
    """A fault in the input or the options, with a one-line message that says what to do."""
