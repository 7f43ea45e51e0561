"""A stand-in for CALL-E, and the simulated businesses that answer it."""
