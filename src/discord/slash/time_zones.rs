//! Completes the name of a time zone while a moderator types it.

const MOST_CHOICES: usize = 25;

/// Time zones that contain what has been typed, those whose city starts with it first.
pub(in crate::discord) fn time_zones(typed: &str) -> Vec<String> {
    let typed = typed.trim().to_lowercase().replace(' ', "_");
    let mut names: Vec<String> = (jiff::tz::db().available().map(|name| name.to_string()))
        .filter(|name| name.to_lowercase().contains(&typed))
        .collect();
    names.sort_by_cached_key(|name| {
        let city = name.rsplit('/').next().unwrap_or(name).to_lowercase();
        (!city.starts_with(&typed), name.clone())
    });
    names.truncate(MOST_CHOICES);
    names
}
