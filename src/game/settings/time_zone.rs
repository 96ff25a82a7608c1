//! Time zones as people type them: by name, by city or as an offset.

use jiff::tz::{Offset, TimeZone};
use unicode_normalization::UnicodeNormalization;

use super::SettingError;

/// No place on Earth is further from UTC.
const MOST_HOURS: i32 = 14;

/// An abbreviation is never taken: most name several zones, and each only for half the year.
const ABBREVIATIONS: &[(&str, &[&str])] = &[
    ("pst pdt pt", &["America/Los_Angeles", "America/Vancouver", "Asia/Manila"]),
    ("mdt mt", &["America/Denver", "America/Edmonton", "America/Phoenix"]),
    ("cst cdt ct", &["America/Chicago", "America/Mexico_City", "Asia/Shanghai", "Asia/Taipei"]),
    ("edt et", &["America/New_York", "America/Toronto"]),
    ("ast adt", &["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"]),
    ("akst akdt", &["America/Anchorage"]),
    ("brt", &["America/Sao_Paulo"]),
    ("art", &["America/Argentina/Buenos_Aires"]),
    ("bst", &["Europe/London", "Asia/Dhaka"]),
    ("cest mez mesz", &["Europe/Berlin", "Europe/Paris", "Europe/Madrid"]),
    ("eest", &["Europe/Athens", "Europe/Helsinki", "Europe/Kyiv"]),
    ("msk", &["Europe/Moscow"]),
    ("sast", &["Africa/Johannesburg"]),
    ("wat", &["Africa/Lagos"]),
    ("eat", &["Africa/Nairobi"]),
    ("gst", &["Asia/Dubai"]),
    ("pkt", &["Asia/Karachi"]),
    ("ist", &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
    ("ict", &["Asia/Bangkok", "Asia/Ho_Chi_Minh"]),
    ("wib wita wit", &["Asia/Jakarta", "Asia/Makassar", "Asia/Jayapura"]),
    ("sgt myt", &["Asia/Singapore", "Asia/Kuala_Lumpur"]),
    ("hkt", &["Asia/Hong_Kong"]),
    ("pht", &["Asia/Manila"]),
    ("jst", &["Asia/Tokyo"]),
    ("kst", &["Asia/Seoul"]),
    ("aest aedt", &["Australia/Sydney", "Australia/Brisbane"]),
    ("acst acdt", &["Australia/Adelaide", "Australia/Darwin"]),
    ("awst", &["Australia/Perth"]),
    ("nzst nzdt", &["Pacific/Auckland"]),
];

/// Large cities after which no zone is named.
const CITIES: &[(&str, &str)] = &[
    ("beijing shenzhen guangzhou", "Asia/Shanghai"),
    ("delhi new_delhi mumbai bangalore bengaluru chennai", "Asia/Kolkata"),
    ("hanoi", "Asia/Ho_Chi_Minh"),
    ("osaka", "Asia/Tokyo"),
    ("bali", "Asia/Makassar"),
    ("san_francisco seattle", "America/Los_Angeles"),
    ("houston dallas", "America/Chicago"),
    ("boston miami atlanta new_york_city", "America/New_York"),
    ("rio_de_janeiro brasilia", "America/Sao_Paulo"),
    ("munich hamburg frankfurt", "Europe/Berlin"),
    ("barcelona", "Europe/Madrid"),
];

pub fn read_time_zone(text: &str) -> Result<TimeZone, SettingError> {
    let typed = plain(text);
    let named = |name: &str| TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some());
    if let Some(zone) = named(&typed).or_else(|| offset(&typed).map(TimeZone::fixed)) {
        return Ok(zone);
    }
    if let Some(zones) = look_up(ABBREVIATIONS, &typed) {
        return Err(SettingError::Abbreviation(zones));
    }
    let city = look_up(CITIES, &typed).map(str::to_owned).or_else(|| zone_of_city(&typed));
    city.and_then(|name| named(&name)).ok_or(SettingError::TimeZone)
}

/// A zone's name, such as `Europe/Paris` or `UTC+05:30`. [`read_time_zone`] reads it back as the
/// same zone.
pub fn name_of(zone: &TimeZone) -> String {
    if let Some(name) = zone.iana_name() {
        return name.to_owned();
    }
    let seconds = zone.to_fixed_offset().map_or(0, Offset::seconds);
    let (sign, minutes) = (if seconds < 0 { '-' } else { '+' }, seconds.abs() / 60);
    format!("UTC{sign}{:02}:{:02}", minutes / 60, minutes % 60)
}

/// Drops case and accents and joins the words, so that `São  Paulo` becomes `sao_paulo`.
fn plain(text: &str) -> String {
    let letters = text.nfkd().map(|c| if "−–".contains(c) { '-' } else { c });
    let text: String = letters.filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect();
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join("_").replace("_/_", "/")
}

fn look_up<T: Copy>(table: &[(&str, T)], typed: &str) -> Option<T> {
    let (_, value) = table.iter().find(|(words, _)| words.split(' ').any(|word| word == typed))?;
    Some(*value)
}

/// Reads an offset such as `utc+7`, `gmt_-3`, `+05:30` or `+0530`.
fn offset(typed: &str) -> Option<Offset> {
    let typed = typed.replace('_', "");
    let signed = typed.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) = match signed.split_at_checked(1)? {
        ("+", digits) => (1, digits),
        ("-", digits) => (-1, digits),
        _ => return None,
    };
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "0"),
    };
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    let total = i32::from(hours) * 60 + i32::from(minutes);
    let is_real = minutes < 60 && total <= MOST_HOURS * 60;
    Offset::from_seconds(sign * total * 60).ok().filter(|_| is_real)
}

fn zone_of_city(city: &str) -> Option<String> {
    let ending = format!("/{city}");
    let names = jiff::tz::db().available().map(|name| name.to_string());
    names.filter(|name| name.to_lowercase().ends_with(&ending)).min_by_key(String::len)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_cities_and_offsets_are_read() {
        for (name, spellings) in [
            ("America/New_York", &["America/New York", " new  york ", "NEW_YORK", "Boston"][..]),
            ("America/Sao_Paulo", &["São Paulo", "america / sao paulo"]),
            ("Asia/Shanghai", &["Beijing"]),
            ("UTC", &["utc"]),
            ("UTC+07:00", &["UTC+7", "utc + 7", "GMT+07", "+7", "+0700", "ＵＴＣ＋７"]),
            ("UTC+05:30", &["+05:30", "UTC+5:30", "+530"]),
            ("UTC-03:00", &["UTC−3", "-03:00", "GMT -3"]),
        ] {
            for typed in spellings.iter().chain([&name]) {
                assert_eq!(read_time_zone(typed).map(|zone| name_of(&zone)).as_deref(), Ok(name));
            }
        }
    }

    #[test]
    fn what_is_no_zone_is_refused() {
        for typed in ["", "7", "+", "+15", "+5:60", "+5.5", "+é1", "Mars/Olympus", "Etc/Unknown"] {
            assert_eq!(read_time_zone(typed), Err(SettingError::TimeZone), "{typed}");
        }
    }

    #[test]
    fn an_abbreviation_is_answered_with_zones_that_would_be_taken() {
        for (words, zones) in ABBREVIATIONS {
            for word in words.split(' ') {
                let refusal = read_time_zone(&word.to_uppercase());
                assert_eq!(refusal, Err(SettingError::Abbreviation(zones)), "{word}");
            }
            assert!(zones.iter().all(|zone| read_time_zone(zone).is_ok()), "{zones:?}");
        }
        assert!(CITIES.iter().all(|(_, zone)| TimeZone::get(zone).is_ok()));
    }
}
