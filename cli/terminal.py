"""Writing to a terminal. Nothing that a business or a map says can style or steer it."""

import re

from rich.console import Console
from rich.padding import Padding
from rich.text import Text as Styled

from muster.locales import Message, Text, Translator

# Control characters start escape sequences, and the marks after them reverse the line.
_UNSAFE = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")

Words = str | Message | Text


class Terminal:
    def __init__(self, translate: Translator, *, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, highlight=False, markup=False, emoji=False)
        self._translate = translate
        if reconfigure := getattr(self.console.file, "reconfigure", None):
            reconfigure(errors="replace")

    def say(self, *parts: Words | tuple[Words, str], style: str = "", indent: int = 0) -> None:
        """One line. A part may bring its own style."""
        pieces = [part if isinstance(part, tuple) else (part, "") for part in parts]
        styled = [(self.plain(words), look) for words, look in pieces]
        if self.console.is_terminal:
            line = Styled.assemble(*styled, style=style)
            self.console.print(Padding(line, (0, 0, 0, indent), expand=False))
        else:  # Unwrapped for grep, and quick for 50,000 rows.
            print(" " * indent + "".join(words for words, _ in styled), file=self.console.file)

    def heading(self, words: Words, style: str = "bold") -> None:
        self.say()
        self.say(words, style=style)

    def command(self, text: str, indent: int) -> None:
        """On one line however narrow the terminal, so that it can be copied."""
        self.console.print(" " * indent + self.plain(text), style="bold", soft_wrap=True)

    def plain(self, words: Words) -> str:
        return _UNSAFE.sub(" ", words if isinstance(words, str) else self._translate(words))
