import sys

from muster.cli import entry_point

sys.exit(entry_point())
