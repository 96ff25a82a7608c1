//! Handles one request of one player about today's hand: to see it, answer it, tap or give up.

use jiff::Timestamp;

use super::{DailyCommand, DailyEvent, FirstSight, current, standings};
use crate::evaluator::Working;
use crate::game::basics::Asker;
use crate::game::features::{FeatureContext, FeatureEffect};
use crate::game::play::pad::Tapped;
use crate::game::play::{Attempt, Intent, Notice, Reply};
use crate::game::scores::{Achievement, Board, DailyHand, DailyPlay, Player, Scoreboard};

/// A player's id is cut down to one byte, its remainder by this, the largest prime that fits. That
/// names nobody, but tells most players apart.
const TAGS: u64 = 251;

pub(super) struct DailyRequest<'a> {
    asker: &'a Asker,
    daily: DailyHand,
    scores: &'a mut Scoreboard,
    now: Timestamp,
    was_erased_today: bool,
    /// The asker may have the solution from the bot.
    knows_hand: bool,
}

impl<'a> DailyRequest<'a> {
    /// `None` if the scores are not here, or hold no hand for today.
    pub fn new(asker: &'a Asker, cx: &'a mut FeatureContext<'_>) -> Option<Self> {
        let (today, now) = (cx.today, cx.now);
        let was_erased_today =
            cx.erased.get(&asker.who.id).is_some_and(|&asked| cx.settings.date(asked) >= today);
        let scores = cx.scores.as_deref_mut()?;
        let daily = current(scores, today)?.clone();
        let knows_hand = cx.known_hands.includes(asker.who.id, daily.puzzle.hand, now);
        Some(Self { asker, daily, scores, now, was_erased_today, knows_hand })
    }

    pub fn carry_out(&mut self, command: DailyCommand) -> Vec<FeatureEffect> {
        use DailyCommand::{Answer, GiveUp, OpenForm, Show, Tap};
        let (day, puzzle) = (self.daily.day, self.daily.puzzle.clone());
        let event = match (command, self.play()) {
            (Answer(..), _) if !self.asker.is_private() => DailyEvent::AnswerPrivately,
            _ if !self.asker.is_private() => standings::to_post_for(self.asker, self.scores)
                .unwrap_or(DailyEvent::Invitation(day)),
            (OpenForm(other) | Tap(other, _) | Answer(Some(other), _) | GiveUp(Some(other)), _)
                if other != day =>
            {
                DailyEvent::NotOpen
            }
            (_, Some(play)) if play.gave_up => DailyEvent::GaveUp(day, puzzle),
            (_, Some(play)) if play.millis.is_some() => self.solved(play),
            (_, None) if self.was_erased_today && self.daily.seen_by.contains(&self.tag()) => {
                DailyEvent::NoSecondTry
            }
            (Show, None) => self.reveal(),
            (OpenForm(_) | Tap(..) | Answer(..) | GiveUp(_), None) => DailyEvent::NotOpen,
            (Show, Some(play)) => {
                let running_millis = self.asker.origin.id.millis_since(play.revealed);
                DailyEvent::Cards { day, puzzle, running_millis, first_sight: None }
            }
            (OpenForm(_), Some(_)) => DailyEvent::Form(day, puzzle),
            (Tap(_, tap), Some(_)) => match tap.on(&puzzle) {
                Tapped::Shows(pad) => DailyEvent::Pad(day, pad),
                Tapped::Answer(text) => return self.carry_out(Answer(Some(day), text)),
            },
            (Answer(_, text), Some(play)) => {
                let attempt = self.judge(&text, Intent::Addressed, &play);
                return self.answer(play, attempt);
            }
            (GiveUp(_), Some(play)) => {
                self.keep(DailyPlay { gave_up: true, working: Working::default(), ..play });
                DailyEvent::GaveUp(day, puzzle)
            }
        };
        vec![FeatureEffect::tell(event)]
    }

    /// What [`DailyHand::seen_by`] keeps of the asker.
    fn tag(&self) -> u8 {
        u8::try_from(self.asker.who.id.0 % TAGS).unwrap_or(0)
    }

    fn play(&self) -> Option<DailyPlay> {
        let latest = self.scores.player(self.asker.who.id)?.daily.clone();
        latest.filter(|play| play.day == self.daily.day)
    }

    fn keep(&mut self, play: DailyPlay) -> &mut Player {
        let player = self.scores.player_mut(&self.asker.who, self.now);
        player.daily = Some(play);
        player
    }

    fn reveal(&mut self) -> DailyEvent {
        let (day, asked) = (self.daily.day, self.asker.origin.id);
        // The clock is saved now, or a crash just after the post would give a free look.
        self.keep(DailyPlay::begun(day, asked));
        if self.daily.seen_by.insert(self.tag()) {
            self.scores.set_daily(self.daily.clone());
        }
        let first_sight = Some(FirstSight { user: self.asker.who.id, asked });
        DailyEvent::Cards { day, puzzle: self.daily.puzzle.clone(), running_millis: 0, first_sight }
    }

    pub fn judge(&self, text: &str, intent: Intent, play: &DailyPlay) -> Option<Attempt> {
        let puzzle = &self.daily.puzzle;
        Attempt::judge(text, intent, (&puzzle.hand, puzzle.target), Some(&play.working), false)
    }

    pub fn answer(&mut self, play: DailyPlay, attempt: Option<Attempt>) -> Vec<FeatureEffect> {
        let notice = match attempt {
            Some(_) if self.knows_hand => Notice::KnownHand,
            Some(Attempt::Right(_)) => return self.solve(&play),
            Some(Attempt::Step(working)) => {
                self.keep(DailyPlay { working, ..play });
                return vec![FeatureEffect::Reply(Reply::quiet(Notice::TrueStep))];
            }
            Some(Attempt::Wrong(verdict)) => {
                let player = self.keep(DailyPlay { wrong: play.wrong.saturating_add(1), ..play });
                player.wrong = player.wrong.saturating_add(1);
                Notice::Wrong { who: self.asker.who.clone().into(), verdict }
            }
            Some(Attempt::NoSolution) => {
                return vec![FeatureEffect::tell(DailyEvent::NoHints(play.day))];
            }
            None => Notice::NotAnAnswer,
        };
        vec![FeatureEffect::tell(notice)]
    }

    fn solve(&mut self, play: &DailyPlay) -> Vec<FeatureEffect> {
        let millis = Some(self.asker.origin.id.millis_since(play.revealed));
        let play = DailyPlay { millis, working: Working::default(), ..*play };
        let hand = self.daily.puzzle.classic_key();
        let player = self.keep(play.clone());
        // The clock of a daily runs on while its player is away, so the time says little.
        player.note(Achievement::Solved(hand, None));
        player.daily_streak.extend(play.day);
        self.daily.streak.extend(play.day);
        self.scores.set_daily(self.daily.clone());
        let mut effects = vec![FeatureEffect::tell(self.solved(play))];
        if let Some(event) = standings::to_post_for(self.asker, self.scores) {
            effects.push(FeatureEffect::Post(self.asker.place.channel, event.into()));
        }
        effects.extend(standings::edit(self.scores, |_| true));
        effects
    }

    fn solved(&mut self, play: DailyPlay) -> DailyEvent {
        let user = self.asker.who.id;
        let rank = self.scores.rank(Board::Daily, user, play.day).unwrap_or(1);
        let streak = self.scores.player(user).map_or(0, |p| p.daily_streak.current(play.day));
        DailyEvent::Solved { play: play.into(), puzzle: self.daily.puzzle.clone(), rank, streak }
    }
}
