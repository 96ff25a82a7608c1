//! The doctor's look at the database.

use std::io;

use super::findings::Findings;
use crate::config::Config;
use crate::store::StoreError;

pub(super) async fn check(config: &Config, findings: &mut Findings) -> io::Result<()> {
    let location = match config.database() {
        Ok(Some(location)) => location,
        Ok(None) => return findings.ok("database", "none; scores are kept in memory only"),
        Err(error) => return findings.problem("database", error),
    };
    match location.inspect().await {
        Ok(()) => findings.ok("database", location),
        Err(StoreError::Missing) => {
            findings.ok("database", format!("{location}, to be set up at the first start"))
        }
        Err(error) => findings.problem(
            "database",
            format!("{location}: {error}. DATABASE_URL chooses the database."),
        ),
    }
}
