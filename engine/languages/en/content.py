"""English for the content check. Patterns match lower-case words without apostrophes."""

_FEW = r"(?: \w+){0,3}"

DANGER = (
    r"heart attack|cardiac arrest|(?:having|had) a (?:stroke|seizure|fit)|chest pains?",
    rf"(?:pain|pressure|tight\w*){_FEW} chest|unconscious|not breathing|choking|overdosed",
    r"(?:isnt|stopped|trouble) breathing|(?:cant|cannot) breathe|anaphylactic shock",
    rf"bleeding (?:heavily|a lot)|(?:wont|cant) stop bleeding|swallowed{_FEW} (?:battery|bleach)",
    r"(?:took|taken) (?:too many|an overdose)|suicidal|kill (?:my|him|her)self|wants? to die",
    r"(?:is|are) on fire|smell(?:s|ing)? (?:of |like )?gas|(?:call|need|send) an ambulance",
    r"face is drooping|slurr(?:ed|ing)|turning blue|throat is swelling|coughing up blood",
    r"(?:cant|wont) wake|passed out|(?:he|she|mum|mom|dad|wife|husband) (?:has )?collapsed",
)
NOT_NOW = (
    r"last (?:year|month)|in (?:19|20)\d\d|(?:years?|months?|weeks) ago",
    r"follow up|rehab\w*|history of",
)
"""Anywhere in the sentence, these make a sign part of somebody's history."""
NOT_PRESENT = (r"(?:no|not|without|after|against|in case of|risk of)(?: an?| my| his| her)?",)
"""Directly before a sign, these say that nobody has it at present."""

SEEKS_JUDGEMENT = (
    r"(?:should|can|may|must) (?:i|we|he|she|my)|(?:i|we) should|do i need|how often",
    r"(?:is|are|whether)(?: \w+){1,4} (?:safe|dangerous|serious|contagious|legal|lawful|worth)",
    r"am i (?:entitled|allowed|liable)|recommend|what helps|is it (?:safe|worth)",
)
ERRAND = (
    r"stock|price|costs?|prescription|packs?|collect|pick|order|deliver\w*|hold|get|have|bring",
    r"pay|repair\w*|replac\w+|book|come|ready|return",
)
"""What a shop is there to be asked, even about a medicine."""
APPOINTMENT = (r"appointment|consultation",)
QUESTION = (r"ask|whether",)

MEDICAL = (
    r"medical (?:advice|opinion)|side effects?|drug interactions?|(?:safe|ok|okay) to take",
    rf"(?:what|which|right|correct|safe) dos(?:e|age)(?!{_FEW} (?:stock|have))",
    r"(?:should|can) (?:i|he|she) (?:take|give)(?! (?:it|them|the car|a|my|our|you)\b)|stop taking",
)
MEDICAL_SUBJECT = (
    r"tablets|pills?|medicines?|medications?|painkillers?|antibiotics?|dos(?:e|age)|paracetamol",
    r"aspirin|insulin|\w+(?:profen|cillin|azole|statins?)|cough|fever|rash|pain|\w+aches?",
    r"migraines?|infection|lump|mole|wound|symptoms?|blood pressure",
)
LEGAL = (
    r"legal (?:advice|opinion)|(?:can i|i can|should i|want to|how to) sue|my (?:legal )?rights",
    rf"press charges|(?:sign|terminate|cancel){_FEW} (?:contract|lease|tenancy)",
)
LEGAL_SUBJECT = (r"landlord|employer|my boss|evict\w+|dismiss\w+|redundan\w+|custody|divorce",)
FINANCIAL = (
    r"(?:financial|investment|tax|mortgage|pension) advice|(?:account|bank) balance",
    rf"(?:transfer|withdraw|wire){_FEW} (?:money|funds|pounds|euros?|dollars|savings)",
    rf"transfer \d+|send(?: \w+)? money|pay (?:off )?my{_FEW} (?:bill|rent|debts?)",
    rf"(?:apply for|take out){_FEW} (?:loan|mortgage|credit card|insurance)",
    rf"(?:buy|sell|move|cash in){_FEW} (?:shares|stocks|bitcoins?|crypto\w*|pension|savings)",
)
FINANCIAL_SUBJECT = (r"shares|stocks|crypto\w*|bitcoins?|mortgage|pension|savings|debts?|invest",)
PAYMENT_DETAILS = (
    r"(?:credit|debit|my) card (?:number|details)|my (?:bank details|iban|pin)|sort code|cv[vc]",
)
