"""Measures how like its mesh an imposter is."""
