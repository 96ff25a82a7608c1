//! The tap pad.

use super::heard::Heard;
use super::{Harness, Thumb};
use crate::solver::fitting::deck_hands;
use crate::solver::solve;
use crate::{Expr, Hand, Op, Target};

fn pad_for(words: &str) -> (Harness, Thumb) {
    let mut h = Harness::new();
    let dealt = h.say("ann", &format!("!24 {words}"));
    let thumb = Thumb::open_pad("bob", &dealt, &mut h);
    (h, thumb)
}

fn tap_in_solution(name: &'static str, dealt: &Heard, h: &mut Harness) -> Heard {
    Thumb::open_pad(name, dealt, h).enter(&dealt.solution(), h)
}

#[test]
fn every_solvable_hand_of_four_cards_can_be_won_by_tapping() {
    let mut h = Harness::new();
    let mut won = 0;
    for hand in deck_hands(4, 13) {
        let solutions = solve(&hand, Target::default());
        // Not always the easiest, so that odd ways are tapped too.
        let Some(solution) = solutions.iter().cycle().nth(won % 5) else { continue };
        let dealt = h.say("ann", &format!("!24 {hand}"));
        Thumb::open_pad("bob", &dealt, &mut h).enter(solution, &mut h).whispers("Right");
        h.wait(2).says("**bob** made 24");
        won += 1;
    }
    assert_eq!(won, 1362);
}

#[test]
fn sampled_hands_of_every_other_size_can_be_won_by_tapping() {
    let mut h = Harness::new();
    for (options, samples) in [("2 12", 1), ("cards 3", 20), ("cards 5", 20), ("cards 6", 20)] {
        for _ in 0..samples {
            let dealt = h.say("ann", &format!("!24 {options}"));
            let hardest = dealt.deal().puzzle.easiest().last().unwrap();
            Thumb::open_pad("bob", &dealt, &mut h).enter(hardest, &mut h).whispers("Right");
            h.wait(2).says("**bob** made 24");
        }
    }
}

#[test]
fn a_plain_deal_has_one_row_of_buttons_and_six_cards_take_two() {
    let mut h = Harness::new();
    let dealt = h.say("ann", "!24");
    assert_eq!(Thumb::on("ann", &dealt, &h).labels(), [["Answer", "Tap", "Hint", "Give up"]]);
    let (_, thumb) = pad_for("1 2 3 4 5 6");
    assert_eq!(thumb.labels()[..2], [["1", "2", "3"], ["4", "5", "6"]]);
}

#[test]
fn a_chain_of_four_cards_takes_six_taps_and_is_timed_by_the_last() {
    let (mut h, mut thumb) = pad_for("1 2 3 4");
    thumb.press_all("1 + 2 +", &mut h);
    h.wait(7);
    let three = thumb.screen.buttons[1].action.clone();
    thumb.send(three.clone(), &mut h);
    thumb.press("×", &mut h).whispers("Right, in 7.0 s");
    assert_eq!(thumb.taps, 6);
}

#[test]
fn fractions_and_negatives_are_exact_and_stand_where_their_first_card_stood() {
    let (mut h, mut thumb) = pad_for("3 3 8 8");
    thumb.press_all("8 ÷ 3", &mut h).says("`8 ÷ 3 = 8/3`");
    assert_eq!(thumb.labels()[0], ["8/3", "3", "8"]);
    thumb.press_all("− 3", &mut h);
    assert_eq!(thumb.labels()[0], ["−1/3", "8"]);
    thumb.press_all("8 ÷", &mut h).says("That makes −24");
}

#[test]
fn a_way_through_negative_values_wins() {
    let (mut h, mut thumb) = pad_for("1 2 5 8");
    thumb.press_all("1 − 5 2 − 8 ×", &mut h).whispers("Right");
    h.wait(2).says("(2 − 8) × (1 − 5)");
}

#[test]
fn a_dead_end_and_a_division_by_zero_are_no_wrong_answers() {
    let (mut h, mut thumb) = pad_for("easy");
    let cards = thumb.labels()[0].iter().map(|&label| label.to_owned()).collect::<Vec<_>>();
    let dead_end = (h.deal().puzzle.hand.values().iter())
        .map(|&card| Expr::Number(card))
        .reduce(|sum, card| Expr::binary(Op::Sub, sum, card))
        .unwrap();
    thumb.enter(&dead_end, &mut h).says("**Undo** goes back");
    thumb.press_all("Undo Undo Undo", &mut h);
    assert_eq!(thumb.labels()[0], cards);
    thumb.enter(&h.deal().puzzle.easiest()[0], &mut h);
    h.wait(2);
    assert_eq!(h.player("bob").unwrap().wrong, 0);

    let (mut h, mut thumb) = pad_for("1 2 3 8");
    thumb.press_all("1 + 2 −", &mut h);
    let other_three = thumb.screen.buttons[1].action.clone();
    thumb.send(other_three.clone(), &mut h);
    thumb.press_all("8 ÷", &mut h).says("Nothing can be divided by 0");
    assert_eq!(thumb.labels()[0], ["0", "8"]);
}

#[test]
fn another_value_before_a_sign_is_selected_instead() {
    let (mut h, mut thumb) = pad_for("1 2 3 4");
    thumb.press("+", &mut h).says("Tap a number first");
    thumb.press_all("1 4 − 3", &mut h).says("`4 − 3 = 1`");
}

#[test]
fn it_answers_in_every_contest() {
    for (words, result) in [
        ("bluff 3 3 8 8", "**bob** made 24"),
        ("everyone", "🥇 bob"),
        ("bluff everyone 3 3 8 8", "🥇 bob"),
        ("match 1", "🥇 **bob**"),
    ] {
        let mut h = Harness::new();
        let dealt = h.say("ann", &format!("!24 {words}"));
        tap_in_solution("bob", &dealt, &mut h).whispers("Right");
        h.wait(61).says(result);
    }
}

#[test]
fn a_hunt_can_be_tapped_to_its_end() {
    let mut h = Harness::new();
    let dealt = h.say("ann", "!24 hunt");
    let mut heard = Heard::default();
    for solution in dealt.deal().puzzle.easiest() {
        heard = Thumb::open_pad("bob", &dealt, &mut h).enter(solution, &mut h);
        heard.says("**bob** found");
    }
    heard.says("All found");
}

#[test]
fn in_a_duel_it_is_only_for_the_two() {
    let mut h = Harness::new();
    h.say("ann", "!24 duel @bob");
    let dealt = h.press("bob", "Accept");
    Thumb::on("cat", &dealt, &h).press("Tap", &mut h).whispers("Only the two");
    tap_in_solution("bob", &dealt, &mut h).whispers("Right");
    h.wait(2).says("**bob** made 24");
}

#[test]
fn it_solves_the_daily() {
    let mut h = Harness::new();
    let shown = h.slash("ann", "daily");
    let mut thumb = Thumb::open_pad("ann", &shown, &mut h);
    let hand: Hand = thumb.labels()[0].join(" ").parse().unwrap();
    h.wait(9);
    thumb.enter(&solve(&hand, Target::default())[0], &mut h).says("You solved the daily");
    assert_eq!(h.player("ann").unwrap().daily.unwrap().millis, Some(9000));
}

#[test]
fn in_a_match_it_offers_the_next_hand_once_that_is_there() {
    let mut h = Harness::new();
    let dealt = h.say("ann", "!24 match 1 2 3 4; 3 3 8 8 everyone");
    let mut thumb = Thumb::open_pad("bob", &dealt, &mut h);
    thumb.enter(&dealt.solution(), &mut h);
    thumb.press("Next hand", &mut h).whispers("on its way");
    h.wait(61).says("Time's up");
    thumb.press("Next hand", &mut h).whispers("on its way");
    let second = h.wait(5);
    thumb.press("Next hand", &mut h).whispers("`3 3 8 8`");
    thumb.enter(&second.solution(), &mut h).whispers("Right");
}

#[test]
fn a_pad_of_the_hand_before_starts_afresh_and_one_of_another_game_does_nothing() {
    let (mut h, mut thumb) = pad_for("match 1 2 3 4; 1 2 3 4");
    thumb.press_all("1 × 2 × 3", &mut h);
    let winning_tap =
        thumb.screen.buttons.iter().find(|it| it.label == "×").unwrap().action.clone();
    h.say("ann", "!24 skip");
    h.wait(5).says("hand 2 of 2");
    thumb.send(winning_tap.clone(), &mut h).omits("Right");
    assert_eq!(thumb.labels()[0], ["1", "2", "3", "4"]);

    h.say("ann", "!24 stop");
    h.wait(11);
    h.say("ann", "!24 1 2 3 4");
    thumb.send(winning_tap.clone(), &mut h).whispers("is over");
    h.wait(60).says("Time's up");
}

#[test]
fn it_survives_a_restart() {
    let (mut h, mut thumb) = pad_for("1 2 3 4");
    thumb.press_all("1 × 2 ×", &mut h);
    h.restart_after(3);
    thumb.press_all("3 ×", &mut h).whispers("Right");
}
