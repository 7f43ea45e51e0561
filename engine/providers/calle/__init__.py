"""CALL-E: `info` says what it can do, and `client` talks to it through its SDK."""
