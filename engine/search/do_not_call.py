"""Numbers that are never rung."""

from muster.engine.ledger import DoNotCall, NoteStore, checked_name, checked_phone


class DoNotCallList(NoteStore):
    def all(self) -> list[DoNotCall]:
        with self._ledger.reading() as tx:
            return tx.do_not_call.all()

    def add(self, number: str, name: str = "", country: str | None = None) -> DoNotCall:
        """Show what comes back: a number without its country code is read as one of `country`."""
        entry = DoNotCall(
            checked_phone(number, country),
            checked_name(name) if name.strip() else "",
            False,
            self._clock(),
        )
        with self._ledger.writing() as tx:
            tx.do_not_call.add(entry)
        return entry

    def remove(self, number: str, country: str | None = None) -> bool:
        phone = checked_phone(number, country)
        with self._ledger.writing() as tx:
            return tx.do_not_call.remove(phone)
