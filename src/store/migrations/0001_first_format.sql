-- The same text runs on SQLite and PostgreSQL. Once released, a migration is never edited.
-- A scope is `server:ID`, `dm:ID` or `terminal`. Times are Unix milliseconds. `data` is JSON.

CREATE TABLE servers (
    scope TEXT PRIMARY KEY,
    data TEXT NOT NULL
);

CREATE TABLE players (
    scope TEXT NOT NULL,
    user_id TEXT NOT NULL,
    since BIGINT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (scope, user_id)
);

CREATE INDEX players_by_user ON players (user_id);

CREATE TABLE dailies (
    scope TEXT PRIMARY KEY,
    data TEXT NOT NULL
);

CREATE TABLE games (
    scope TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (scope, channel_id)
);

CREATE TABLE erasures (
    user_id TEXT PRIMARY KEY,
    asked BIGINT NOT NULL,
    recorded BIGINT NOT NULL
);

CREATE INDEX erasures_by_time ON erasures (recorded);
