//! `.env`, and the ways in which a value gets bent on its way from there.
//!
//! `dotenvy` parses it. What that would silently get wrong is refused here, with the line's number
//! and never its value, which may be a secret.

use std::collections::{BTreeMap, BTreeSet};
use std::env;

use super::Misconfigured;

/// The variables that libraries read for themselves.
const READ_ELSEWHERE: [&str; 4] = ["RUST_LOG", "HTTPS_PROXY", "https_proxy", "SSL_CERT_FILE"];

/// Puts the file's variables into the environment, except those that have a value there.
pub(super) fn load(text: &str) -> Result<(), Misconfigured> {
    for (name, value) in parse(text)? {
        if env::var_os(&name).is_none_or(|set| set.is_empty()) {
            set_variable(&name, &value)?;
        }
    }
    for name in READ_ELSEWHERE {
        if let Ok(value) = env::var(name) {
            set_variable(name, unquoted(&value))?;
        }
    }
    Ok(())
}

/// `docker run --env-file` passes a value on with the quotes that stand around it in the file.
pub(super) fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(value).trim()
}

/// `env::set_var` is unsafe, so the value goes through `dotenvy` as a line of its own.
fn set_variable(name: &str, value: &str) -> Result<(), Misconfigured> {
    let escaped = value.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$");
    dotenvy::from_read_override(format!("{name}=\"{escaped}\"").as_bytes())
        .map_err(|_| Misconfigured(format!("{name} cannot be set")))
}

fn parse(text: &str) -> Result<BTreeMap<String, String>, Misconfigured> {
    if text.contains('\0') {
        return Err(Misconfigured(".env: it is not plain text; save it again as UTF-8".into()));
    }
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().map(str::trim).collect();
    check_signs(&lines)?;
    let mut variables = BTreeMap::new();
    for entry in dotenvy::from_read_iter(lines.join("\n").as_bytes()) {
        let (name, value) = entry.map_err(|error| unreadable(&lines, &error))?;
        // The example's `DISCORD_TOKEN=` may stand above or below the line that has the token.
        if value.is_empty() {
            continue;
        }
        // Docker and systemd would take the last, and dotenvy the first.
        if variables.insert(name.clone(), value.clone()).is_some_and(|other| other != value) {
            return Err(Misconfigured(format!(".env: {name} has two different values; keep one")));
        }
    }
    Ok(variables)
}

/// Refuses a `$` or a `#` that would make a part of its value vanish.
fn check_signs(lines: &[&str]) -> Result<(), Misconfigured> {
    let mut names = BTreeSet::new();
    for (index, line) in lines.iter().enumerate() {
        let Some((name, value)) = assignment(line) else { continue };
        let is_set = |name: &str| names.contains(name) || env::var_os(name).is_some();
        let sign = if value.starts_with('#') {
            Some("`#` starts a comment")
        } else if references(value).any(|name| !is_set(name)) {
            Some("`$` stands for a variable that is not set")
        } else {
            None
        };
        if let Some(sign) = sign {
            return Err(Misconfigured(format!(
                ".env, line {}: {sign}; for the sign itself, write {name}='…' in single quotes",
                index + 1
            )));
        }
        names.insert(name);
    }
    Ok(())
}

/// The name and the raw value of a line such as `export NAME=value`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix("export ").unwrap_or(line).split_once('=')?;
    let name = name.trim();
    name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_').then_some((name, value))
}

/// The variables that a raw value refers to, as `$NAME` or `${NAME}`.
fn references(value: &str) -> impl Iterator<Item = &str> {
    let value = match value.trim_start().chars().next() {
        Some('\'') => "",
        Some('"') => value.rsplit_once('"').map_or(value, |(quoted, _comment)| quoted),
        _ => value.split_once(" #").map_or(value, |(plain, _comment)| plain),
    };
    let signs = value.match_indices('$').filter(move |&(at, _)| !value[..at].ends_with('\\'));
    signs.map(move |(at, _)| {
        let rest = &value[at + 1..];
        let name = match rest.strip_prefix('{') {
            Some(in_braces) => in_braces.split('}').next(),
            None => rest.split(|c: char| !c.is_alphanumeric()).next(),
        };
        name.unwrap_or_default()
    })
}

/// The error's own message quotes the text, which here only serves to find the line.
fn unreadable(lines: &[&str], error: &dotenvy::Error) -> Misconfigured {
    let quoted = if let dotenvy::Error::LineParse(text, _) = error { text.as_str() } else { "" };
    let quoted = quoted.lines().next().unwrap_or_default();
    let index = lines.iter().position(|line| !line.starts_with('#') && line.contains(quoted));
    let place = index.map(|index| match assignment(lines[index]) {
        Some((name, _)) => format!(", line {} ({name})", index + 1),
        None => format!(", line {}", index + 1),
    });
    Misconfigured(format!(
        ".env{}: write NAME=value, or NAME='value' if it has spaces, quotes or backslashes",
        place.unwrap_or_default()
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_the_one_that_was_meant() {
        for (text, meant) in [
            ("A=\nA=token", "token"),
            ("A=token\nA=", "token"),
            ("A=token\nA='token'", "token"),
            ("\u{feff}export A = token \r\n", "token"),
            ("A=token ", "token"),
            ("A=token # costs $5", "token"),
            ("A='$24'", "$24"),
            (r"A=\$24", "$24"),
            ("A='#24'", "#24"),
            ("B_C=b\nA=\"a${B_C}c\"", "abc"),
            ("# B=$24\nA=a", "a"),
        ] {
            assert_eq!(parse(text).unwrap()["A"], meant, "{text:?}");
        }
    }

    #[test]
    fn a_value_that_would_be_bent_is_refused_and_not_quoted() {
        for (text, cause) in [
            ("A=hunter\nA=hunter2", "A has two different values"),
            ("\nA=$24", "line 2: `$`"),
            ("A=hunter$", "line 1: `$`"),
            ("A=\"postgres://u:hunter$2@db/x\"", "write A='…'"),
            ("A=${hunter}", "`$`"),
            ("A=#hunter", "`#`"),
            ("B=b\nA=postgres://u:hunter 2@db/x?sslmode=require", "line 2 (A)"),
            ("A='hunter\nB=b", "line 1 (A)"),
            ("A=\nhunter.2-x", "line 2"),
            ("A\0=\0h\0", "UTF-8"),
        ] {
            let error = parse(text).unwrap_err().0;
            assert!(error.contains(cause) && !error.contains("hunter"), "{text:?}: {error}");
        }
    }
}
