"""Each command parses its arguments, calls one operation and shows the result."""
