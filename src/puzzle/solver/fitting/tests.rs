//! The search for fitting hands against solving every hand in full.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::pile::CardPile;
use super::*;
use crate::solver::{Solutions, subsets};

const HUNT: RangeInclusive<usize> = 3..=30;
const RANGES: [RangeInclusive<usize>; 6] =
    [HandsWanted::SOLVABLE, HandsWanted::UNSOLVABLE, HUNT, 0..=1, 0..=usize::MAX, 2..=usize::MAX];

fn wanted(cards: u32, highest: u32, target: u32, solutions: RangeInclusive<usize>) -> HandsWanted {
    HandsWanted { cards, highest, target: target.try_into().unwrap(), whole: false, solutions }
}

fn search(wanted: &HandsWanted, seed: u64) -> FittingHands<StdRng> {
    FittingHands::new(wanted.clone(), StdRng::seed_from_u64(seed))
}

/// Checks the census, the trials and the search as a whole, for every range of solutions.
fn assert_exact(cards: u32, highest: u32, target: u32) {
    let piles = CardPile::all(cards as usize, highest).into_iter();
    let solved: Vec<(CardPile, usize, bool)> = piles
        .map(|pile| {
            let solutions = Solutions::find(&pile.hand(), target.try_into().unwrap());
            (pile, solutions.list().len(), solutions.has_whole())
        })
        .collect();
    for (range, whole) in RANGES.iter().flat_map(|range| [(range, false), (range, true)]) {
        let wanted = HandsWanted { whole, ..wanted(cards, highest, target, range.clone()) };
        let census = Census::take(&wanted);
        let mut expected = Vec::new();
        for &(pile, count, has_whole) in &solved {
            let fits = range.contains(&count) && (has_whole || !whole || count == 0);
            assert_ne!(census.knows_fit(pile), Some(!fits), "{} for {wanted:?}", pile.hand());
            expected.extend(fits.then(|| pile.hand()));
        }
        expected.sort_unstable();

        let mut hands = search(&wanted, 1);
        let mut found: Vec<Hand> = hands.by_ref().collect();
        found.sort_unstable();
        assert_eq!((found, hands.end()), (expected, Some(SearchEnd::NoMoreExist)), "{wanted:?}");
    }
}

#[test]
fn the_hands_are_exactly_those_that_fit() {
    for (cards, highest, target) in [
        (3, 13, 24),
        (3, 5, 0),
        (4, 8, 24),
        (4, 4, 1),
        (5, 4, 0),
        (5, 4, 3),
        (5, 5, 119),
        (6, 2, 2),
        (6, 3, 97),
    ] {
        assert_exact(cards, highest, target);
    }
}

#[test]
#[ignore = "slow: use a release build"]
fn the_hands_of_larger_decks_are_exactly_those_that_fit() {
    for target in [0, 1, 7, 24, 997, 9973] {
        assert_exact(4, 13, target);
        assert_exact(5, 10, target);
        assert_exact(6, 6, target);
    }
}

#[test]
fn a_class_that_never_merges_has_one_fingerprint() {
    let mut checked = 0;
    for (hand, target) in [("1 2 2 3 4", 0), ("2 2 3 4 6", 1), ("1 2 3 4 6", 6), ("2 3 3 6 6", 24)]
    {
        let (hand, target): (Hand, Target) = (hand.parse().unwrap(), target.try_into().unwrap());
        let solutions = Solutions::find(&hand, target);
        let mut forms = Vec::new();
        subsets::search(hand.values(), target, |form| {
            forms.push((solutions.class_of(&form.tree.to_expr(hand.values())).unwrap(), *form));
        });
        let lasting =
            forms.iter().filter(|(_, form)| trial::never_merges(form.tree, hand.values()));
        for (class, form) in lasting {
            let members = forms.iter().filter(|(other, _)| other == class);
            let fingerprints = members.flat_map(|(_, other)| [other.written, other.trimmed]);
            assert!(fingerprints.into_iter().all(|f| f.unsigned() == form.written.unsigned()));
            checked += 1;
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn a_rare_hand_is_found() {
    let wanted = wanted(5, 13, 9973, HandsWanted::SOLVABLE);
    let hand = search(&wanted, 2).next().unwrap();
    assert!(!Solutions::find(&hand, wanted.target).list().is_empty());
}

#[test]
fn a_deck_that_cannot_deal_has_no_hands() {
    for (cards, highest) in [(5, 1), (4, 0), (2, 13), (7, 13)] {
        let mut hands = search(&wanted(cards, highest, 1, HandsWanted::SOLVABLE), 3);
        assert_eq!((hands.next(), hands.end()), (None, Some(SearchEnd::NoMoreExist)));
    }
}

#[test]
fn a_spent_budget_is_not_taken_for_the_end_of_the_deck() {
    let mut hands = search(&wanted(6, 3, 24, HUNT), 4);
    assert!(hands.next().is_some() && hands.end().is_none());
    hands.work = BUDGET;
    assert_eq!((hands.next(), hands.end()), (None, Some(SearchEnd::BudgetSpent)));
}

#[test]
fn hands_come_by_the_odds_of_the_deck() {
    // Of the 220 deals of three cards from twelve, 64 are `1 2 3`.
    let run = CardPile::card(1).with(CardPile::card(2)).with(CardPile::card(3));
    let mut rng = StdRng::seed_from_u64(5);
    let (mut dealt_first, mut sorted_first) = (0, 0);
    for _ in 0..2200 {
        dealt_first += u32::from(Shuffle::new(3, 3, &mut rng).next() == Some(run));
        sorted_first += u32::from(Shuffle::new(3, 3, &mut rng).sort_the_rest().pop() == Some(run));
    }
    assert!(dealt_first.abs_diff(640) < 70, "{dealt_first}");
    assert!(sorted_first.abs_diff(640) < 70, "{sorted_first}");
}

#[test]
fn a_deck_holds_four_of_each_value() {
    let mut rng = StdRng::seed_from_u64(1);
    let drawn: BTreeSet<Hand> = (0..200).map(|_| random_hand(6, 2, &mut rng)).collect();
    let all = ["1 1 1 1 2 2", "1 1 1 2 2 2", "1 1 2 2 2 2"].map(|hand| hand.parse().unwrap());
    assert_eq!((drawn, deck_hands(6, 2).collect::<BTreeSet<_>>()), (all.into(), all.into()));
}

#[test]
fn a_shuffle_gives_every_hand_once() {
    let piles: Vec<CardPile> = Shuffle::new(5, 13, StdRng::seed_from_u64(6)).collect();
    assert_eq!((piles.len(), BTreeSet::from_iter(&piles).len()), (6175, 6175));
    assert_eq!(piles.iter().map(|pile| pile.deals()).sum::<u32>(), 2_598_960);
}
