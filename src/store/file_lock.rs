//! Keeps two processes off one SQLite database, with a lock that dies with its process.

use std::fs::{self, File, TryLockError};

use super::{Location, StoreError};

/// Locks a file beside a SQLite database, making its folder if need be.
pub(super) fn lock_file(location: &Location) -> Result<Option<File>, StoreError> {
    let Location::Sqlite(path) = location else { return Ok(None) };
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // Two names for one database must lead to one lock, and only a file that exists has a true name.
    if !path.exists() {
        File::options().create(true).append(true).open(path)?;
    }
    let mut name = fs::canonicalize(path)?.into_os_string();
    name.push(".lock");
    let file = File::options().create(true).append(true).open(name)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse(String::new())),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
