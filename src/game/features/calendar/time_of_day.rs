//! A time of day, as people write it.

use jiff::civil::Time;
use unicode_normalization::UnicodeNormalization;

/// Reads `09:00`, `9`, `9am`, `9:30 p.m.`, `21.30`, `21h30`, `0930`, `noon` and `midnight`.
pub fn read_time_of_day(text: &str) -> Option<Time> {
    let text: String = text.nfkc().filter(|c| !c.is_whitespace()).collect();
    let text = text.to_lowercase().replace(".m.", "m").replace(".m", "m");
    let (clock, hours_to_add) = match (text.strip_suffix("am"), text.strip_suffix("pm")) {
        _ if text == "noon" => return Time::new(12, 0, 0, 0).ok(),
        _ if text == "midnight" || text == "24:00" => return Some(Time::midnight()),
        (Some(clock), _) => (clock, Some(0)),
        (_, Some(clock)) => (clock, Some(12)),
        _ => (text.trim_end_matches('h'), None),
    };
    let (hour, minute) = match clock.split_once([':', '.', 'h']) {
        Some(parts) => parts,
        None if clock.len() > 2 => clock.split_at_checked(clock.len() - 2)?,
        None => (clock, "00"),
    };
    if minute.len() != 2 || !hour.chars().chain(minute.chars()).all(|c| c.is_ascii_digit()) {
        return None;
    }
    let hour = match (hour.parse().ok()?, hours_to_add) {
        (hour, None) => hour,
        (hour @ 1..=12, Some(to_add)) => hour % 12 + to_add,
        _ => return None,
    };
    Time::new(hour, minute.parse().ok()?, 0, 0).ok()
}

#[cfg(test)]
mod tests {
    use super::read_time_of_day;

    #[test]
    fn a_time_is_read_as_people_write_it() {
        let cases = [
            ("09:00|9|9:00|9am| 9 AM |9 a.m.|0900|900|9h|9.00|０９：００", Some("09:00:00")),
            ("21:30|9:30pm|9.30 P.M.|21h30|2130|930pm", Some("21:30:00")),
            ("12pm|noon|12:00", Some("12:00:00")),
            ("12am|midnight|0|24:00", Some("00:00:00")),
            ("|am|25|9:60|9:5|13pm|0am|-1|+9|9:00:00|nine|九点|99999999", None),
        ];
        for (texts, time) in cases {
            for text in texts.split('|') {
                let read = read_time_of_day(text).map(|time| time.to_string());
                assert_eq!(read.as_deref(), time, "{text}");
            }
        }
    }
}
