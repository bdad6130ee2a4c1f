"""Transformer encoders, which are asked where the rules are unsure."""
