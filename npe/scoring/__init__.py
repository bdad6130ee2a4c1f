"""Weighing the evidence: named rules, and the linear models that combine them."""
