"""Telling the person, through channels of their choice, that a run is done or needs them."""
