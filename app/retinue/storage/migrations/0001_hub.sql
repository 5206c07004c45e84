CREATE TABLE hub_request (
    seq INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    client TEXT NOT NULL,
    at DATETIME NOT NULL,
    text TEXT NOT NULL,
    trace JSON NOT NULL,
    reply JSON,
    undoable BOOLEAN NOT NULL
);
CREATE INDEX hub_request_undoable ON hub_request (client, seq) WHERE undoable = 1;

CREATE TABLE hub_row_change (
    seq INTEGER PRIMARY KEY,
    request_id TEXT NOT NULL,
    table_name TEXT NOT NULL,
    row_id TEXT NOT NULL,
    before TEXT,
    after TEXT
);
CREATE INDEX hub_row_change_request ON hub_row_change (request_id, table_name);

CREATE TABLE hub_file_change (
    seq INTEGER PRIMARY KEY,
    request_id TEXT,
    path TEXT NOT NULL,
    before BLOB,
    after BLOB,
    before_ns INTEGER,
    after_ns INTEGER,
    applied BOOLEAN NOT NULL
);
CREATE INDEX hub_file_change_request ON hub_file_change (request_id);
CREATE INDEX hub_file_change_waiting ON hub_file_change (path) WHERE applied = 0;

CREATE TABLE hub_conversation (
    id TEXT PRIMARY KEY,
    spoken_at DATETIME NOT NULL,
    touched_at DATETIME NOT NULL,
    state JSON NOT NULL
);

CREATE TABLE hub_rung (
    key TEXT PRIMARY KEY,
    since DATETIME NOT NULL,
    mark TEXT NOT NULL,
    at DATETIME NOT NULL
);

CREATE TABLE memory_preference (
    id TEXT PRIMARY KEY,
    area TEXT NOT NULL,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (area, key)
);
