//! The host's settings: built-in defaults, then a TOML file, then `.env` and the environment.

mod env_file;
mod keys;

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use secrecy::SecretString;

pub use self::keys::Keys;
use crate::store::Location;

const USUAL_FILE: &str = "config/make24.toml";
const VARIABLE_PREFIX: &str = "MAKE24_";

/// Something that only the host can put right. It ends the process with exit code 78.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misconfigured(pub String);

#[derive(Debug)]
pub struct Config {
    pub keys: Keys,
    token: Option<SecretString>,
    database_url: Option<SecretString>,
}

impl Config {
    /// Call it before any thread starts: `.env` goes into the environment, for libraries too.
    pub fn load(file: Option<&Path>) -> Result<Self, Misconfigured> {
        let in_env_file = read_text(Path::new(".env"))?.unwrap_or_default();
        env_file::load(&in_env_file)?;
        let path = file.unwrap_or(Path::new(USUAL_FILE));
        let text = match read_text(path)? {
            None if file.is_some() => {
                return Err(Misconfigured(format!("{}: there is no such file", path.display())));
            }
            text => text.unwrap_or_default(),
        };
        let lossy = |text: std::ffi::OsString| text.to_string_lossy().into_owned();
        let variables = std::env::vars_os().map(|(name, value)| (lossy(name), lossy(value)));
        Self::from_sources(&path.display().to_string(), &text, variables)
    }

    fn from_sources(
        file_name: &str,
        file: &str,
        variables: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Self, Misconfigured> {
        let mut config = Self { keys: Keys::default(), token: None, database_url: None };
        let table: BTreeMap<String, toml::Value> = toml::from_str(file).map_err(|error| {
            let before = error.span().and_then(|span| file.get(..span.start)).unwrap_or_default();
            let number = before.matches('\n').count();
            let key = file.lines().nth(number).and_then(|line| line.split_once('='));
            let key = key.map(|(key, _)| format!(" ({})", key.trim())).unwrap_or_default();
            Misconfigured(format!("{file_name}, line {}{key}: {}", number + 1, error.message()))
        })?;
        for (key, value) in table {
            let text = match value {
                toml::Value::String(text) => Ok(text),
                toml::Value::Integer(number) => Ok(number.to_string()),
                toml::Value::Boolean(flag) => Ok(flag.to_string()),
                other => Err(format!("no key takes a value of type {}", other.type_str())),
            };
            text.and_then(|text| config.keys.set(&key, text.trim()))
                .map_err(|why| Misconfigured(format!("{file_name}: {key:?}: {why}")))?;
        }
        for (name, value) in variables {
            let value = env_file::unquoted(&value);
            match (name.as_str(), name.strip_prefix(VARIABLE_PREFIX)) {
                _ if value.is_empty() => {}
                ("DISCORD_TOKEN", _) => config.token = Some(bare_token(value).into()),
                ("DATABASE_URL", _) => config.database_url = Some(value.into()),
                // Kubernetes sets these for a service that is named make24.
                (_, Some(key)) if key.starts_with("PORT") || key.starts_with("SERVICE_") => {}
                (_, Some(key)) => (config.keys.set(&key.to_lowercase(), value))
                    .map_err(|why| Misconfigured(format!("{name}: {why}")))?,
                _ => {}
            }
        }
        Ok(config)
    }

    pub fn token(&self) -> Option<&SecretString> {
        self.token.as_ref()
    }

    /// `None` means that nothing is stored.
    pub fn database(&self) -> Result<Option<Location>, Misconfigured> {
        use secrecy::ExposeSecret;
        match &self.database_url {
            Some(url) => Location::parse(url.expose_secret())
                .map_err(|why| Misconfigured(format!("DATABASE_URL: {why}"))),
            None => data_file("make24.db").map(|path| Some(Location::Sqlite(path))),
        }
    }
}

/// A file in the user's data folder.
pub fn data_file(name: &str) -> Result<PathBuf, Misconfigured> {
    let folder = dirs::data_local_dir();
    let folder = folder.ok_or_else(|| {
        Misconfigured("this user has no data folder; set HOME or DATABASE_URL".into())
    })?;
    Ok(folder.join("make24").join(name))
}

/// `None` if there is no such file.
fn read_text(path: &Path) -> Result<Option<String>, Misconfigured> {
    let why = match std::fs::read_to_string(path) {
        Ok(text) => return Ok(Some(with_plain_spacing(&text))),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            "it is not UTF-8; save it again with the encoding UTF-8".to_owned()
        }
        Err(error) => error.to_string(),
    };
    Err(Misconfigured(format!("{}: {why}", path.display())))
}

/// A lone CR would let a comment run on over the lines below it, and text that is copied from a
/// web page brings no-break spaces.
fn with_plain_spacing(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// Tokens get pasted with the quotes and the `Bot ` of the example that they replaced.
fn bare_token(text: &str) -> &str {
    text.trim_matches(['"', '\'']).trim_start_matches("Bot ").trim()
}

#[cfg(test)]
mod tests {
    use secrecy::ExposeSecret;

    use super::*;

    fn load(file: &str, variables: &[(&str, &str)]) -> Result<Config, String> {
        let variables = variables.iter().map(|&(name, value)| (name.into(), value.into()));
        Config::from_sources("file", file, variables).map_err(|error| error.0)
    }

    #[test]
    fn the_untouched_file_equals_the_defaults() {
        let file = include_str!("../../config/make24.toml");
        assert_eq!(load(file, &[]).unwrap().keys, Keys::default());
        let from_notepad = format!("\u{feff}{}", file.replace('\n', "\r\n"));
        assert_eq!(load(&from_notepad, &[]).unwrap().keys, Keys::default());
    }

    #[test]
    fn the_environment_wins_over_the_file() {
        let variables = [("MAKE24_ROUND_SECONDS", " 90 "), ("MAKE24_PREFIX", "")];
        let keys = load("round_seconds = 30\nprefix = '?m'", &variables).unwrap().keys;
        assert_eq!((keys.defaults.round_seconds, &*keys.defaults.prefix), (90, "?m"));
    }

    #[test]
    fn a_fault_names_its_key() {
        for (file, variable, name) in [
            ("round_secs = 30", ("", ""), "round_secs"),
            ("round_seconds = 3", ("", ""), "round_seconds"),
            ("\ntime_zone = Mars", ("", ""), "line 2 (time_zone)"),
            ("", ("MAKE24_SHARDS", "4/4"), "MAKE24_SHARDS"),
            ("", ("MAKE24_PICTURE", "false"), "MAKE24_PICTURE"),
        ] {
            let error = load(file, &[variable]).unwrap_err();
            assert!(error.contains(name), "{error}");
        }
    }

    #[test]
    fn secrets_are_tidied_and_never_printed() {
        let variables =
            [("DISCORD_TOKEN", "\"Bot hunter2\"\r"), ("DATABASE_URL", "postgres://a:hunter2@db/x")];
        let config = load("", &variables).unwrap();
        assert_eq!(config.token().unwrap().expose_secret(), "hunter2");
        let database = config.database().unwrap().unwrap();
        assert!(!format!("{config:?} {database} {database:?}").contains("hunter2"));
    }
}
