"""How a refusal or a failure reaches a program: as an exit status, and as JSON."""

import json
from typing import Any

from muster.cli.options import ExitStatus
from muster.locales import BadInput, Problem, Translator


def status_for(problem: Problem) -> ExitStatus:
    return ExitStatus.BAD_INPUT if isinstance(problem, BadInput) else ExitStatus.FAILURE


def error_document(problem: Problem, t: Translator) -> dict[str, Any]:
    fields = problem.fields if isinstance(problem, BadInput) else {}
    return {
        "error": {
            "code": problem.code,
            "message_text": " ".join(map(t, problem.reasons)),
            "fields": {name: t(reason) for name, reason in fields.items()},
        }
    }


def print_error(problem: Problem, t: Translator) -> None:
    print(json.dumps(error_document(problem, t), indent=2))
