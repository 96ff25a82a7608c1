//! `hunt`.

use super::Harness;
use super::dealing::deal_many;
use super::pattern::{event, find};
use crate::game::Event;
use crate::game::contests::AnyContest;
use crate::game::contests::hunt::HuntEvent;
use crate::game::play::Ending;

#[test]
fn a_hunt_has_at_least_three_solutions() {
    assert!(deal_many("hunt", 30).iter().all(|puzzle| puzzle.count() >= 3));
}

#[test]
fn each_new_solution_scores_and_the_last_ends_the_hunt() {
    let mut h = Harness::new();
    h.say("ann", "!24 hunt easy");
    let solutions = h.deal().puzzle.easiest().to_vec();
    let (last, others) = solutions.split_last().unwrap();
    for (solution, remaining) in others.iter().zip((1..solutions.len()).rev()) {
        h.say("ann", &solution.to_ascii())
            .says(event!(HuntEvent::Found { points: 15, left, .. } if *left == remaining));
        h.say("bob", &solution.to_ascii())
            .says(event!(HuntEvent::AlreadyFound(find) if find.who.name == "ann"));
    }
    h.say("bob", &last.to_ascii()).ends(Ending::Solved);
    assert_eq!((h.points("ann"), h.points("bob")), (15 * others.len() as u64, 15));
}

#[test]
fn a_rearrangement_is_named_and_the_rest_is_revealed() {
    let mut h = Harness::new();
    h.say("ann", "!24 hunt 1 2 3 4");
    h.say("ann", "(1+2+3)*4").says(event!(HuntEvent::Found { left: 2, .. }));
    let first = "(1 + 2 + 3) × 4";
    h.say("bob", "4*(3+1+2)")
        .says(event!(HuntEvent::AlreadyFound(find) if find.answer.to_string() == first));
    let end = h.wait(60);
    let AnyContest::Hunt(hunt) = find!(end, Event::Result(over) => &over.contest) else { panic!() };
    let [find] = &hunt.finds[..] else { panic!("{end:?}") };
    assert_eq!((&*find.who.name, &*find.answer.to_string()), ("ann", first));
    assert_eq!((end.result().puzzle.count(), hunt.missing(&end.result().puzzle).len()), (3, 2));
}
