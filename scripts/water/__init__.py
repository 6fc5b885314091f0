"""Checks the water solver against closed forms, through the command line."""
