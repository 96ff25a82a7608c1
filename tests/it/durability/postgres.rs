//! PostgreSQL for tests: a new database on the server at `TEST_POSTGRES_URL`, or a whole cluster
//! run by the programs in the folder `TEST_POSTGRES_BIN`.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

const NOBODY: u32 = 65534;

/// Makes an empty database, and returns its URL.
pub async fn new_database() -> String {
    let server = std::env::var("TEST_POSTGRES_URL").expect("TEST_POSTGRES_URL is set");
    let name = format!("make24_test_{}", rand::random::<u64>());
    let mut connection = PgConnection::connect(&server).await.unwrap();
    let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
    sqlx::raw_sql(create).execute(&mut connection).await.unwrap();
    let mut url = Url::parse(&server).unwrap();
    url.set_path(&name);
    url.into()
}

/// Below the range that the system hands out, so no other test gets it during an outage.
pub fn free_port() -> u16 {
    std::iter::repeat_with(|| rand::random_range(10_000..20_000))
        .find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}

/// A server that a test may stop. It is stopped and deleted when this is dropped.
pub struct Cluster {
    programs: PathBuf,
    pub folder: TempDir,
    pub port: u16,
    /// PostgreSQL refuses to run as root.
    runs_as_nobody: bool,
}

impl Cluster {
    /// Makes one, and does not start it.
    pub fn new() -> Self {
        let programs = std::env::var_os("TEST_POSTGRES_BIN").expect("TEST_POSTGRES_BIN is set");
        let folder = TempDir::new().unwrap();
        let runs_as_nobody = folder.path().metadata().unwrap().uid() == 0;
        if runs_as_nobody {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let cluster = Self { programs: programs.into(), folder, port: free_port(), runs_as_nobody };
        let options = ["--username=postgres", "--auth=trust", "-EUTF8", "--no-locale", "--no-sync"];
        cluster.run("initdb", &options);
        cluster
    }

    pub fn url(&self) -> String {
        format!("postgres://postgres@127.0.0.1:{}/postgres", self.port)
    }

    pub fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port);
        self.run("pg_ctl", &["start", "--wait", "--log=log", "-o", &options]);
    }

    pub fn stop(&self) {
        self.run("pg_ctl", &["stop", "--wait", "--mode=fast"]);
    }

    fn run(&self, program: &str, args: &[&str]) {
        let output = self.command(program).args(args).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }

    /// `program` is one of PostgreSQL's, or an absolute path.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(self.folder.path()).env("PGDATA", "data");
        if self.runs_as_nobody {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        _ = self.command("pg_ctl").args(["stop", "--mode=immediate"]).output();
    }
}
