//! The plain game: one hand, which anyone may play.

use super::{Format, FormatEvent, Next, Pacing, Terms};
use crate::game::basics::UserId;
use crate::game::contests::Ruleset;
use crate::game::play::{Context, Round, RoundResult};

#[derive(Clone, Debug)]
pub struct Single;

impl Format for Single {
    fn terms(&self) -> Terms {
        Terms { pacing: Pacing::ByStarter, is_last_hand: true, ..Terms::default() }
    }

    fn on_hand_over(&mut self, _: &Round, _: &RoundResult, _: &mut Context) -> Next {
        Next::Done
    }

    fn on_end(&self, _: Ruleset, _: Option<UserId>, _: &mut Context) -> Option<FormatEvent> {
        None
    }

    fn hands_played(&self) -> u32 {
        0
    }

    fn players(&self) -> Vec<UserId> {
        Vec::new()
    }
}
