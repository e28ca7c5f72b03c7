"""English word lists. Verbs and nouns are lemmas; everything is in lower case."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> frozenset[str]:
    return frozenset(" ".join(phrase.split()) for phrase in text.split(","))


# Connectives

CONTRASTS = _words("but yet")
ALTERNATIVES = _words("or nor either neither otherwise else alternatively whether")
CONCESSIONS = _words("although though whereas")
WHILE = _words("while whilst")
TEMPORALS = _words("after before when") | WHILE
CONDITIONS = _words("if unless until till whenever wherever whether provided providing lest")
CONDITIONS |= _words("assuming supposing once whatever whichever whoever")
CONDITION_PHRASES = _phrases(
    """as long as, so long as, as soon as, in case, in the event, on condition, to the extent,
    subject to, except where, except when, only when, each time, every time, any time, but for"""
)
RELATIVE_WORDS = _words("who whom whose which that where when")
QUESTION_WORDS = _words("who whom whose which what where when why how whether")
# These promise a clause.
SUBORDINATORS = _words("how because if although whether unless which who whose")
# Open a clause that is joined by a comma alone.
SENTENCE_ADVERBS = _words(
    "however then thus therefore hence nevertheless meanwhile moreover instead consequently"
)

# Scope

NEGATIONS = _words(
    "not n't nt n`t n´t never no neither nor cannot hardly scarcely rarely seldom barely"
)
DESCRIBING = _words("feature star contain comprise consist measure weigh depict mean")
RUN_TOGETHER = _words("thats theres its hes shes im ive theyre youre whats")
CAUSING = _words("cause result prompt enable allow")
LOCATING = _words("in at near")
PLACES = _words(
    """capital city town village hamlet suburb neighbourhood neighborhood district region province
    state county country island port resort municipality parish borough"""
)
# What these tell of may keep a "before" clause from ever coming true.
FORESTALLING = _words(
    """die kill defuse stop prevent halt catch arrest intercept rescue save cancel abandon remove
    destroy extinguish fix repair disarm foil thwart block withdraw interrupt collapse"""
)
MANNERS = _words("properly correctly carefully well badly wrongly poorly regularly thoroughly")
# A "that" clause after one of these nouns is not asserted.
UNASSERTING = _words(
    """chance risk possibility probability likelihood danger hope fear belief claim idea notion
    theory myth rumour rumor suspicion allegation suggestion assumption impression illusion"""
)
KINDS = _words("genus species family subfamily breed variety type kind style form")
FRACTIONS = _words("third fifth sixth eighth tenth")
# A subject with one of these does not distribute over two verbs.
NON_DISTRIBUTIVE = FRACTIONS | _words(
    """no nobody none nothing noone neither few fewer less least little most only exactly just
    hardly scarcely not any anyone anybody anything either whoever whatever half majority minority
    percent cent % quarter"""
)
UNIVERSALS = _words("every each all everyone everybody everything")
FOCUS_WORDS = _words("only just merely solely simply not")
# An adverb before the first verb that may cover the next as well.
HEDGES = _words(
    """allegedly reportedly supposedly apparently purportedly probably possibly perhaps maybe
    presumably likely seemingly hopefully ideally potentially usually often sometimes occasionally
    typically normally generally commonly almost nearly formerly theoretically"""
)
# A fronted phrase with one of these limits whatever follows, in any tense.
FRAME_WORDS = _words(
    """according without case event theory principle opinion view dream legend myth mythology
    version scenario estimate account perspective hypothesis except apart aside compared relative
    unlike condition circumstance assumption group trial experiment simulation vitro vivo mode"""
)
# "In mice, it worked" does not say that it worked: with a plural, these pick out a class.
CLASS_PREPOSITIONS = _words("in among for at under")
# A fronted phrase with one of these limits a general statement: "In winter, …".
SETTING_PREPOSITIONS = _words("in on at during for under with after before upon among within by")

# Verbs

REPORTING = _words(
    """say tell state report announce confirm add note explain argue claim allege assert maintain
    insist believe think feel know suggest show find reveal indicate warn write admit acknowledge
    conclude estimate predict expect recall observe declare testify realize realise learn discover
    hear understand mean stress emphasize emphasise complain reply demonstrate agree suspect
    promise assume consider contend point speculate inform comment remark hold rule
    warrant certify hypothesise hypothesize"""
)
DOUBTING = _words("claim allege assert insist suspect contend speculate believe think assume")
DENYING = _words(
    "deny doubt dispute refute reject dismiss question pretend lie disprove ask wonder"
)
WISHING = _words(
    """want need seek wish hope prefer require demand lack imagine plan intend look search hire
    await request dream propose urge recommend expect promise fear desire deserve aim try attempt
    call ask envision envisage order suppose owe"""
)
# Their object may be a class that a relative clause narrows: "bans dogs that bite".
EXCLUDING = _words(
    """ban forbid prohibit avoid prevent refuse exclude oppose punish penalize penalise fine allow
    permit like love hate dislike favor favour reward tax block stop restrict apply cover accept
    reject resemble outlaw bar target exempt"""
)
EXCLUDING_PREPOSITIONS = _words("without against for like unlike than except instead")
# After a passive, one of these in -ed is active: "was hurt and died".
INTRANSITIVE = _words(
    """die arrive remain appear disappear emerge occur happen exist live stay work serve act
    graduate retire resign travel walk last consist belong result succeed fail compete participate
    perform collapse escape flee return emigrate immigrate migrate proceed continue start seem look
    wait agree refuse decide try attempt manage respond reply laugh smile cry whistle sit stand
    sleep vanish survive recover enrol enroll star debut peak rank toil struggle protest apologise
    apologize complain insist hesitate pause sail depart reside specialize specialise focus rely
    study teach play finish end help want hope plead go come rise fall sneeze cough shout nod sigh
    surrender relent bow kneel wave listen pray dance sing swim run jump leave win lose grow"""
)
# These are as likely to be active as passive with no object.
ERGATIVE = _words(
    """move open close change develop expand increase decrease merge settle turn stop burn sink
    relocate transfer marry divorce launch air premiere operate train sign reopen dissolve split
    spread form improve drop convert separate freeze melt crash land ship qualify evolve begin"""
)
# People do these, and things have them done: "she performed", "the opera was performed".
DONE_BY_PEOPLE = _words("perform play sing dance teach study finish win lose serve attempt refuse")
UPBRINGING = _words("raise educate bring baptize baptise christen name rear breed adopt orphan")
# What one gains by the verb before: "Order today and get a discount."
REWARDS = _words("get receive obtain earn win save gain qualify enjoy risk lose avoid")
# These keep an object in the passive: "was named captain".
TWO_OBJECTS = _words(
    """name rename appoint elect award give grant call dub make declare crown nickname offer
    consider create ordain vote fine sentence assign title label designate proclaim pay deny"""
)
NAMING = _words("name rename appoint elect crown nickname dub")
DONE_BY_TIMES = _words("see bring mark end begin start prove pass come go look seem feel become")
# Done once and for all, so past whatever the main verb's tense.
ORIGINS = _words(
    """bear build found establish create write construct form design develop invent introduce
    release publish launch discover compose direct produce erect open complete raise educate
    record film paint rename acquire originate name devise"""
)
# As participles these work as prepositions or conjunctions.
PREPOSITIONAL_PARTICIPLES = _words(
    """including excluding according depending following regarding concerning considering assuming
    given provided providing granted compared judging speaking barring pending owing starting
    beginning counting supposing notwithstanding during preceding put said please"""
)
# In front of a general statement these state a condition: "Taken daily, it lowers the risk."
CONDITIONAL_PARTICIPLES = _words(
    "take use leave apply eat keep store see view combine do handle treat mix give heat measure"
)
# A whole event is the likely subject of these: "…, which meant", "…, causing".
RESULTS = _words(
    """mean make cause lead result allow enable force leave prompt help give bring create put
    require annoy anger surprise upset shock please delay reduce increase raise suggest indicate
    explain prevent mark trigger spark earn prove happen follow"""
)

# Nouns

EMPTY_NOUNS = _words(
    """way manner thing kind sort type one time day moment reason extent degree point case
    situation fashion something someone somebody anything anyone those lot number"""
)
QUANTITIES = _words(
    """number lot couple majority minority part half pair handful variety range total dozen
    hundred thousand million billion percent rest kind sort type amount series portion lack"""
)
TIMES = _words(
    """january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday year month week day century morning
    evening night today yesterday tomorrow spring summer autumn winter season period era decade"""
)
INTERVALS = _words("second minute hour day week month year decade century moment")
PEOPLE = _words(
    """man woman boy girl child person people father mother son daughter brother sister wife
    husband friend uncle aunt cousin nephew niece king queen prince princess parent family couple
    chief head team band group police staff heir widow baby captain judge coach nurse chef
    pilot student president agent assistant accountant servant tenant resident patient client
    applicant defendant sergeant lieutenant infant employee trustee referee nominee refugee guard
    cook clerk athlete poet architect diplomat attorney deputy secretary candidate graduate monk
    nun priest bishop pope saint lord lady duke duchess earl count baron knight actress hostess
    goddess god hero heroine colleague guest host model artist veteran surgeon general colonel
    admiral champion native citizen alumnus scholar critic expert spy thief witness victim suspect
    official executive representative detective relative individual adult youth kid guy mom dad
    mum grandson stranger shepherd novelist playwright midwife spouse bride twin orphan pupil"""
)
INDEFINITE_ARTICLES = _words("a an another")
PLURAL_PRONOUNS = _words("we they you these those both many several us them others")
SUBJECT_CASE = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
OBJECT_CASE = {subject.lower(): oblique for oblique, subject in SUBJECT_CASE.items()}
POSSESSIVES = {
    "i": "my",
    "you": "your",
    "he": "his",
    "she": "her",
    "it": "its",
    "we": "our",
    "they": "their",
}
# An apposition may open with one of these, which then follows the verb: "Pune, once a village".
APPOSITION_ADVERBS = _words("also now then once formerly later currently still itself perhaps")
PAST_ADVERBS = _words("then once formerly originally previously initially")
# A phrase that opens with one of these gives examples, not another name.
EXEMPLIFIERS = _words(
    """such including especially particularly notably mostly mainly primarily chiefly largely like
    e.g. i.e. namely not or and but even some many most all each both for with from in as among
    about nearly respectively etc etc. plus rather either several none usually often"""
)
COMPARING = _words("more less fewer some other others most many few only not n't nt no never")
HABITS = _words("always usually often sometimes generally typically normally every each would")

CLITICS = {"'ll": "will", "'ve": "have", "'re": "are", "'m": "am", "ca": "can", "wo": "will"}
# A "former judge" is not "the judge".
NOT_REALLY = _words("former alleged fake false future potential possible supposed suspected other")
VAGUE_AMOUNTS = _words(
    "many several various numerous most more much few other such about around over nearly almost up"
)
DISCOURSE_PHRASES = _phrases(
    """in addition, in fact, for example, for instance, in turn, on the other hand, in contrast,
    by contrast, in particular, in the end, at the same time, in short, in other words, after all,
    in conclusion, at last, in response, in return"""
)
# Intransitive at times, but incomplete on their own: "lives and works in Oslo".
NEEDS_COMPLEMENT = _words(
    """live stay work serve act consist belong result seem look reside specialize specialise focus
    rely study teach play want hope help start star perform grow run rank remain try"""
)
# These open a sentence rather than follow its subject.
OPENING_ADVERBS = _words("so however afterwards afterward today here there yesterday meanwhile yet")
# Their infinitive, not they, takes a relative pronoun's object: "which she tried to sell".
RAISING = _words(
    "try attempt begin start continue plan hope want intend manage fail refuse decide agree seem go"
)
# A first verb that ends in one of these waits for the second verb's object.
STRANDED = _words("to for of at with from into on upon about against")
MALE = _words(
    """man boy father son brother husband uncle nephew king prince duke earl lord sir mr mr. monk
    pope grandfather grandson dad guy spokesman"""
)
FEMALE = _words(
    """woman girl mother daughter sister wife aunt niece queen princess duchess lady dame mrs mrs.
    ms ms. miss nun grandmother mom mum actress widow bride spokeswoman"""
)
OFFSPRING = _words("son daughter child")
GROUPS = _words("team band group family couple police staff")
# Nouns that name no person, whatever their ending.
THINGS = _words(
    """river tower computer water paper center centre number order letter chapter quarter winter
    summer weather border corner matter disorder character cancer newspaper motor reactor error
    factor color colour harbor harbour mirror door floor sector list village town city commune
    municipality district county province region island film album song single book novel game
    series company school university species genus station building park road ship magazine
    website program programme system language organization organisation church hospital airport
    hamlet settlement suburb neighbourhood neighborhood parish state country capital port lake
    mountain valley stream bridge castle museum hotel restaurant stadium street highway railway
    line route episode show play opera poem story journal service product software device plant
    tree bird fish moth drug firm bank college institute agency network channel label award event
    festival tournament competition league term word method process form unit area place"""
)
# Only things have these done to them.
DONE_TO_THINGS = _words("situate build found establish publish construct erect demolish")
COLLECTIVE = _words("between among combine mix connect link separate compare merge unite consist")
DETACHABLE = _words(
    "in on at near during from since between after before within due throughout because"
)
