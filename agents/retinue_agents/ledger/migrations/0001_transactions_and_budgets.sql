CREATE TABLE ledger_transaction (
    id TEXT PRIMARY KEY,
    serial INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('expense', 'income', 'refund', 'transfer')),
    minor INTEGER NOT NULL CHECK (minor > 0),
    currency TEXT NOT NULL,
    day DATE NOT NULL,
    category TEXT NOT NULL,
    note TEXT NOT NULL
);

CREATE INDEX ledger_transaction_day ON ledger_transaction (day, serial);

CREATE INDEX ledger_transaction_serial ON ledger_transaction (serial);

CREATE INDEX ledger_transaction_category ON ledger_transaction (category, day);

CREATE TABLE ledger_budget (
    id TEXT PRIMARY KEY,
    category TEXT,
    minor INTEGER NOT NULL CHECK (minor > 0),
    currency TEXT NOT NULL
);
