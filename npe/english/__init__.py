"""Facts of English that the rules draw on: word lists, a lexicon, inflection and syntax."""
