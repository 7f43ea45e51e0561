"""`make bench`: every benchmark, each in a process of its own so that none warms another."""

import os
import platform
import subprocess
import sys

BENCHMARKS = (
    "trials",
    "evidence",
    "played",
    "scripts",
    "overture",
    "addresses",
    "startup",
    "discovery",
    "picks",
    "learning",
    "workers",
    "web",
    "history",
    "ears",
    "spoken",
)

print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
failed = []
for name in sys.argv[1:] or BENCHMARKS:
    print(f"\n== {name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"bench.{name}"], check=False).returncode:
        failed.append(name)
sys.exit(f"Did not finish: {', '.join(failed)}" if failed else 0)
