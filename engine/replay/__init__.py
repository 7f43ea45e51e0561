"""One call as a small file that can be judged again offline. See docs/scripts.md."""

from muster.engine.replay.anonymising import anonymised
from muster.engine.replay.saved_call import LARGEST_FILE, SavedCall, read_call, write_call

__all__ = ["LARGEST_FILE", "SavedCall", "anonymised", "read_call", "write_call"]
