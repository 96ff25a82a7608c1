//! The plain game: one hand, which anyone may play.

use super::{Format, FormatEvent, Next};
use crate::game::basics::UserId;
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Round, RoundResult};

#[derive(Clone, Debug)]
pub struct Single;

impl Format for Single {
    fn next(&mut self, _: &Round, _: &RoundResult, _: &mut Context) -> Next {
        Next::Done
    }

    fn conclude(&self, _: Ruleset, _: Option<UserId>, _: &mut Context) -> Option<FormatEvent> {
        None
    }

    fn has_several_hands(&self) -> bool {
        false
    }

    fn hands_played(&self) -> u32 {
        0
    }
}
