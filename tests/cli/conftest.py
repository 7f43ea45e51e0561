import json
from dataclasses import dataclass

import pytest

from muster.cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def muster(capsys):
    """Runs the command in this process."""

    def invoke(*arguments):
        status = main([str(each) for each in arguments])
        return Outcome(status, *capsys.readouterr())

    return invoke
