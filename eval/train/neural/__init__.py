"""Fitting the neural tier's own weights."""
