"""The kinds of ellipsis. Each has licensors, filters, antecedents and a fill."""
