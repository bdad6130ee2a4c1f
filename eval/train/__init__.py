"""Fitting the weights that ship in npe/weights."""
