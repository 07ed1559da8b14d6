"""Conquest's house bot. Easy and Medium are greedy; Hard tries its plans in simulated games."""
