"""Generates the art of the starter library. scripts/textures runs it."""
