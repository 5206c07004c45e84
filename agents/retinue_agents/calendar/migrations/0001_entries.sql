CREATE TABLE calendar_entry (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    location TEXT,
    notes TEXT,
    starts TEXT,
    ends TEXT,
    zone TEXT,
    floats BOOLEAN NOT NULL DEFAULT 0,
    rrule TEXT,
    free BOOLEAN NOT NULL DEFAULT 0,
    lead_minutes INTEGER,
    done BOOLEAN NOT NULL DEFAULT 0,
    done_at TEXT,
    set_at TEXT NOT NULL,
    rings_from TEXT,
    latest_start TEXT,
    last_day TEXT NOT NULL,
    uid TEXT,
    digest TEXT,
    link_id TEXT
);

CREATE INDEX calendar_entry_by_time ON calendar_entry (last_day, starts);

CREATE TABLE calendar_exception (
    id TEXT PRIMARY KEY,
    entry_id TEXT NOT NULL,
    occurrence TEXT NOT NULL,
    state TEXT NOT NULL,
    done_at TEXT
);

CREATE INDEX calendar_exception_by_entry ON calendar_exception (entry_id, occurrence, state);

CREATE TABLE calendar_link (
    id TEXT PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    stamp TEXT NOT NULL
);

-- Not foreign keys: undo may bring back an exception whose entry another client has removed.
CREATE TRIGGER calendar_entry_removed AFTER DELETE ON calendar_entry BEGIN
    DELETE FROM calendar_exception WHERE entry_id = OLD.id;
END;

CREATE TRIGGER calendar_link_removed AFTER DELETE ON calendar_link BEGIN
    DELETE FROM calendar_entry WHERE link_id = OLD.id;
END;
