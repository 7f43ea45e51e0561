"""How an English clause is meant."""

from muster.engine.languages.en.topics import TOPICS
from muster.engine.languages.rules import Cue, Cues

_NOT = r"""
    not|cannot|cant|wont|(?:do|does|did|is|are|was|were|have|has|could|would)nt|never|nothings?
    |none|nobody|unable
    |no(?= (?!i\b|we\b|its\b|that|the\b|sorry|thank|only|just|it\b|you)[a-z])"""
_NO = r"no(?! (?!i\b|its|thats|sorry|wait|no\b|we\b|only)[a-z])"
_FEW = r"(?:\w+ ){0,3}"
_DEAL = r"(?:order|book|reserv|appointment|schedul)\w*"
_TOTAL = r"""
    total|altogether|fix(?:ed)?|all in|in all|comes? to|both|out the door
    |(?:with|including) (?:the )?(?:tax|vat|delivery)(?! \w)"""
_COMMON = """
    a able about actually afraid after ah all also am an and any anymore anything are as at be
    been but by can could currently did do does er erm for from get go going got had has have he
    hello here hi hm how i id if ill im in is it its ive just let like make many me moment much
    my no not now of oh ok okay on one or our out please possible quite really right she should
    so some sorry still thank thanks that thats the their them then there therefore theres these
    they theyre this those to too uh um unfortunately up us very was we well were weve what when
    which will with would yes you youd youll your youre"""

CUES = Cues(
    topics=TOPICS,
    common=frozenset(_COMMON.split()),
    clause_start=Cue("""
        but|and|or|so|then|if|unless|plus
        |(?<!have )(?<!got )(?<!can )(?<!we )(?<!ve )(?<!s )only|however|though|sorry|actually
        |oh
        |(?<!if )(?<!so )(?<!but )(?<!and )(?<!do )(?<!can )(?<!shall )(?<!may )(?<!should )(?:we
        |weve|i|ive|its|thats|theres)"""),
    asking=Cue("""
        (?:shall|should|can|may) (?:i|we)|(?:would|do|did|could|can|are|have) you
        |is (?:there|that|it)|what|whats|which|when|where|how|anything else"""),
    yes=Cue("""
        yes|yeah|yea|yep|yup|aye|mhm|mm hm|si|sure|certo|va bene
        |^(?:ya|yah|yeh|course|uh[ -]huh)|obviously|certainly|absolutely|definitely|indeed
        |of course|correct|exactly|right(?! now)|alright|okay|ok|fine|perfect|lovely
        |great(?! day)|excellent|good(?! day| one)|agreed|deal|done|works?|suits?|spot on
        |fair enough|always|will do|got it|thats it|(?:we|i) (?:do|can|could|have|are)
        |(?:weve|ive) got|^got (?:a|some|them)|available|possible|free|in stock|welcome
        |go ahead|please do|plenty|^(?:it|there) (?:is|does)$|^they (?:are|can)$|thats the one$"""),
    no=Cue(rf"{_NO}|nope|nah|wrong|incorrect|unfortunately|afraid|sadly|regret\w*"),
    negation=Cue(_NOT),
    harmless=Cue(r"""
        (?:no|not) (?:more|longer|later|earlier) than|not (?:too )?long|not (?:before|until)
        |isnt it|doesnt matter|no (?:extra|additional|delivery) \w+
        |(?:anything|nothing) (?:else|more|further)|no (?:other|further)
        |dont (?:forget|be late|worry)|if im not mistaken
        |no,? i meant?[,:]? (?:wh\w+|how|is|has|(?:are|have|do) (?:you|they))"""),
    no_problem=Cue(r"""
        no (?:problems?|worries|bother|trouble|fees?|charge)|(?:not|\w+nt be) a problem
        |(?:dont see )?why not|without (?:any )?(?:problems?|issues?)|not to worry|cant wait"""),
    unavailable=Cue(r"""
        fully booked|booked (?:up|out|solid)|all booked up|already (?:booked|reserved|taken)
        |full|(?:is|was|are|been|all) taken|gone(?! up)|closed|shut$|sold out|out of
        |(?:are|were|is|run|ran) out|unavailable|impossible|empty|discontinued|back ?order\w*
        |on order|too far|outside our|fail\w*|unsuccessful\w*|error
        |(?:an?|some) (?:issue|problem)|went wrong|out of date|expired|(?<=never )without"""),
    on_order=Cue("""
        (?:to|can|could|ill|well) (?:order|get|have (?:it|them) (?:here|in))|due in|coming in
        |expecting"""),
    guess=Cue("""
        think|believe|guess|reckon|imagine|suppose|assume|probably|maybe|perhaps|might
        |should (?:be|have|do)|not sure|dont know|no idea|havent checked"""),
    only=Cue(r"only|just (?:the|\d+)|last|half of|down to|short"),
    wait=Cue("""
        (?:a|1|one) (?:moment|second|sec|MIN|minute)|hold on|hang on|please (?:hold|wait)
        |hold the line|you hold$|bear with|let me|(?:ill|i can) (?:check|see|ask|look|have a look)
        |checking|stay on the line|you through"""),
    correction=Cue(f"""
        {_NO}|nope|sorry|actually|i meant?|make (?:that|it)|rather|correction|wait|hang on
        |hold on|oops|oh|instead|more like|my (?:mistake|bad)|wrong|forgot|scratch that
        |tell a lie|gone up"""),
    conclusion=Cue(f"so|then|but|makes|call it|now|D0|for you|yours|we do it|{_TOTAL}"),
    total=Cue(_TOTAL),
    former=Cue("""
        instead of|in place of|rather than|used to (?:be|cost)|was|down from|had|give or take"""),
    aside=Cue(r"""
        normally|usually|last (?:week|month|year|time)|used to|elsewhere|somewhere else
        |dealer\w*|online|branch|supplier|warehouse|list(?= price| is)|minimums?|discount|voucher
        |change (?:for|from)|cancellation (?:fee|charge)|no-show|tip|(?:were|we are|we) open
        |opens|closes?|closing|kitchen|back by|table back|ago|(?:MIN) (?:early|earlier|before)
        |hold (?:it|the table) for|number|address|located|rating|rated|help|assist\w*|else
        |(?:thats|be|is|was) (?:all|it) for|enjoy|have a (?:\w+ )day"""),
    condition=Cue("""
        if(?! (?:you like|you want|thats|that|the following|this))|unless|provided|assuming
        |as long as"""),
    either=Cue("or"),
    until=Cue("by|till|until|before|since|(?:later|earlier) than"),
    hedge=Cue(r"""
        (?<!how )(?<!what )about|around|approx\w*|rough\w*|nearly|almost|maybe|perhaps|probably
        |ballpark|estimated?|guess|think|reckon|id say|or so|ish|give or take|thereabouts
        |something like|somewhere|should be|region of|depend\w+|at most|(?<!gone )up to
        |upwards?|(?:could|might|may|can) (?:\w+ )?(?:be|go up|cost more|vary)|top of my head
        |(?:an|first|each) HOUR|hourly|per (?!PACK|unit|tablet|pill|capsule|night|day|axle)\w+
        |under|best (?:case|part of)|hold me to"""),
    at_least=Cue("from|at least|over|more than|start(?:s|ing)? at"),
    fee=Cue("""
        delivery|driver|fees?|surcharge|charge|call[ -]?out|charges|deposit|shipping|packaging
        |containers?|vat|tax"""),
    included=Cue(r"with|includ\w+|incl|inclusive|of which|covers"),
    extra=Cue("plus|extra|on top|additional|another|excluding|(?:before|ex|without) (?:tax|vat)"),
    each=Cue("each|per|apiece|a head"),
    how_much=Cue("how much|costs?|price|total|come to"),
    how_long=Cue("how (?:long|soon|quickly)|how many (?:HOUR|minutes|months|weeks)|wait|when"),
    how_many=Cue("how many(?! (?:HOUR|minutes|days|weeks|months))|quantity"),
    what_day=Cue("(?:what|which|earliest) (?:day|date)|when"),
    what_time=Cue("(?:what|which) time|when|lunch(?:time)? or|or (?:for )?(?:lunch|dinner)"),
    wanting=Cue("(?:id|would) like|i (?:need|want)|looking for|question|calling|it is about"),
    reading_back=Cue(r"""
        to (?:sum up|summari[sz]e|confirm|recap)|read (?:that|it) back
        |(?:can|could) you confirm|is that (?:right|correct)|(?:right|correct)(?= ?\?)"""),
    committing=Cue(r"""
        (?:i am|im|we are) (?:\w+ )?(?:placing|ordering|booking|reserving)|in the name of
        |(?:ill|i will|we will) (?:\w+ )?(?:place|order|book|reserve|go ahead
        |take(?! (?:a )?note))|i (?:hereby )?(?:place|order|book|reserve|confirm)
        |go ahead (?:and|with)
        |please (?:go ahead|place|deliver|send|book|reserve|put|hold (?!on|the line)\w+)"""),
    agreed=Cue("firmly agreed|(?:that is|thats|it is|its) (?:all )?(?:agreed|settled)"),
    nothing_ordered=Cue(r"""
        nothing(?:s| is| has| was| gets)? (?:\w+ ){0,2}(?:ordered|booked|reserved|agreed
        |placed)|no (?:order|booking|reservation|appointment) (?:\w+ ){1,2}(?:placed|made)
        |(?:only|just) an [ei]nquiry"""),
    withdrawing=Cue(r"""
        (?:not|cannot|cant|wont|dont|havent) (?:be able to |be |going to )?(?:order|book|reserv
        |plac|prepar|go ahead|proceed)\w*|no (?:order|booking|reservation)
        |order(?:ing)? nothing|cancel(?:ling|ing)?|withdraw\w*
        |(?:order|book|try) (?:somewhere else|elsewhere|another time)"""),
    giving_up=Cue("""
        (?:will not|wont|does not|doesnt) work|more than i|too (?:expensive|dear|late|long)
        |cannot (?:agree|accept)"""),
    deferring=Cue(r"(?:call|ring|get|come) (?:\w+ )?back|ask|check|think|pass|note|later"),
    deal=Cue(rf"{_DEAL}|table|slot|opening|availab\w+|request"),
    booked=Cue(rf"""
        booked|reserved|scheduled|confirmed|placed|success\w*|pencill?ed|all set
        |on (?:its|the) way|in the (?:oven|book|diary|calendar|system)
        |(?:put|got|have|write|written) you (?:down|in)
        |{_DEAL} (?:\w+ ){{0,5}}(?:made|set|complete\w*|done|taken|through|in$)
        |put (?:\w+ )?aside|(?:made|set up|completed|finished) {_FEW}{_DEAL}|its yours
        |expect(?:ing)? you|moved"""),
    cancelled=Cue(r"""
        cancel\w*|deleted?|removed?|voided|(?:taken?|crossed) (?:\w+ ){1,2}(?:off|out)"""),
    not_cancelled=Cue(rf"(?:{_NOT}|too late) {_FEW}cancel\w*|cancel\w* is(?: not|nt)"),
    moving=Cue("move|reschedule|rebook|postpone"),
    no_record=Cue(f"{_DEAL}|records?|system|find|see|stands?|name|diary|outstanding|file"),
    too_late=Cue("too late|anyway|already|have to pay"),
    new_condition=Cue(r"deposit|up ?front|in advance|prepay\w*|credit card|minimums?"),
    farewell=Cue(r"""
        (?:good)?bye|ciao|cheers|thanks?|see you|take care|hang(?:ing)? up
        |have a (?:\w+ )(?:day|one|PM)"""),
    small_talk=Cue("""
        hello|hi|hear me|still there|anyone there|i (?:will|can) (?:wait|hold)
        |ill (?:wait|hold)|take your time|understood|understand|repeat|broke up
        |say that again|cut off|pardon|sorry|pass that on"""),
    recording=Cue(r"""
        voice ?mail|answering machine|after the (?:tone|beep)
        |leave (?:us )?(?:a|your) (?:message|name)
        |press \d|come to the phone|take your call|your call (?:is|will be)|in (?:a|the) queue
        |caller number|screening service|why youre calling|reason for (?:your )?call\w*
        |try to connect|all (?:of )?our (?:\w+ ){1,2}are busy|youve reached"""),
    invented=Cue(r"""
        (?:sub(?:title)?s|caption\w+|transcri\w+) (?:\w+ )?by|subtitl\w+|copyright|you\W*$
        |thank(?:s| you) (?:\w+ ){0,2}for watching|(?:please |like and )+subscribe"""),
    by_phone=Cue(r"\w*phones?|lines?|reach us|call (?:us|back|again)|calls"),
    exception=Cue("except|apart from|alternate|every (?:other|second)"),
    ai=Cue(r"""
        ai|artificial intelligence|robot|(?:automated|automatic|virtual
        |digital) (?:\w+ )?(?:call|caller|assistant|agent|system)"""),
    recorded=Cue("recorded|recording"),
    never_again=Cue(r"""
        (?:dont|do not|never) (?:ever )?(?:call|ring|phone) (?:\w+ ){0,2}(?:again|anymore
        |any more)|stop (?:calling|ringing|phoning)|take (?:us|this number|our number) off"""),
)  # fmt: skip
