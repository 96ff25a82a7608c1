//! One test on both kinds of database.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::{on_database, postgres, sqlite_file, wait_until};
use crate::standin::{Discord, Launcher};

/// Makes two tests of each `async fn(Engine)`, one for SQLite and one for PostgreSQL.
macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {
        mod on_sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(super::Engine::Sqlite).await;
            })+
        }

        mod on_postgres {
            $(#[tokio::test]
            #[ignore = "needs TEST_POSTGRES_URL"]
            async fn $test() {
                super::$test(super::Engine::Postgres).await;
            })+
        }
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

/// A stand-in, an empty database, and the way to start a bot on both.
pub struct Site {
    pub discord: Discord,
    pub launcher: Launcher,
    engine: Engine,
    pub url: String,
}

impl Site {
    pub async fn new(engine: Engine) -> Self {
        let discord = Discord::start().await;
        let url = match engine {
            Engine::Sqlite => format!("sqlite://{}?mode=rwc", sqlite_file(&discord).display()),
            Engine::Postgres => postgres::new_database().await,
        };
        Self { launcher: on_database(&discord, &url), discord, engine, url }
    }

    /// A connection beside the bot's own.
    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn execute(&self, sql: &str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    /// How many rows there are in a table, which may be followed by `WHERE …`.
    pub async fn count(&self, rows: &str) -> i64 {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {rows}")));
        query.fetch_one(&mut self.connect().await).await.unwrap()
    }

    pub async fn wait_for_count(&self, rows: &str, count: u64) {
        let what = format!("{count} rows in {rows}");
        wait_until(&what, async || self.count(rows).await.unsigned_abs() == count).await;
    }

    /// Until the connection is closed, the bot can read, and no save with a game in it ends.
    pub async fn block_saves(&self) -> AnyConnection {
        let lock = match self.engine {
            Engine::Sqlite => "BEGIN IMMEDIATE",
            Engine::Postgres => "BEGIN; LOCK games IN SHARE MODE",
        };
        let mut connection = self.connect().await;
        sqlx::raw_sql(lock).execute(&mut connection).await.unwrap();
        connection
    }

    /// Runs a dump of SQLite. For PostgreSQL, only sqlx's own table is spelled another way.
    pub async fn restore(&self, dump: &str) {
        let dump = match self.engine {
            Engine::Sqlite => dump.to_owned(),
            Engine::Postgres => dump
                .replace("PRAGMA foreign_keys=OFF;", "")
                .replace("checksum BLOB", "checksum BYTEA")
                .replace(",1,X'", r",true,'\x"),
        };
        self.execute(&dump).await;
    }
}
