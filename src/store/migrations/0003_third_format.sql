-- Format 3.

-- The shards that each running process has claimed in PostgreSQL. `holder` is a random number, and
-- `renewals` counts up for as long as it runs. A process that waits for these shards copies that
-- count to `wanted_at`.
CREATE TABLE leases (
    holder BIGINT PRIMARY KEY,
    first_shard BIGINT NOT NULL,
    last_shard BIGINT NOT NULL,
    total_shards BIGINT NOT NULL,
    renewals BIGINT NOT NULL DEFAULT 0,
    wanted_at BIGINT
);

-- When a process with these shards was last running, by its own clock.
CREATE TABLE last_alive (
    first_shard BIGINT NOT NULL,
    last_shard BIGINT NOT NULL,
    total_shards BIGINT NOT NULL,
    seen BIGINT NOT NULL,
    PRIMARY KEY (first_shard, last_shard, total_shards)
);
