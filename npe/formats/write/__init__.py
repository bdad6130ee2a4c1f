"""Results as text, tables, standoff and a page."""
