"""Settings: where they come from, and checking them before anything uses them."""

from muster.engine.settings.current import CurrentSettings, current_settings
from muster.engine.settings.file import FILE_NAME, HOSTED_SERVICES, change_saved, is_valid_setting
from muster.engine.settings.keychain import forget_key, has_keyring, store_key
from muster.engine.settings.password import PASSWORD_FILE, kept_password
from muster.engine.settings.values import (
    MOST_CALLS_PER_DAY,
    MOST_LINES,
    Settings,
    field_name,
    whole_number,
)
from muster.engine.settings.web_addresses import has_path, is_loopback, web_address

__all__ = [
    "FILE_NAME", "HOSTED_SERVICES", "MOST_CALLS_PER_DAY", "MOST_LINES", "PASSWORD_FILE",
    "CurrentSettings", "Settings", "change_saved", "current_settings", "field_name", "forget_key",
    "has_keyring", "has_path", "is_loopback", "is_valid_setting", "kept_password", "store_key",
    "web_address", "whole_number",
]  # fmt: skip
