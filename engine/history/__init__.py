"""Looking back: past stories, their exports, saved calls, and deleting any of them."""

from muster.engine.history.archive import Archive
from muster.engine.history.calendar_export import write_calendar
from muster.engine.history.csv_export import spreadsheet
from muster.engine.history.json_export import Documents
from muster.engine.history.personal_data import PersonalData
from muster.engine.history.saved_calls.saving import replay, save_call
from muster.engine.history.usage import usage_of
from muster.engine.history.ways_back import slots_in_words, ways_back

__all__ = [
    "Archive", "Documents", "PersonalData", "replay", "save_call", "slots_in_words", "spreadsheet",
    "usage_of", "ways_back", "write_calendar",
]  # fmt: skip
