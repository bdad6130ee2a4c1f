"""The optional tier, in which a masked language model adds evidence to the default rules.

Only `encoder` and `networks` import PyTorch, and only when a text first needs the model.
"""

REASON = "language_model"
