from retinue_agents.kit import rules_of

TERMS = rules_of("retinue_agents.general").terms
