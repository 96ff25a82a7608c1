//! `make24 backup`, `export` and `import`: opens their files, and reports what `store::transfer` did.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use jiff::Timestamp;

use super::Exit;
use crate::config::{Config, Misconfigured};
use crate::store::transfer::Exported;
use crate::store::{Location, Shards, Store, StoreError, transfer};

#[derive(clap::Args)]
pub(super) struct ImportArgs {
    /// An export. With none, reads standard input
    file: Option<PathBuf>,
    /// Overwrite all that the database holds
    #[arg(long)]
    replace: bool,
}

pub(super) async fn backup(config: Config, file: &Path) -> anyhow::Result<Exit> {
    let location = required_database(&config)?;
    transfer::backup(&location, file).await.map_err(|error| with_exit_code(error, &location))?;
    print_summary(&format!("Copied {location} to {}.", file.display()))
}

pub(super) async fn export(config: Config, file: Option<&Path>) -> anyhow::Result<Exit> {
    let location = required_database(&config)?;
    let inspected = location.inspect().await.with_context(|| location.to_string());
    inspected.map_err(|error| with_exit_code(error, &location))?;
    let Exported { rows, damaged } = match unless_dash(file) {
        Some(path) => export_to_file(&location, path).await?,
        None => transfer::export(&location, BufWriter::new(io::stdout().lock())).await?,
    };
    for row in damaged {
        writeln!(io::stderr(), "warning: left out a damaged row: {row}")?;
    }
    print_summary(&format!("Exported {rows} rows from {location}."))
}

async fn export_to_file(location: &Location, path: &Path) -> anyhow::Result<Exported> {
    let file =
        File::create_new(path).with_context(|| format!("cannot create {}", path.display()))?;
    // Half an export could be mistaken for a backup.
    let exported = transfer::export(location, BufWriter::new(&file)).await;
    let exported = exported.inspect_err(|_| _ = fs::remove_file(path))?;
    file.sync_all()?;
    Ok(exported)
}

pub(super) async fn import(config: Config, args: &ImportArgs) -> anyhow::Result<Exit> {
    let location = required_database(&config)?;
    let input: Box<dyn io::Read> = match unless_dash(args.file.as_deref()) {
        Some(path) => {
            Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?)
        }
        None => Box::new(io::stdin().lock()),
    };
    let store = Store::open(location.clone(), Shards::EVERYTHING).await;
    let mut store = store.map_err(|error| Misconfigured(format!("{location}: {error}")))?;
    let imported =
        transfer::import(&mut store, BufReader::new(input), args.replace, Timestamp::now()).await;
    store.close().await;
    let rows = imported.context("nothing was imported")?;
    print_summary(&format!("Imported {rows} rows into {location}."))
}

fn required_database(config: &Config) -> Result<Location, Misconfigured> {
    config
        .database()?
        .ok_or_else(|| Misconfigured("DATABASE_URL is `memory`, so there is no database".into()))
}

/// A database that is damaged or too new gets the exit code that it gets at a start.
fn with_exit_code(error: anyhow::Error, location: &Location) -> anyhow::Error {
    if let Some(cause @ (StoreError::Corrupt(_) | StoreError::Newer)) = error.downcast_ref() {
        return Misconfigured(format!("{location}: {cause}")).into();
    }
    error
}

/// `-` is the usual name for a standard stream.
fn unless_dash(file: Option<&Path>) -> Option<&Path> {
    file.filter(|&path| path != "-")
}

/// The summary goes to standard error, since standard output may hold the export.
fn print_summary(summary: &str) -> anyhow::Result<Exit> {
    writeln!(io::stderr(), "{summary}")?;
    Ok(Exit::Success)
}
