"""The nouns: brief, plan, run, call spec, report, verdict. No input or output."""
