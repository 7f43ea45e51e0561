"""Which figures a business stands by at the end of a conversation."""
