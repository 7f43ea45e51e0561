"""English around long numbers, for telling a phone number from a part number or a price."""

PHONE = (r"tel|phone|telephone|cell|mobile?|fax|whatsapp|call\w*|ring|reach|dial",)
NUMBER = ("number",)
ASKS_FOR_NUMBER = (r"numbers?|reach\w*",)
REFERENCE = (
    r"part|item|model|serial|sku|ean|isbn|oem?|ndc|bosch",
    r"(?:order|repair|job|booking|tracking|prescription|invoice) (?:number|no)|reference",
)
AFTER_LABEL = ("number|no|is",)
BEFORE_AMOUNT = ("(?:between|from|in|for)(?: an?| the)?",)
UNITS = (
    r"euros?|eur|pounds?|quid|dollars?|cents?|pence|pm|o'clock|minutes|min|hours",
    r"mg|ml|g|kg|km|miles|mm|cm|tablets|people|iu",
)
PAUSES = ("uh|um|erm?|then|and|dash",)
ZERO = ("oh", "o")
TWICE = ("double",)
THRICE = ("triple", "treble")
RUN_TOGETHER: tuple[str, ...] = ()
"""Digits that speech recognition joins into one word."""
