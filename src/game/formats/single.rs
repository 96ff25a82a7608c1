//! The plain game: one hand, which anyone may play.

use super::{Format, FormatNews, Next};
use crate::game::basics::UserId;
use crate::game::contests::Ruleset;
use crate::game::play::{Context, RoundResult};

#[derive(Clone, Debug)]
pub struct Single;

impl Format for Single {
    fn next(&mut self, _: &RoundResult) -> Next {
        Next::Done
    }

    fn conclude(&self, _: Ruleset, _: Option<UserId>, _: &mut Context) -> Option<FormatNews> {
        None
    }

    fn hands_played(&self) -> u32 {
        0
    }
}
