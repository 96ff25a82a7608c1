//! A tap on the pad of the hand in play, or on one that is left from the hand before.

use super::{Attempted, Table, refusal};
use crate::game::basics::{Asker, RoundId};
use crate::game::engine::outlet::Outlet;
use crate::game::engine::{Phase, Session};
use crate::game::play::pad::{Pad, PadKey, Tap, Tapped};
use crate::game::play::{Context, Manner, Notice};
use crate::game::protocol::{AfterPad, Answer, Deal, Event, PadOffer};

impl Table {
    /// Whether a pad of that round, which is over, moves on to the game's next hand.
    pub(super) fn carries_pad_over(&self, round: RoundId, tap: Tap) -> bool {
        let goes_on = self.session().is_some_and(|game| game.format.as_dyn().hands_played() > 0);
        match tap.key {
            PadKey::Open => false,
            PadKey::Fresh => goes_on,
            PadKey::Undo | PadKey::Sign(_) | PadKey::Value(_) => goes_on && self.has_dealt(round),
        }
    }

    pub(super) fn tap(
        &mut self,
        asker: &Asker,
        tap: Tap,
        round: Option<RoundId>,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Attempted {
        let session = self.session().ok_or(refusal(Notice::RoundOver))?;
        let id = session.id;
        session.format.as_dyn().admits(asker.who.id).map_err(refusal)?;
        let wants_next =
            tap.key == PadKey::Fresh && session.pad_offer(asker) == Some(PadOffer::NextHand);
        let Some(deal) = session.deal(cx).filter(|_| !wants_next) else {
            let (verdict, offer) = (Notice::HandComing.into(), Some((id, PadOffer::NextHand)));
            out.tell(
                asker,
                Manner::Whisper,
                Event::AfterPad(Box::new(AfterPad { verdict, offer })),
            );
            return Ok(());
        };
        let tap = if round == Some(id) { tap } else { Pad::default().tap(PadKey::Fresh) };
        match tap.on(&deal.puzzle) {
            Tapped::Shows(pad) => {
                let deal = Box::new(Deal { again: false, ..*deal });
                out.tell(asker, Manner::Whisper, Event::Pad(deal, pad));
                self.keep_awake(cx);
            }
            Tapped::Answer(text) => {
                self.answer(asker, Answer::addressed(text), cx, out)?;
                let offer =
                    self.session().and_then(|game| game.pad_offer(asker)).map(|it| (id, it));
                out.amend_private_response(asker.origin, |verdict| {
                    Event::AfterPad(Box::new(AfterPad { verdict, offer }))
                });
            }
        }
        Ok(())
    }
}

impl Session {
    /// What a player whose pad has just answered could use a fresh one for.
    fn pad_offer(&self, asker: &Asker) -> Option<PadOffer> {
        let user = asker.who.id;
        let is_done = match &self.phase {
            Phase::Playing(round) => round.entrants.get(&user).is_some_and(|it| it.right.is_some()),
            Phase::Lobby { .. } | Phase::Drawing { .. } | Phase::Pause { .. } => true,
        };
        if is_done || self.contest.as_dyn().is_out(user) {
            self.format.as_dyn().has_several_hands().then_some(PadOffer::NextHand)
        } else {
            Some(PadOffer::SameHand)
        }
    }
}
