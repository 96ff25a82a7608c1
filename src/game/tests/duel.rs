//! `duel`.

use super::heard::Heard;
use super::pattern::{event, find};
use super::press::Press;
use super::{Harness, person};
use crate::game::formats::AnyFormat;
use crate::game::formats::duel::{Duel, DuelEvent, DuelResult};
use crate::game::play::Ending;
use crate::game::scores::RatingChange;
use crate::game::{Event, Input, Notice};

impl Heard {
    #[track_caller]
    pub fn duel_result(&self) -> &DuelResult {
        find!(self, DuelEvent::Over(result) => result)
    }

    #[track_caller]
    pub fn duel_winner(&self) -> Option<&str> {
        let result = self.duel_result();
        result.winner.map(|side| &*result.duel.players[side].name)
    }

    /// The winner's new rating and their gain, as players see them.
    #[track_caller]
    pub fn new_rating(&self) -> Option<(f64, f64)> {
        let [RatingChange { before, after }, _] = self.duel_result().ratings?;
        Some((after.round(), after.round() - before.round()))
    }
}

#[track_caller]
pub fn duel(format: &AnyFormat) -> &Duel {
    let AnyFormat::Duel(duel) = format else { panic!("{format:?} is no duel") };
    duel
}

fn begin(h: &mut Harness) {
    h.wait(10);
    let challenge = h.say("ann", "!24 duel @bob");
    assert_eq!(duel(&challenge.lobby().format).players, [person("ann"), person("bob")]);
    h.press("bob", Press::Accept).deals_duel_hand(1);
}

#[test]
fn the_first_to_three_wins_and_is_rated() {
    let mut h = Harness::new();
    begin(&mut h);
    for name in ["bob", "ann", "bob"] {
        h.solve(name).omits(event!(DuelEvent::Over(_)));
        h.wait(5);
    }
    let end = h.solve("bob");
    assert_eq!((end.duel_winner(), end.duel_result().forfeited), (Some("bob"), false));
    assert_eq!((end.duel_result().duel.wins, end.new_rating()), ([1, 3], Some((1016.0, 16.0))));
    h.say("cat", "!24 top rating").ranks(&[(1, "bob", 1016), (2, "ann", 984)]);
}

#[test]
fn only_the_two_may_play_and_a_skip_needs_both() {
    let mut h = Harness::new();
    begin(&mut h);
    h.solve("cat").is_silent();
    for words in [&h.solution(), "hint", "skip", "stop"] {
        h.slash("cat", words).whispers(event!(DuelEvent::DuellistsOnly));
        h.wait(2);
    }
    h.say("ann", "!24 skip").says(event!(Event::NeedsSecondVote(call) if call.is_closed));
    assert_eq!(duel(h.say("bob", "!24 skip").ends(Ending::Skipped).standing()).wins, [0, 0]);
}

#[test]
fn stopping_alone_is_a_forfeit_but_a_moderators_stop_is_not() {
    let mut h = Harness::new();
    begin(&mut h);
    let end = h.slash("mod", "stop");
    assert_eq!((end.duel_winner(), end.new_rating()), (None, None));
    begin(&mut h);
    h.solve("ann");
    let end = h.say("ann", "!24 stop");
    assert_eq!((end.duel_winner(), end.duel_result().forfeited), (Some("bob"), true));
    assert_eq!(h.player("ann").unwrap().duels_lost, 1);
}

#[test]
fn a_duel_that_nobody_plays_lapses_unrated() {
    let mut h = Harness::new();
    begin(&mut h);
    let end = h.wait(125);
    assert_eq!((end.duel_winner(), end.new_rating()), (None, None));
    assert_eq!((h.player("ann"), h.engine.games_running()), (None, 0));
}

#[test]
fn a_challenge_can_lapse_or_be_declined_and_only_its_target_accepts() {
    let mut h = Harness::new();
    h.say("ann", "!24 duel @bob");
    h.press("ann", Press::Accept).whispers(event!(Notice::NothingToAccept));
    h.wait(60).says(event!(DuelEvent::ChallengeLapsed));
    h.press("bob", Press::Accept).whispers(event!(Notice::RoundOver));
    h.say("ann", "!24 duel @bob");
    h.press("bob", Press::Stop).says(event!(DuelEvent::ChallengeCalledOff));
    assert_eq!(h.player("bob"), None);
}

#[test]
fn nobody_duels_themselves_a_bot_or_in_a_dm() {
    let mut h = Harness::new();
    h.say("ann", "!24 duel @ann").says(event!(DuelEvent::AgainstSelf));
    h.say("ann", "!24 duel @robot").says(event!(DuelEvent::AgainstBot));
    Harness::in_dm("ann").say("ann", "!24 duel @bob").says(event!(DuelEvent::InDm));
}

#[test]
fn the_same_pair_plays_for_less_until_the_next_day() {
    let mut h = Harness::new();
    for rating_and_gain in [(1016.0, 16.0), (1023.0, 7.0), (1027.0, 4.0)] {
        begin(&mut h);
        assert_eq!(h.say("bob", "!24 stop").new_rating(), Some(rating_and_gain));
    }
    h.wait(24 * 3600);
    begin(&mut h);
    assert_eq!(h.say("bob", "!24 stop").new_rating(), Some((1040.0, 13.0)));
}

#[test]
fn a_lead_is_no_win_if_the_channel_is_lost() {
    let mut h = Harness::new();
    begin(&mut h);
    h.solve("bob");
    h.feed(Input::ChannelLost(h.place));
    assert_eq!((h.player("bob").unwrap().rating, h.engine.games_running()), (None, 0));
}
