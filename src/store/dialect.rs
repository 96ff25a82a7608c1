//! The few pieces of SQL that differ between SQLite and PostgreSQL.

use super::connection::Connection;

#[derive(Clone, Copy, Debug)]
pub(super) enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    pub fn of(db: &Connection) -> Self {
        match db {
            Connection::Sqlite(_) => Self::Sqlite,
            Connection::Postgres(_) => Self::Postgres,
        }
    }

    pub fn begin(self) -> &'static str {
        match self {
            Self::Sqlite => "BEGIN;",
            // Without a limit, the locks of a host that lost power would stand for two hours.
            Self::Postgres => "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '30s';",
        }
    }

    /// The SQL that reads a text column as bytes.
    pub fn bytes(self, column: &str) -> String {
        match self {
            Self::Sqlite => format!("CAST({column} AS BLOB)"),
            // Only a database in SQL_ASCII can hold bytes that have no UTF-8.
            Self::Postgres => format!(
                "convert_to({column}, CASE getdatabaseencoding()
                 WHEN 'SQL_ASCII' THEN getdatabaseencoding() ELSE 'UTF8' END)"
            ),
        }
    }

    /// Works like [`Self::bytes`], but makes a key that is `NULL` or a blob unreadable. No save would
    /// ever match such a row, so it must count as damaged.
    pub fn key_bytes(self, column: &str) -> String {
        self.bytes(&match self {
            Self::Sqlite => format!("iif(typeof({column}) = 'text', {column}, quote({column}))"),
            Self::Postgres => format!("coalesce({column}, 'NULL')"),
        })
    }

    /// The SQL for a row's physical address, by which it can be found even if its key is unreadable.
    pub fn address(self) -> &'static str {
        match self {
            Self::Sqlite => "CAST(rowid AS TEXT)",
            Self::Postgres => "CAST(ctid AS TEXT)",
        }
    }

    /// The condition that a row lies at the address `$1`.
    pub fn is_at_address(self) -> &'static str {
        match self {
            Self::Sqlite => "rowid = CAST($1 AS INTEGER)",
            Self::Postgres => "ctid = CAST($1 AS tid)",
        }
    }

    pub async fn has_table(self, db: &mut Connection, name: &str) -> sqlx::Result<bool> {
        let count = match self {
            Self::Sqlite => "SELECT count(*) FROM sqlite_master WHERE name = $1",
            Self::Postgres => "SELECT count(to_regclass($1))",
        };
        Ok(sqlx::query_scalar::<_, i64>(count).bind(name).fetch_one(db).await? > 0)
    }
}
