"""The house bot. It saves for one goal at a time, and judges trades and cards by that."""
