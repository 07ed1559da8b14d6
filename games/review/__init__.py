"""The review of a finished match: winning chances, a verdict on each decision, and luck."""
