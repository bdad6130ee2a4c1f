"""Facts of English that the rules draw on: word lists, a lexicon, numerals and inflection."""
