"""Closed classes of words, in lower case."""


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


# Licensors
_UP_TO_NINETEEN = """
    one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_VALUES = {
    **{word: value for value, word in enumerate(_UP_TO_NINETEEN.split(), start=1)},
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)},
    **{"couple": 2, "dozen": 12, "hundred": 100, "thousand": 10**3},
    **{"million": 10**6, "billion": 10**9, "trillion": 10**12},
}
ORDINALS = word_set("""
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth
    fiftieth hundredth thousandth last next former latter
""")
DEMONSTRATIVES = word_set("these those")
QUANTIFIERS = word_set("""
    some any many much few several both each either neither all none most more less fewer enough
    little another other
""")
IRREGULAR_SUPERLATIVES = word_set("best worst least eldest furthest farthest fewest")
POSSESSIVE_PRONOUNS = {
    **{"mine": "my", "yours": "your", "his": "his", "hers": "her", "ours": "our"},
    **{"theirs": "their", "own": "own"},
}
# The forms that these licensors take before a noun.
BEFORE_A_NOUN = {**POSSESSIVE_PRONOUNS, "none": "no"}
INTERROGATIVES = word_set("which whose whichever")
STAND_ALONE = DEMONSTRATIVES | word_set("""
    one ones mine yours hers ours theirs some any many few several both none more another other
""")
# Adjectives that sort things into kinds, so that one can stand alone after another of its set.
_CONTRASTS = """
    white black brown red blue green yellow pink purple grey gray, left right, upper higher lower,
    inner outer, northern southern eastern western, anterior posterior, horizontal vertical,
    internal external, male female, positive negative, big large medium small,
    bigger larger smaller, long short, longer shorter, old new young, older elder newer younger,
    hot cold iced, fresh frozen dried canned, sweet dry, urban rural, thick thin, good bad
"""
CONTRASTS_WITH = {
    word: frozenset(group) - {word}
    for group in map(str.split, _CONTRASTS.split(","))
    for word in group
}

# The rest of the noun phrase
POSSESSIVE_DETERMINERS = word_set("my your his her its our their")
ARTICLES = word_set("a an the")
OPENS_NOUN_PHRASE = ARTICLES | POSSESSIVE_DETERMINERS
DETERMINERS = OPENS_NOUN_PHRASE | word_set("this that these those every no")
APPROXIMATORS = word_set("about around almost nearly only just roughly approximately over exactly")
TAKES_SINGULAR = word_set("one 1 another each either neither a an this that every")
TAKES_PLURAL = word_set("these those many few several both fewer fewest ones others")
TAKES_MASS = word_set("much little less least")
NOT_ANTECEDENTS = QUANTIFIERS | word_set("""
    one ones others url mine yours ours hers theirs something anything nothing everything
    someone anyone everyone somebody anybody nobody everybody none
    today tomorrow yesterday tonight lot plenty mr. mrs.
""")
# These mostly frame another noun, or stand in set phrases.
LIGHT_NOUNS = word_set("""
    way sake kind sort type lot bit course fact case time thing stuff number part rest couple
    example instance addition order sir god hell thank thanks
""")
ONLY_PLURAL = word_set("""
    scissors trousers pants jeans shorts glasses sunglasses pliers tongs tweezers pyjamas pajamas
    binoculars clothes goods police cattle thanks headphones
""")

# Pronouns
PERSONAL_SUBJECTS = word_set("i you he she we they who")
PLURAL_PRONOUNS = word_set("we you they us them these those")
# After these, 's is "is", "has" or "us".
NEVER_POSSESSORS = word_set("it that he she there here what let who where how when why this")

# Verbs
BE = word_set("be am is are was were been being 's 're 'm ai")
HAVE = word_set("have has had having 've")
DO = word_set("do does did")
MODALS = word_set("can could will would shall should may might must ca wo 'll 'd")
AUXILIARIES = BE | HAVE | DO | MODALS
SINGULAR_VERBS = word_set("is was has does 's")
PLURAL_VERBS = word_set("are were have do 're 've")
VERBS_OF_HAVING = word_set("have get need want take buy give own find bring keep use")
TAKES_INFINITIVE = word_set("""
    want have need use go get ought like love try mean intend plan hope expect wish care choose ask
    tell suppose supposed able about going used happy glad willing afraid ready allow force refuse
    decide promise agree seem prefer afford dare bother forget hate
""")
NEGATIONS = word_set("not n't never no neither nor")

# Other function words
COORDINATORS = word_set("and or but nor &")
COMPARERS = word_set("than like as unlike from to with")
PREPOSITIONS = word_set("""
    of in on at to for with from by about as into like through after over between out against
    during without before under around among than per off up down since until till within upon
""")
ADVERBIAL_NOUNS = word_set("today tomorrow yesterday tonight home back downstairs upstairs please")
NEVER_FINAL = ARTICLES | COORDINATORS | word_set("my your our their of than with from to in at")
FUNCTION_WORDS = (
    DETERMINERS
    | PERSONAL_SUBJECTS
    | AUXILIARIES
    | NEGATIONS
    | COORDINATORS
    | PREPOSITIONS
    | QUANTIFIERS
    | word_set("it me him us them there here if when because so then too now which what how")
)
CLOSED_CLASS = (
    FUNCTION_WORDS
    | APPROXIMATORS
    | ORDINALS
    | word_set("""
        one ones others own else whose whom where why whether whatever while whereas though although
        unless yet also even still already always ever again either very quite rather well yes
        please something anything nothing everything someone anyone somebody anybody nobody
    """)
)

# What a number may be, other than a count of things
MONTHS = word_set("""
    january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec
""")
LABELS_OF_NUMBERS = MONTHS | word_set("""
    no nos number page pages p pp chapter ch section figure fig table room line lines step part
    version vol volume act scene level grade phase route highway channel item exhibit article age
    ages aged floor gate platform flight day week round season episode size rule plan unit verse
    paragraph question track apartment suite box ext
""")
UNITS_AFTER_NUMBERS = word_set("% percent am pm a.m. p.m. o'clock")
ARITHMETIC = word_set("""
    plus minus times equals equal divide divided multiply multiplied squared sum ratio score scored
    count counting median + = * / x
""")
AGE_WORDS = word_set("old older young younger age aged birthday born kid child boy girl teenager")
CLOCK_WORDS = word_set("""
    o'clock tonight tomorrow morning afternoon evening night noon midnight time late early clock
    dinner lunch breakfast meet open opens close closes
""")
MONEY_WORDS = word_set("""
    $ £ € money dollar dollars buck bucks cash pay paid pays paying cost costs price worth owe owes
    spend spent offer bet charge grand cents pounds afford earn salary cheap expensive rent
""")

ABBREVIATIONS = word_set("""
    mr mrs ms dr prof st jr sr mt vs gen sen rep gov col sgt capt lt rev hon approx cf al inc
""")
