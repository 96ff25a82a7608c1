//! `/24` and `/24-admin`. Both their definitions and their reading come from the table of commands.

mod define;
mod read;
mod time_zones;

pub(super) use self::define::definitions;
pub(super) use self::read::read;
pub(super) use self::time_zones::time_zones;

const GAME: &str = "24";
const ADMIN: &str = "24-admin";
