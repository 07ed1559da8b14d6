"""The pages about finished matches."""
