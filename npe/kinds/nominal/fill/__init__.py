"""Writing a noun into its gap."""
