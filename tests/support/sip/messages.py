"""As much of SIP's text as the far end needs. It shares nothing with the library under test."""

import re
import secrets


class Packet:
    def __init__(self, data):
        head, _, self.body = data.decode().partition("\r\n\r\n")
        self.first, *self._lines = head.split("\r\n")
        self.method, self.target = self.first.split()[:2]

    def lines(self, *names):
        return [each for each in self._lines if each.partition(":")[0] in names]

    def __getitem__(self, name):
        return self.lines(name)[0].partition(": ")[2]

    def response(self, status, *headers, body=""):
        to = self["To"] if "tag=" in self["To"] else f"{self['To']};tag=far"
        copied = self.lines("Via", "Record-Route", "From", "Call-ID", "CSeq")
        return _packet(f"SIP/2.0 {status} Far end", [*copied, f"To: {to}", *headers], body)

    def within(self, method, port, *, count=1, body=""):
        """A request in the call that this INVITE began."""
        routes = [each.removeprefix("Record-") for each in self.lines("Record-Route")]
        contact = re.search("<(.*?)>", self["Contact"])[1]
        parties = f"{self['To']};tag=far", self["From"]
        rest = {"call_id": self["Call-ID"], "count": count, "body": body}
        return request(method, contact, port, *parties, *routes, **rest)


def request(method, target, port, sender, receiver, *headers, call_id=None, count=1, body=""):
    usual = [
        f"Via: SIP/2.0/UDP 127.0.0.1:{port};branch=z9hG4bK{secrets.token_hex(8)}",
        f"From: {sender}",
        f"To: {receiver}",
        f"Call-ID: {call_id or secrets.token_hex(8)}",
        f"CSeq: {count} {method}",
        f"Contact: <sip:far@127.0.0.1:{port}>",
        "Max-Forwards: 9",
    ]
    return _packet(f"{method} {target} SIP/2.0", [*usual, *headers], body)


def sdp(port):
    lines = (
        "v=0", "o=- 1 1 IN IP4 127.0.0.1", "s=-", "c=IN IP4 127.0.0.1", "t=0 0",
        f"m=audio {port} RTP/AVP 0 101", "a=rtpmap:101 telephone-event/8000", "",
    )  # fmt: skip
    return "\r\n".join(lines)


def _packet(first, headers, body):
    kind = ["Content-Type: application/sdp"] if body else []
    return "\r\n".join([first, *headers, *kind, f"Content-Length: {len(body)}", "", body]).encode()
