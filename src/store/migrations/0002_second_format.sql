-- Format 2. The JSON of its rows may hold fields that a release of format 1 would drop, so such a
-- release must refuse the database, as it does on seeing a migration that it does not know.

-- Rows that could not be read, with their values unchanged. `row_key` is the `user_id` or the
-- `channel_id`, and a column that the source table lacks is empty. For an erasure, `data` is
-- `asked` and `since` is `recorded`.
CREATE TABLE damaged_rows (
    source TEXT NOT NULL,
    scope TEXT,
    row_key TEXT,
    since BIGINT,
    data TEXT,
    reason TEXT NOT NULL,
    found BIGINT NOT NULL
);

CREATE INDEX damaged_rows_by_scope ON damaged_rows (scope);

-- Results whose points are saved, and whose posts have not gone out yet.
CREATE TABLE results (
    scope TEXT NOT NULL,
    id TEXT NOT NULL,
    saved BIGINT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (scope, id)
);
