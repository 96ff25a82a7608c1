//! Where the database is, and how to connect to it.

use std::fmt;
use std::path::PathBuf;

use reqwest::Url;
use secrecy::{ExposeSecret, SecretString};
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::connection::Connection;
use super::rows::SCOPED_TABLES;
use super::{StoreError, migrate, with_timeout};

/// A save that finds the file locked fails after a second, and is tried again later.
pub(super) const WAIT_FOR_LOCKS: &str = "PRAGMA busy_timeout = 1000";

#[derive(Clone, Debug)]
pub enum Location {
    Sqlite(PathBuf),
    /// The URL may hold a password.
    Postgres(SecretString),
}

impl Location {
    /// Reads `DATABASE_URL`. `memory` gives `None`.
    pub(crate) fn parse(text: &str) -> Result<Option<Self>, &'static str> {
        let (scheme, rest) = text.split_once(':').unwrap_or((text, ""));
        let path = rest.strip_prefix("//").unwrap_or(rest);
        // sqlx's own URLs often end in `?mode=rwc`, which is what happens here anyway.
        let path = path.strip_suffix("?mode=rwc").unwrap_or(path);
        match scheme.to_lowercase().as_str() {
            "memory" if rest.is_empty() => Ok(None),
            "sqlite" if path == ":memory:" => Ok(None),
            "sqlite" if !path.is_empty() => Ok(Some(Self::Sqlite(path.into()))),
            "postgres" | "postgresql" if Url::parse(text).is_ok() => {
                Ok(Some(Self::Postgres(text.into())))
            }
            _ => Err("use `sqlite://PATH`, `postgres://USER:PASSWORD@HOST/NAME` or `memory`"),
        }
    }

    /// Checks, without writing anything, that the database is sound and not from a newer release.
    pub(crate) async fn inspect(&self) -> Result<(), StoreError> {
        let mut connection = self.connect_to_read().await?;
        connection.begin().await?;
        if let Self::Sqlite(_) = self {
            let verdict: String =
                sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut connection).await?;
            if verdict != "ok" {
                return Err(StoreError::Corrupt(verdict.replace('\n', " ")));
            }
        }
        let verdict = migrate::check_format(&mut connection).await;
        // A pooler would close a session that is left in the middle of a transaction.
        _ = connection.commit().await;
        connection.close().await;
        verdict
    }

    /// The grants that PostgreSQL's role needs and lacks, each as it follows `GRANT`.
    pub(crate) async fn missing_grants(&self) -> Result<Vec<String>, StoreError> {
        let Self::Postgres(_) = self else { return Ok(Vec::new()) };
        // Every start needs CREATE, since sqlx makes its own table "if it does not exist".
        let lacking = "
            SELECT format('USAGE, CREATE ON SCHEMA %I TO %I', coalesce(current_schema(), 'public'), current_user)
            WHERE NOT coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)
            UNION ALL
            SELECT DISTINCT format('ALL ON %I TO %I', name, current_user)
            FROM unnest(string_to_array($1, ',')) AS name,
                 unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege
            WHERE NOT has_table_privilege(to_regclass(name), privilege)";
        let tables = SCOPED_TABLES.join(",") + ",erasures,leases,last_alive,_sqlx_migrations";
        let query = sqlx::query_scalar(lacking).bind(tables);
        let mut connection = self.connect_to_read().await?;
        connection.begin().await?;
        Ok(query.fetch_all(&mut connection).await?)
    }

    /// Takes the `kept` connection, or makes one that can write. The caller puts it back only after
    /// success, so a broken one is never used twice.
    pub(super) async fn reuse_or_connect(
        &self,
        kept: &mut Option<Connection>,
    ) -> Result<Connection, StoreError> {
        match kept.take() {
            Some(connection) => Ok(connection),
            None => self.connect_to_write().await,
        }
    }

    pub(super) async fn connect_to_read(&self) -> Result<Connection, StoreError> {
        if matches!(self, Self::Sqlite(path) if !path.exists()) {
            return Err(StoreError::Missing);
        }
        with_timeout(self.connect("ro")).await
    }

    pub(super) async fn connect_to_write(&self) -> Result<Connection, StoreError> {
        let mut connection = with_timeout(self.connect("rwc")).await?;
        if let Self::Sqlite(_) = self {
            // WAL lets a backup read beside the bot; `secure_delete` overwrites what is erased.
            for pragma in ["PRAGMA journal_mode = WAL", "PRAGMA secure_delete = ON", WAIT_FOR_LOCKS]
            {
                connection.run(pragma).await?;
            }
        }
        Ok(connection)
    }

    async fn connect(&self, sqlite_mode: &str) -> Result<Connection, StoreError> {
        Ok(match self {
            Self::Sqlite(path) => {
                let file = Url::from_file_path(std::path::absolute(path)?);
                let file =
                    file.map_err(|()| std::io::Error::from(std::io::ErrorKind::InvalidFilename))?;
                let options: SqliteConnectOptions =
                    format!("sqlite://{}?mode={sqlite_mode}", file.path()).parse()?;
                Connection::Sqlite(options.disable_statement_logging().connect().await?)
            }
            Self::Postgres(url) => {
                let options: PgConnectOptions = url.expose_secret().parse()?;
                // A pooler refuses the first, and loses the named statements that a cache keeps.
                let options = options.extra_float_digits(None).statement_cache_capacity(0);
                Connection::Postgres(options.disable_statement_logging().connect().await?)
            }
        })
    }
}

/// This is safe to log, because it leaves out the user and the password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "SQLite at {}", path.display()),
            Self::Postgres(url) => {
                let url = Url::parse(url.expose_secret()).map_err(|_| fmt::Error)?;
                write!(f, "PostgreSQL at {}{}", url.host_str().unwrap_or_default(), url.path())
            }
        }
    }
}
