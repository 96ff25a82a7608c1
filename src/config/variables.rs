//! Reads the variables of `.env` and of the environment into one map.
//!
//! The process's own environment is never changed, so whoever needs a value is handed it.

use std::collections::BTreeMap;
use std::env;

use dotenv::{EnvLoader, EnvSequence};

use super::Misconfigured;

/// The variables by name. None of them is empty, and any of them may be a secret.
pub(super) type Variables = BTreeMap<String, String>;

/// The environment wins over the file, unless its value is empty.
pub(super) fn load() -> Result<Variables, Misconfigured> {
    let loader = EnvLoader::new().required(false).multiline(false);
    let from_file = loader.sequence(EnvSequence::InputOnly).load().map_err(unreadable)?;
    let from_environment = env::vars_os().map(|(name, value)| {
        (name.to_string_lossy().into_owned(), unquoted(&value.to_string_lossy()).to_owned())
    });
    let all = from_file.into_iter().chain(from_environment);
    Ok(all.filter(|(_, value)| !value.is_empty()).collect())
}

/// `docker run --env-file` passes a value on with the quotes that stand around it in the file.
fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(value).trim()
}

/// The parser's own message for a bad line is not used, because it quotes the line.
fn unreadable(error: dotenv::Error) -> Misconfigured {
    Misconfigured(if let dotenv::Error::Parse(error, _) = error {
        format!(".env, line {}: {}", error.line(), error.kind())
    } else {
        error.to_string()
    })
}
