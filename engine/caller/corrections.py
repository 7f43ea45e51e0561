"""Putting right a detail of the brief that the business has repeated wrongly."""

import re
from difflib import SequenceMatcher
from itertools import pairwise

from muster.discovery import words
from muster.engine.caller.personal_details import contact_lines
from muster.engine.caller.steps import STUCK, Step
from muster.engine.caller.talk import Talk
from muster.engine.errands import Kind
from muster.engine.listening import Said, Stance, Topic

_MOST_CORRECTIONS = 2
_ALIKE = 0.7
"""What is less like a name or a number than this is another one, such as the business's own."""
_DIGITS = re.compile(r"\d(?:[ ,/-]*\d){5,}")


def correct(talk: Talk) -> Step | None:
    """Nothing goes on, and least of all is anything agreed, over a wrong detail."""
    said, please = talk.last.reply, talk.say("caller.aside.correct")
    if said is None:
        return None
    right = contact_lines(talk, _wrong_details(talk, said))
    if _has_another_party(talk, said):
        right.append(talk.say("caller.remark.about", subject=talk.spec.subject))
    if not right:
        stated = (each for each in said.speech.clauses if not each.negated)
        refuses = talk.last.stance is Stance.NO and not any(each.figures for each in stated)
        return STUCK if talk.last.text.endswith(please) and refuses else None
    line = " ".join([talk.say("caller.remark.not_quite"), *right, please])
    return line if len(talk.said(line)) < _MOST_CORRECTIONS else STUCK


def _wrong_details(talk: Talk, said: Said) -> set[Topic]:
    """Of those that the business has been told."""
    spec, heard = talk.spec, talk.words_of(said)
    wrong: set[Topic] = set()
    if spec.address and talk.said(spec.address):
        own = {int(each) for each in re.findall(r"\d+", spec.address)}
        wrong |= {Topic.ADDRESS} if talk.dialogue.house_numbers(said) - own else set()
    if spec.callback and talk.said(spec.callback):
        numbers = (re.sub(r"\D", "", each).lstrip("0") for each in _DIGITS.findall(heard))
        if any(_is_garbled(each, spec.callback[-len(each) :]) for each in numbers if each):
            wrong.add(Topic.PHONE)
    if spec.name and talk.said(spec.name) and not talk.said(_spelling(talk)):
        # A recogniser spells a name as it likes, so this is said only once.
        name, is_title = words(spec.name), said.speech.cues.topics.title.within
        named = (b for a, b in pairwise(words(heard)) if a in name[:-1] or is_title(a))
        if any(_is_garbled(each, "".join(name[-1:])) for each in named):
            wrong |= {Topic.NAME, Topic.SPELLING}
    return wrong


def _spelling(talk: Talk) -> str:
    return "".join(contact_lines(talk, {Topic.SPELLING}))


def _is_garbled(heard: str, told: str) -> bool:
    return heard != told and SequenceMatcher(None, heard, told).ratio() >= _ALIKE


def _has_another_party(talk: Talk, said: Said) -> bool:
    """Before the read-back, only in a question: "We can seat two people" is their answer."""
    spec, speech = talk.spec, said.speech
    if not (spec.day and spec.points and talk.said(spec.points[0].line)):
        return False
    party = {int(each) for each in spec.points[0].values if each.isdecimal()}
    repeats = talk.said(spec.lines.read_back) and not speech.takes_back
    figures = speech.figures if repeats else speech.asked_figures
    heads = {n for each in figures if each.unit == "PEOPLE" for n in each.values(Kind.NUMBER)}
    return bool(party and heads) and party.isdisjoint(heads)
