//! `duel`.

use super::Harness;
use crate::game::Input;

fn begin(h: &mut Harness) {
    h.wait(10);
    h.say("ann", "!24 duel @bob").says("challenges");
    h.press("bob", "Accept").says("duel, hand 1");
}

#[test]
fn the_first_to_three_wins_and_is_rated() {
    let mut h = Harness::new();
    begin(&mut h);
    for name in ["bob", "ann", "bob"] {
        h.solve(name).omits("Duel over");
        h.wait(5);
    }
    h.solve("bob").says("**bob** wins!").says("ann **1–3** bob").says("bob 1016 (+16)");
    h.say("cat", "!24 top rating").says("🥇 bob · 1016\n🥈 ann · 984");
}

#[test]
fn only_the_two_may_play_and_a_skip_needs_both() {
    let mut h = Harness::new();
    begin(&mut h);
    h.solve("cat").is_silent();
    for words in [&h.solution(), "hint", "skip", "stop"] {
        h.slash("cat", words).whispers("Only the two");
        h.wait(2);
    }
    h.say("ann", "!24 skip").says("The other duellist");
    h.say("bob", "!24 skip").says("Given up").says("0–0");
}

#[test]
fn stopping_alone_is_a_forfeit_but_a_moderators_stop_is_not() {
    let mut h = Harness::new();
    begin(&mut h);
    h.slash("mod", "stop").says("not rated");
    begin(&mut h);
    h.solve("ann");
    h.say("ann", "!24 stop").says("**bob** wins by forfeit");
    assert_eq!(h.player("ann").unwrap().duels_lost, 1);
}

#[test]
fn a_duel_that_nobody_plays_lapses_unrated() {
    let mut h = Harness::new();
    begin(&mut h);
    h.wait(125).says("not rated");
    assert_eq!((h.player("ann"), h.game.games_running()), (None, 0));
}

#[test]
fn a_challenge_can_lapse_or_be_declined_and_only_its_target_accepts() {
    let mut h = Harness::new();
    h.say("ann", "!24 duel @bob");
    h.press("ann", "Accept").whispers("Nobody has challenged you");
    h.wait(60).says("not accepted");
    h.press("bob", "Accept").whispers("over");
    h.say("ann", "!24 duel @bob");
    h.press("bob", "Decline").says("The duel is off");
    assert_eq!(h.player("bob"), None);
}

#[test]
fn nobody_duels_themselves_a_bot_or_in_a_dm() {
    let mut h = Harness::new();
    h.say("ann", "!24 duel @ann").says("yourself");
    h.say("ann", "!24 duel @robot").says("Bots");
    Harness::in_dm("ann").say("ann", "!24 duel @bob").says("needs a server");
}

#[test]
fn the_same_pair_plays_for_less_until_the_next_day() {
    let mut h = Harness::new();
    for gain in ["(+16)", "(+7)", "(+4)"] {
        begin(&mut h);
        h.say("bob", "!24 stop").says(gain);
    }
    h.wait(24 * 3600);
    begin(&mut h);
    h.say("bob", "!24 stop").says("(+13)");
}

#[test]
fn a_lead_is_no_win_if_the_channel_is_lost() {
    let mut h = Harness::new();
    begin(&mut h);
    h.solve("bob");
    h.feed(Input::ChannelLost(h.place));
    assert_eq!((h.player("bob").unwrap().rating, h.game.games_running()), (None, 0));
}
