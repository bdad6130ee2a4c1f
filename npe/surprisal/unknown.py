"""Classes that stand in for words that a treebank has too few of."""

import re

# A stem of three letters keeps "red" and "sing" from looking inflected.
_ENDING = re.compile(r"(?<=...)(?:ing|ed|ion|ity|ment|ness|est|er|ly|al|ive|ous|ble|ic|s|y)$")


def word_classes(word: str) -> list[str]:
    """The classes of a word, narrowest first: `<unk-cap-ing>`, `<unk-cap>`, `<unk>`."""
    features = ["unk"]
    if any(character.isdigit() for character in word):
        features.append("num")
    elif not any(character.isalpha() for character in word):
        features.append("sym")
    else:
        if word[0].isupper():
            features.append("cap")
        elif "-" in word:
            features.append("hyphen")
        features += _ENDING.findall(word)
    return [f"<{'-'.join(features[:count])}>" for count in range(len(features), 0, -1)]
