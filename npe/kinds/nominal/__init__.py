"""Noun phrase ellipsis and the count noun *one*."""
