"""Fixed expressions in which a licensor has no noun to miss. *My* stands for any possessive."""

_LISTED = """
    at first, at last, at least, at best, at most, at worst, at all, after all, above all, in all,
    of all, first of all, all right, all over, all along, all but, all about, all of a, that 's all,
    is all, and all, for all, once and for all, not at all, once more, no more, any more, and more,
    more or less, more and more, what 's more, all the more, much less, no less, none the less,
    nothing more, something more, anything more, nothing less, nothing much, pretty much, very much,
    so much for, as much as, not so much, much as, little by little, a little bit, or other,
    none other, fair enough, good enough, sure enough, soon enough, enough said, enough is enough,
    had enough, that 's enough, and then some, one by one, by one, for one, one on one, on one,
    as one, one and only, all in one, day one, square one, number one, per second, a second,
    split second, second to none, to none, bar none, the next, what 's next, up next, first off,
    do my best, did my best, doing my best, done my best, does my best, try my best, tried my best,
    trying my best, at my best, at my worst, all the best, for the best, make the most,
    at the most, at the least, the very least, say the least, at the latest, in the least,
    into my own, hold my own, held my own, of my own, yours truly, sincerely yours, up yours
"""
FIXED_EXPRESSIONS = frozenset(" ".join(listed.split()) for listed in _LISTED.split(","))

# Their last word alone would mean something else.
_COMPOUNDS = """
    ice cream, hot dog, super bowl, home run, high school, credit card, debit card, gift card,
    sleeping bag, running back, human being, general practitioner, real estate, post office,
    parking lot, parking space, living room, dining room, locker room, waiting room, bed room,
    washing machine, machine gun, fairy tale, french fry, potato chip, peanut butter, soft drink,
    black hole, solar panel, hard drive, cell phone, remote control, ice age, world cup, best man,
    prime minister, vice president, civil servant, birth certificate, boarding pass, bus stop,
    gas station, fire engine, traffic light, traffic jam, light bulb, guinea pig, teddy bear,
    roller coaster, board game, video game, theme park, role model, side effect, heart attack,
    blood cell, stem cell, contact lens, swimming pool, bank account, phone number, short story,
    spare time, free time, old timer, hiding place, country music, round trip, per cent
"""
LEXICAL_COMPOUNDS = frozenset(" ".join(listed.split()) for listed in _COMPOUNDS.split(","))
