"""Formats in which the text lies among markup or annotation, one module each.

A reader tells an `extract.Extract` where the words are. Where a format has a library that cannot
say where in the file it found them, as for subtitles, the reader does without it.
"""
