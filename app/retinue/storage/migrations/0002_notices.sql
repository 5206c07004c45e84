ALTER TABLE hub_rung ADD COLUMN waiting TEXT;
ALTER TABLE hub_rung ADD COLUMN snoozed_until DATETIME;

CREATE TABLE hub_shown (
    key TEXT NOT NULL,
    mark TEXT NOT NULL,
    at DATETIME NOT NULL,
    named BOOLEAN NOT NULL,
    PRIMARY KEY (key, mark)
);

CREATE TABLE hub_told (
    fact TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    at DATETIME NOT NULL,
    reaction TEXT
);
CREATE INDEX hub_told_by_time ON hub_told (at);
