"""Fitting the weights that ship in npe/scoring/weights."""
