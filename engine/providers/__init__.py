"""Who makes the call. Nothing outside this package knows a vendor's types or limits."""
