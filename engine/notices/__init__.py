"""Telling the person, through channels of their choice, that a run is done or needs them."""

from muster.engine.notices.sending import deliver, send_test

__all__ = ["deliver", "send_test"]
