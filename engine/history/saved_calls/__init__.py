"""One call as a small file that can be judged again offline. See docs/verdicts.md."""
