"""Users' files as documents, and results as files.

A format is one module, with its reading and writing together, and one row of `registry.FORMATS`.
`document.py` has what readers yield and writers take, and `files/` moves the bytes.
"""
