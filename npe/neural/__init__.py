"""The optional tier, in which a masked language model adds evidence to the default rules.

PyTorch and the model are loaded only when a text first needs them.
"""

REASON = "language_model"
BATCH_TEXTS = 16
