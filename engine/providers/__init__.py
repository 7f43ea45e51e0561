"""Who makes the call. Nothing outside this package knows a vendor's types or limits."""

from muster.engine.providers.accounts import (
    account_faults,
    account_fields,
    account_for,
    account_gates,
    bound_key,
    closed_agent_gates,
    closed_gates,
    credential_faults,
    missing_extra,
    service_address,
    speech_faults,
    where_audio_goes,
)
from muster.engine.providers.contract import (
    Abilities,
    Account,
    AccountField,
    HoldsTheLine,
    HoldsTheTalk,
    Provider,
    ProviderInfo,
    Steerable,
    TakesHints,
)
from muster.engine.providers.pool import ProviderPool
from muster.engine.providers.registry import (
    HOSTED,
    explain,
    placed_by,
    provider_for,
    provider_info,
    unserved_call,
    unserved_number,
)
from muster.engine.providers.rehearsal.info import Scene
from muster.engine.providers.replies import (
    Accepted,
    Cause,
    Deferred,
    Refused,
    Restricted,
    Snapshot,
    Uncertain,
    Unreadable,
)

__all__ = [
    "HOSTED", "Abilities", "Accepted", "Account", "AccountField", "Cause", "Deferred",
    "HoldsTheLine", "HoldsTheTalk", "Provider", "ProviderInfo", "ProviderPool", "Refused",
    "Restricted", "Scene", "Snapshot", "Steerable", "TakesHints", "Uncertain", "Unreadable",
    "account_faults", "account_fields", "account_for", "account_gates", "bound_key",
    "closed_agent_gates", "closed_gates", "credential_faults", "explain", "missing_extra",
    "placed_by", "provider_for", "provider_info", "service_address", "speech_faults",
    "unserved_call", "unserved_number", "where_audio_goes",
]  # fmt: skip
