"""Training the two encoders."""
