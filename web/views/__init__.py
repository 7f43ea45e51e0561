"""Runs and calls as pages present them, so that templates only lay out."""
