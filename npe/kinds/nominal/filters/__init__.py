"""Which nominal licensors stand before a gap: vetoes, then weighted cues."""
