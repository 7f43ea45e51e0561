"""What an English-speaking business wants of whoever rings it."""

from muster.engine.languages.rules import Cue, Topics

TOPICS = Topics(
    again=Cue(r"""
        ^(?!(?:for|about|of|like) what)(?:\w+ )?(?:sorry|what|huh|eh|excuse me|hello|you what)\W*\?
        |pardon|come again|repeat
        |say (?:\w+ ){0,2}again|what was that|did you (?:just )?say|slow(?:er|ly| down)
        |(?:didnt|cant|couldnt|dont|not) (?:\w+ )?(?:catch|hear|understand|get that)|missed that
        |(?:breaking|broke|cutting|cut) (?:up|out)|1 more time|once more"""),
    presence=Cue(r"(?:still|you|anyone|anybody) there|hear me|still (?:with me|on the line)"),
    caller=Cue(r"""
        robot|bot|ai|machine|computer|recording|automated|human|real person|a person
        |who(?:s| is) (?:this|that|calling|speaking)|who (?:are you|am i)"""),
    name=Cue(r"(?:sur)?names?|who(?:s| is) (?:it|this|that|the \w+) for|(?:door)?bell|buzzer"),
    spelling=Cue(r"spell\w*|spelt"),
    phone=Cue(r"""
        (?:phone|contact|callback|mobile|your|their|a|best) number|phone|mobile
        |reach (?:you|them)|the number"""),
    address=Cue(r"""
        (?<!mail )address|house number|(?:what|which) number|street|where(?: \w+){0,4} to
        |where(?:abouts)? (?:are you|is it going)|where(?:s| is) (?:that|it going)"""),
    birth=Cue("birth|dob|born"),
    insurer=Cue(r"insurers?|insurance (?:company|provider)|(?:health|sickness) fund|insured with"),
    insurance=Cue(r"insur\w+|nhs|health cover|statutory|private(?:ly)?"),
    reference=Cue("number|id"),
    budget=Cue(r"""
        budget|limit|maximum|price range|(?:to|you|they) spend|(?:willing|want|looking) to pay"""),
    payment=Cue("cash|(?:by|or|with) card|pay(?:ing|ment)?"),
    handover=Cue(r"pick(?:ing)?[ -]?up|collect\w*|deliver\w*|take[ -]?(?:away|out)|eat(?:ing)? in"),
    more=Cue(r"""
        (?:anything|something|what) (?:else|more|to drink|with)|(?:that|this) (?:be )?(?:all|it
        |everything|the lot)|drinks?|sides|desserts?|dips?"""),
    offer=Cue(r"""
        (?:shall|should|can|may) (?:i|we)|(?:would|do|did) (?:you|they) (?:like|want)|want me to
        |want (?:it|them|to|1)|interested|how about|what about|instead"""),
    invitation=Cue(r"""
        help|do for you|get (?:for )?you|what (?:would|do|did|are|were) you (?:like|need|want|after
        |having|looking)|whats (?:it|this) (?:about|regarding)|whatll it be|go ahead
        |what (?:dyou|you) (?:want|need|after|having)|yes or no|or not
        |(?:that|this) (?:be )?(?:ok|okay|alright|all right|work|suit|do|fine|good)|any good
        |sound good|works?(?= ?\?| for)|suits?|prefer"""),
    what=Cue("what(?:s|ll)?"),
    which=Cue(r"""
        (?:what|which) (?:(?:kind|sort|type) of )?(?!\w+ your?\b)([a-z]+)
        |whats (?:the|your) ([a-z]+)"""),
    needing=Cue(r"""
        need|give me|tell me|(?:take|have|get) (?:an?|the|your|their)|please(?= ?\W*$)"""),
    without=Cue("without|until i have|before i have"),
    title=Cue("mrs?|ms|miss|mister"),
    never_mind=Cue(r"""
        never mind|no (?:need|matter)|doesnt matter|dont (?:\w+ )?(?:need|worry)|not to worry
        |not (?:\w+ )?(?:needed|necessary|important|essential|required)|(?:can|will|ill|well)
        [ ](?:do|manage|go on|carry on) without|waive"""),
    contrast=Cue("but|though|however|except|only|although|apart from|mind you"),
    leading_on=Cue("but|and|or|if|unless|plus|except|provided|as long as"),
    charge=Cue("fees?|surcharge"),
    minimum=Cue("minimums?"),
    time_limit=Cue(r"""
        (?:table|room|need it) back|(?:be|but|youre|theyre) (?:out|gone|done|finished) by|vacate
        |time limit|only (?:have|keep) (?:it|the table) (?:for|till|until)"""),
    part_of_an_hour=Cue(r"(?:half|quarter|10|20) (?:past|to(?= ?\W*$))"),
    cash_only=Cue(r"""
        cash only|only (?:\w+ )?cash|no cards?|(?:dont|cant) (?:take|accept) cards?
        |(?:if|provided|as long as) (?:\w+ ){1,3}cash(?! \w)"""),
    trade_in=Cue(r"with (?:the|your) old|(?:in|with|on) (?:part )?exchange|trade[ -]in"),
    goodbye=Cue("(?:good)?bye|hanging up|hang up"),
    call_later=Cue(r"""
        (?<!ill )(?<!will )(?<!well )(?<!i )(?<!we )(?:call|ring|phone|try) (?:us )?(?:back|again
        |later)|bad (?:time|moment)|(?:no|not a good) time (?:right now|now|for this|to talk)"""),
    rings_back=Cue(r"(?:ill|well|will) (?:\w+ )?(?:call|ring|phone|text|get) (?:you |them )?back"),
    not_with_you=Cue(r"""
        (?:dont|not|wont|never|cant|no) (?:\w+ ){0,6}(?:robots?|ais?|machines?|bots?|computers?
        |automated)|not interested|wrong number|(?:call|ring|phone) (?:us )?(?:themsel\w+
        |yourself|personally)"""),
    transfer=Cue(r"you (?:through|over)|transfer\w*|connect(?:ing)? you"),
    voicemail=Cue(r"""
        voice ?mail|answering machine|after the (?:tone|beep)|leave (?:us )?(?:a|your) (?:message
        |name)|(?:currently|now|are|were) closed|outside (?:of )?our"""),
    queue=Cue(r"queue|hold|wait|busy|your call|shortly|connect\w*|stay on"),
    screener=Cue(r"""
        screening|why youre calling|reason for (?:your )?call\w*|please say|for \w+ ?,? say"""),
    key=Cue(r"(?:press|dial) (?:the )?(\d)"),
    staff=Cue(r"other|else|staff|team|reception|operator|someone|speak|person|enquir\w+"),
    announcement=Cue(r"HOUR|opening times|directions|address|location|information|hear|repeat"),
)  # fmt: skip
