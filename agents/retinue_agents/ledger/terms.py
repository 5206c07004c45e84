"""The named patterns of `rules.yaml`, which the readers share with the rules."""

from retinue_agents.kit import rules_of

TERMS = rules_of("retinue_agents.ledger").terms
