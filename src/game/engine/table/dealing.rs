//! From the wish for a game to a hand that is open in the channel.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::RngExt;

use super::{Closure, Table};
use crate::game::basics::{Asker, HandKey, Origin, Puzzle, RoundId, Snowflake};
use crate::game::engine::outlet::Outlet;
use crate::game::engine::{Phase, Session};
use crate::game::features;
use crate::game::formats::FormatNews;
use crate::game::play::{Context, Demands, Ending, Manner, Notice, Order, Round, Stage};
use crate::game::protocol::{Effect, Event, Job, NoDeal, Output, Plan, Task};

const RECENT_HANDS: usize = 100;
/// A deal that is neither drawn nor posted after this long is given up.
const DEALING_SECONDS: u32 = 180;

impl Table {
    pub(super) fn begin(
        &mut self,
        asker: &Asker,
        Plan { format, rules }: Plan,
        cx: &mut Context,
        out: &mut Outlet,
    ) -> Result<(), FormatNews> {
        let format = format.begin(asker)?;
        let now = cx.now.steady;
        let phase = match format.borrow().lobby_seconds() {
            Some(seconds) => Phase::Lobby { until: now.plus_seconds(seconds) },
            None => Phase::Pause { until: now },
        };
        let session = self.session.insert(Box::new(Session {
            id: RoundId(cx.rng.random()),
            starter: Some(asker.who.id),
            started: cx.now.wall,
            rules,
            format,
            contest: rules.contest.begin(),
            phase,
            votes: Vec::new(),
        }));
        match session.lobby(false, now) {
            Some(lobby) => out.announce(Some(asker.origin), lobby),
            None => self.draw(Some(asker.clone()), cx, out),
        }
        Ok(())
    }

    /// Sends the dealer for the next hand.
    pub(super) fn draw(&mut self, asker: Option<Asker>, cx: &mut Context, out: &mut Outlet) {
        let Some(session) = self.session.as_mut() else { return };
        session.id = RoundId(cx.rng.random());
        session.phase =
            Phase::Drawing { until: cx.now.steady.plus_seconds(DEALING_SECONDS), asker };
        session.votes.clear();

        let (mut options, demands) = (session.rules.options, session.contest.borrow().demands());
        // A server's level is not laid over wishes that may leave no hand of that level.
        if options.is_scored() && options.has_full_deck() && demands == Demands::default() {
            options.level = options.level.or(cx.settings.own.level);
        }
        let reserved = cx.ledger.board().and_then(|b| features::reserved_hand(b, cx.today()));
        let recent = self.recent_hands.iter().copied().chain(reserved.map(HandKey::of)).collect();
        let order = Order { options, demands, recent, preferred_level: None };
        let first = session.format.borrow().hands_played() == 0;
        let task = Task::Deal { round: session.id, order, seed: cx.rng.random(), first };
        out.effects.push(Effect::Work(Job { place: cx.place, task }));
    }

    pub fn dealt(
        &mut self,
        id: RoundId,
        puzzle: Result<Box<Puzzle>, NoDeal>,
        cx: &mut Context,
        out: &mut Outlet,
    ) {
        let Some(session) = self.session.as_mut().filter(|session| session.id == id) else {
            return;
        };
        let Phase::Drawing { asker, .. } = &mut session.phase else { return };
        let asker = asker.take();
        let refusal: Event = match puzzle.map(Arc::from) {
            Err(NoDeal::NoSuchHand) => Notice::NoSuchHand.into(),
            Err(NoDeal::Busy) => Notice::Busy.into(),
            Ok(puzzle) => match session.contest.borrow().accepts(&puzzle) {
                Ok(()) => return self.lay_out(puzzle, asker.map(|asker| asker.origin), cx, out),
                Err(news) => news.into(),
            },
        };
        match asker {
            Some(asker) => out.tell(&asker, Manner::Whisper, refusal),
            None => out.announce(None, refusal),
        }
        self.close(Closure::Unasked(Ending::Stopped), cx, out);
    }

    fn lay_out(
        &mut self,
        puzzle: Arc<Puzzle>,
        cause: Option<Origin>,
        cx: &mut Context,
        out: &mut Outlet,
    ) {
        let Some(session) = self.session.as_mut() else { return };
        let options = session.rules.options;
        if options.is_scored() {
            if self.recent_hands.len() == RECENT_HANDS {
                self.recent_hands.pop_front();
            }
            self.recent_hands.push_back(HandKey::of(puzzle.hand));
        }
        session.phase = Phase::Playing(Round {
            id: session.id,
            level: session.contest.borrow().demands().shown_level(&puzzle),
            puzzle,
            options,
            seconds: options.seconds.unwrap_or(cx.settings.round_seconds()),
            stage: Stage::Dealing,
            until: cx.now.steady.plus_seconds(DEALING_SECONDS),
            messages: Vec::new(),
            entrants: BTreeMap::new(),
            public_hints: 0,
        });
        self.announce_deal(cause, cx, out);
    }

    pub(super) fn announce_deal(&self, cause: Option<Origin>, cx: &Context, out: &mut Outlet) {
        if let Some(deal) = self.session().and_then(|session| session.deal(cx.now.steady)) {
            out.announce(cause, Event::Deal(deal));
        }
    }

    /// The hand is in the channel as `message`, or could not be posted.
    pub fn posted(
        &mut self,
        id: RoundId,
        message: Option<Snowflake>,
        cx: &mut Context,
        out: &mut Outlet,
    ) {
        let round = self.session.as_mut().and_then(|session| session.round_mut());
        let Some(round) = round.filter(|round| round.id == id) else {
            // Its buttons would be dead, and no result would follow it.
            return message.into_iter().for_each(|message| out.show(Output::Delete(message)));
        };
        let was_dealing = round.stage == Stage::Dealing;
        match message {
            Some(message) => round.posted(message, cx.now.steady),
            None if was_dealing => self.close(Closure::Unasked(Ending::Stopped), cx, out),
            None => {}
        }
        if was_dealing {
            out.released.append(&mut self.held);
        }
    }
}
