CREATE TABLE ledger_transaction (
    id TEXT PRIMARY KEY,
    serial INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('expense', 'income', 'refund', 'transfer')),
    minor INTEGER NOT NULL CHECK (minor > 0),
    currency TEXT NOT NULL,
    day DATE NOT NULL,
    category TEXT NOT NULL,
    note TEXT NOT NULL,
    payee TEXT NOT NULL DEFAULT '',
    tags TEXT NOT NULL DEFAULT '',
    account TEXT NOT NULL DEFAULT '',
    to_account TEXT NOT NULL DEFAULT '',
    claim TEXT NOT NULL DEFAULT 'none' CHECK (claim IN ('none', 'owed', 'settled')),
    refund_of TEXT,
    source TEXT
);

-- It holds all that totals need, so they never read the table.
CREATE INDEX ledger_transaction_day
    ON ledger_transaction (day, serial, kind, currency, category, minor);

CREATE INDEX ledger_transaction_serial ON ledger_transaction (serial);

CREATE INDEX ledger_transaction_category ON ledger_transaction (category);

CREATE INDEX ledger_transaction_refund ON ledger_transaction (refund_of) WHERE refund_of IS NOT NULL;

CREATE TABLE ledger_budget (
    id TEXT PRIMARY KEY,
    category TEXT,
    minor INTEGER NOT NULL CHECK (minor > 0),
    currency TEXT NOT NULL
);

CREATE TABLE ledger_balance (
    id TEXT PRIMARY KEY,
    account TEXT NOT NULL,
    currency TEXT NOT NULL,
    minor INTEGER NOT NULL,
    day DATE NOT NULL,
    serial INTEGER NOT NULL
);

CREATE TABLE ledger_rate (
    id TEXT PRIMARY KEY,
    currency TEXT NOT NULL,
    home TEXT NOT NULL,
    rate TEXT NOT NULL
);

CREATE TABLE ledger_repeat (
    id TEXT PRIMARY KEY,
    entry TEXT NOT NULL,
    rrule TEXT NOT NULL,
    start DATE NOT NULL,
    due DATE NOT NULL
);

CREATE TABLE ledger_layout (
    id TEXT PRIMARY KEY,
    answers TEXT NOT NULL
);
