"""From a report to evidence, a verdict and a ranking. All pure."""
