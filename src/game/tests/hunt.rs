//! `hunt`.

use super::Harness;
use super::dealing::deal_many;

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
    for solution in others {
        h.say("ann", &solution.to_ascii()).says("+15 points").says("left");
        h.say("bob", &solution.to_ascii()).says("ann already found");
    }
    h.say("bob", &last.to_ascii()).says("All found!");
    assert_eq!((h.points("ann"), h.points("bob")), (15 * others.len() as u64, 15));
}

#[test]
fn a_rearrangement_is_named_and_the_rest_is_revealed() {
    let mut h = Harness::new();
    h.say("ann", "!24 hunt 1 2 3 4");
    h.say("ann", "(1+2+3)*4").says("found");
    h.say("bob", "4*(3+1+2)").says("`(1 + 2 + 3) × 4`, and a rearrangement");
    h.wait(60).says("1 of 3 solutions found").says("❌").says("✅ `(1 + 2 + 3) × 4` ann");
}
