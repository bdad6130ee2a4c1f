"""Bytes in and out, whatever the format: sources, decoding, lines and safe output."""
