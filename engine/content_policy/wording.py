"""The one spelling that the guard's phrases are in: lower case, ae for ä, no apostrophes."""

import re
import unicodedata

SOME = r"(?: \w+){0,3}"
MORE = r"(?: \w+){0,7}"
MEDICINE = r"""(?:\w*tabletten?|medikament\w*|\w*(?:schmerz|schlaf|arznei|beruhigungs)mittel|pillen?
    |\w*tropfen|antibioti\w+|\w*salbe|zaepfchen|(?:fieber|husten)saft|blutverduenner|betablocker
    |antidepress\w+|tablets|pills?|medicines?|medications?|meds|painkillers?|inhaler|steroids?
    |antihistamin\w*|blood thinners?|paracetamol|aspirin|insulin|[ck]ortison\w?|marcumar|warfarin
    |calpol|nurofen|ibu|tilidin|tramadol|[ck]odeine?|morphi\w+|metformin|novalgin|voltaren|ritalin
    |\w*statins?|\w{2,}(?:[cz]illin|m[yi]cin|azole?|pril|sartan|olol|profen|fenac|azepam|oxetine?
    |tralin\w?|alopram|floxacin|thyroxine?|dipine?|triptan|pentin|gabalin|cycline?|proxen))"""
"""Kinds of medicine, the best-known names, and the endings that generic names share."""


def plain_sentences(text: str) -> list[str]:
    """The sentences as bare words, however their umlauts and apostrophes were typed."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = text.translate(str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"}))
    text = re.sub("['’´`\u00ad\u200b-\u200d\u2060]", "", text)
    return [" ".join(re.findall(r"\w+", each)) for each in re.split(r"[.!?;](?!\d)", text)]
