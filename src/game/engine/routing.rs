//! Takes a player's move to its game: the channel's, a private one of their own, or a feature's.
//! Where there is no game, the move starts one or is refused.

use super::Engine;
use super::session::{Refusal, moves};
use crate::game::basics::{Asker, Place, RoundId, Scope};
use crate::game::features;
use crate::game::play::{Intent, Notice};
use crate::game::protocol::{Answer, Judged, Move, Plan};

const MOST_PRIVATE_A_PLAYER: usize = 3;
const MOST_PRIVATE_A_SERVER: usize = 1000;

impl Engine {
    /// `round` is the one whose button or form was used.
    pub(super) fn play(&mut self, asker: &Asker, action: Move, round: Option<RoundId>) {
        let place = self.place_for(asker, &action, round);
        self.tell_features_of_play(place.scope);
        if round.is_some() && self.play_late(asker, place, &action, round) {
            return;
        }
        if self.respond_with_waiting_post(asker, place, &action, round) {
            return;
        }
        if round.is_none() && place.owner.is_none() && self.offer_to_features(asker, &action) {
            return;
        }
        if round.is_none() && self.play_late(asker, place, &action, None) {
            return;
        }
        let has_skipped_cooldown = action.leads_to_answer();
        let outcome =
            if let Move::Answer(answer @ Answer { intent: Intent::Overheard, .. }) = action {
                self.play_overheard(asker, answer)
            } else {
                self.make_move(place, asker, action, round)
            };
        // An answer is outside the cooldown only where there is something for it to answer.
        if let Err(refusal) = outcome
            && (!has_skipped_cooldown || self.passes_cooldown(asker))
        {
            self.tell(asker, refusal);
        }
    }

    /// Chat is always for the channel. A button names its round, and a slash command is for the
    /// asker's private game while they have one.
    pub(super) fn place_for(&self, asker: &Asker, action: &Move, round: Option<RoundId>) -> Place {
        let private = Place { owner: Some(asker.who.id), ..asker.place };
        let is_private = asker.origin.is_interaction()
            && match (round, action.plan()) {
                (Some(round), _) => self.table(private).is_some_and(|table| table.has_dealt(round)),
                (None, Some(plan)) => plan.format.is_for_one(),
                (None, None) => {
                    self.session(private).is_some()
                        && !matches!(action, Move::Join(_) | Move::Accept | Move::Pause)
                }
            };
        if is_private { private } else { asker.place }
    }

    /// A result or a deal that could not be posted can still be the response to an interaction. A
    /// move that could do nothing else is used for that. True if it has been.
    fn respond_with_waiting_post(
        &mut self,
        asker: &Asker,
        place: Place,
        action: &Move,
        round: Option<RoundId>,
    ) -> bool {
        let session = self.session(place);
        let is_stale =
            round.is_some_and(|id| session.is_none_or(|it| !moves::is_current(it, id, action)));
        let is_idle_move = is_stale || session.is_some_and(|it| moves::needs_the_deal(it, action));
        // A private game that is over has no table any more, so its buttons lead to the channel's.
        let private = Place { owner: Some(asker.who.id), ..place };
        is_idle_move
            && asker.origin.is_interaction()
            && [private, place].into_iter().any(|it| self.send_waiting(it, Some(asker.origin)))
    }

    /// True if a feature has taken the move as meant for its own hand.
    fn offer_to_features(&mut self, asker: &Asker, action: &Move) -> bool {
        let scope = asker.place.scope;
        let is_open = self.scores(scope).is_some_and(|it| features::listens_to(asker.who.id, it));
        let Some(request) = action.as_hand_request().filter(|_| is_open) else { return false };
        let has_game = self.session(asker.place).is_some();
        let claimed = features::claim(request, asker, has_game, &mut self.feature_context(scope));
        claimed.map(|effects| self.apply_feature_effects(scope, Some(asker), effects)).is_some()
    }

    /// Chat is owed no explanation, but whoever writes to the bot alone is pointed to `help` once.
    fn play_overheard(&mut self, asker: &Asker, answer: Answer) -> Result<(), Refusal> {
        let place = asker.place;
        let may_be_attempt = self.round(place).is_some() && answer.judged != Judged::As(None);
        let is_taken =
            may_be_attempt && self.make_move(place, asker, Move::Answer(answer), None).is_ok();
        if is_taken || !matches!(place.scope, Scope::Dm(_)) {
            return Ok(());
        }
        let was_told = std::mem::replace(&mut self.table_mut(place).memory.has_offered_help, true);
        if was_told { Ok(()) } else { Err(Notice::SeeHelp.into()) }
    }

    fn make_move(
        &mut self,
        place: Place,
        asker: &Asker,
        action: Move,
        round: Option<RoundId>,
    ) -> Result<(), Refusal> {
        if self.session(place).is_some() {
            self.index_player(place, asker.who.id);
            return self
                .try_step(place, |session, cx| moves::make(session, asker, action, round, cx));
        }
        let notice = match action {
            _ if round.is_some() => Notice::RoundOver,
            Move::Start(plan) | Move::GoOn(plan) => return self.start_for(asker, place, plan),
            Move::Again => {
                let plan = self.table(place).map(|table| table.memory.last_plan.clone());
                return self.start_for(asker, place, plan.unwrap_or_default());
            }
            Move::Join(_) => Notice::NothingToJoin,
            Move::Accept => Notice::NothingToAccept,
            Move::Pause => Notice::NothingToPause,
            Move::Answer(_)
            | Move::Tap(_)
            | Move::NoSolution
            | Move::OpenForm
            | Move::Hint
            | Move::SharedHint
            | Move::Skip
            | Move::Stop => Notice::NoRound,
        };
        Err(notice.into())
    }

    fn start_for(&mut self, asker: &Asker, place: Place, plan: Plan) -> Result<(), Refusal> {
        if plan.own_hands().any(|(hand, _)| self.would_spoil(place.scope, hand)) {
            return Err(Notice::CardsInPlay.into());
        }
        if let Some(owner) = place.owner {
            let is_private = |place: &Place| place.owner.is_some();
            if self.games_of(owner).into_iter().filter(is_private).count() >= MOST_PRIVATE_A_PLAYER
            {
                return Err(Notice::TooManyPrivateGames.into());
            }
            let in_server = self.sessions_in(place.scope).filter(|(place, _)| is_private(place));
            if in_server.count() >= MOST_PRIVATE_A_SERVER {
                return Err(Notice::Busy.into());
            }
        }
        plan.own_hands().for_each(|(hand, _)| self.note_known(asker, hand));
        Ok(self.start_game(place, Some(asker), plan)?)
    }
}
