"""Writing a verb phrase into its gap."""
