"""Which auxiliaries stand before a gap: vetoes, then weighted cues."""
