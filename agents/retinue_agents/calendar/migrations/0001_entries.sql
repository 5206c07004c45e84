CREATE TABLE calendar_entry (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    starts TEXT,
    ends TEXT,
    zone TEXT,
    rrule TEXT,
    workdays BOOLEAN NOT NULL DEFAULT 0,
    lead_minutes INTEGER,
    done BOOLEAN NOT NULL DEFAULT 0,
    set_at TEXT NOT NULL,
    rings_from TEXT,
    latest_start TEXT,
    last_day TEXT NOT NULL
);

CREATE INDEX calendar_entry_by_time ON calendar_entry (last_day, starts);

CREATE TABLE calendar_exception (
    id TEXT PRIMARY KEY,
    entry_id TEXT NOT NULL REFERENCES calendar_entry (id)
        ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    occurrence TEXT NOT NULL,
    state TEXT NOT NULL
);

CREATE INDEX calendar_exception_by_entry ON calendar_exception (entry_id);
