"""The dispatcher's own vocabulary."""

from retinue_agents.language.data import word_list
from retinue_agents.language.patterns import Patterns

WORDS = Patterns(word_list("dialogue"))
