"""The patterns of `words.yaml`."""

from pathlib import Path

from retinue_agents.language.data import read_yaml
from retinue_agents.language.patterns import Patterns

WORDS = Patterns(read_yaml(Path(__file__).with_name("words.yaml")))
