"""Verb phrase ellipsis."""
