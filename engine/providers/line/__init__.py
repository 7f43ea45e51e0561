"""Muster's own line: calls from the household's SIP account, held by Muster's own caller."""
