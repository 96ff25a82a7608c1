//! Walks the combinations of options, and checks each against solving every hand in full.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::solver::Solutions;
use crate::solver::difficulty::{estimate, has_shortcut};

struct Solved {
    hand: Hand,
    count: usize,
    has_whole: bool,
    level: Option<Level>,
}

impl Solved {
    fn new(hand: Hand, target: Target) -> Self {
        let solutions = Solutions::find(&hand, target);
        let count = solutions.list().len();
        let level = (count > 0).then(|| estimate(&hand, target)).flatten();
        Self { hand, count, has_whole: solutions.has_whole(), level: level.map(|l| l.level) }
    }

    fn meets(&self, Order { options, demands, .. }: &Order) -> bool {
        self.hand.values().iter().all(|&card| card <= options.highest)
            && demands.solutions.contains(&self.count)
            && (self.has_whole || !options.whole)
            && options.level.is_none_or(|level| match options.cards {
                ..=4 => Some(level) == self.level,
                _ => level == Level::Easy || !has_shortcut(&self.hand, options.target),
            })
    }
}

/// The order without an option.
fn without(loosen: Loosen, order: &Order) -> Order {
    let mut loose = order.clone();
    match loosen {
        Loosen::Level => loose.options.level = None,
        Loosen::Whole => loose.options.whole = false,
        Loosen::Max => loose.options.highest = 13,
        Loosen::Cards => loose.options.cards = 4,
        Loosen::Target => loose.options.target = Target::default(),
        Loosen::Contest => loose.demands = Demands::default(),
    }
    loose
}

/// Remembers each hand that it has solved.
#[derive(Default)]
struct Oracle {
    decks: BTreeMap<(u32, u32), Vec<Hand>>,
    solved: BTreeMap<(Hand, Target), Solved>,
    /// The kinds of outcome so far, to show that a walk is wide enough.
    outcomes: BTreeSet<String>,
}

impl Oracle {
    fn solve(&mut self, hand: Hand, target: Target) -> &Solved {
        self.solved.entry((hand, target)).or_insert_with(|| Solved::new(hand, target))
    }

    /// The solvable hands that meet the order, counted up to `most`.
    fn count(&mut self, order: &Order, most: usize) -> usize {
        let Options { cards, highest, target, .. } = order.options;
        let deck = self.decks.entry((cards, highest)).or_insert_with(|| all_hands(cards, highest));
        let meets = |&hand: &Hand| {
            self.solved
                .entry((hand, target))
                .or_insert_with(|| Solved::new(hand, target))
                .meets(order)
        };
        deck.iter().copied().filter(meets).take(most).count()
    }

    fn check(&mut self, text: &str, rng: &mut StdRng) {
        let order = order(text);
        let count = self.count(&order, FEWEST_HANDS);
        // Only counting the solutions of six cards has a budget.
        let is_exact = order.options.cards < 6 || !text.contains("hunt");
        let outcome = match deal(&order, rng) {
            Ok(Draw { puzzle, is_practice, .. }) => {
                assert!(count > 0 && (is_practice || count == FEWEST_HANDS), "{text}: {count}");
                assert!(!is_exact || is_practice == (count < FEWEST_HANDS), "{text}: {count}");
                assert!(
                    self.decks[&(order.options.cards, order.options.highest)]
                        .contains(&puzzle.hand)
                );
                let solved = self.solve(puzzle.hand, order.options.target);
                let is_bluff = solved.count == 0 && order.demands.may_be_unsolvable();
                assert!(solved.meets(&order) || is_bluff, "{text}: {}", puzzle.hand);
                if is_practice { "practice" } else { "scored" }.to_owned()
            }
            Err(NoHand { is_certain, loosen }) => {
                assert!(count == 0 && (is_certain || !is_exact), "{text}: {count}");
                self.check_advice(&order, loosen, rng);
                format!("{loosen:?}")
            }
        };
        self.outcomes.insert(outcome);
    }

    /// The advice is the first option that is enough. If none is, following it still ends in a hand.
    fn check_advice(&mut self, order: &Order, advice: Loosen, rng: &mut StdRng) {
        use Loosen::{Cards, Contest, Level, Max, Target, Whole};
        let enough = [Level, Whole, Max, Cards, Target, Contest]
            .into_iter()
            .find(|&loosen| self.count(&without(loosen, order), 1) == 1);
        if let Some(enough) = enough {
            return assert_eq!(advice, enough, "{order:?}");
        }
        let loose = without(advice, order);
        assert!(loose.options != order.options || loose.demands != order.demands, "{order:?}");
        self.check_advice(&loose, deal(&loose, rng).unwrap_err().loosen, rng);
    }

    fn walk(&mut self, cards: u32, decks: &[u32], targets: &[u32], levels: &[&str]) {
        let mut rng = rng();
        for (highest, target) in decks.iter().flat_map(|d| targets.iter().map(move |t| (d, t))) {
            for level in levels {
                for rest in ["", "whole", "hunt", "hunt whole", "bluff", "bluff whole"] {
                    let text =
                        format!("cards {cards} max {highest} target {target} {level} {rest}");
                    self.check(&text, &mut rng);
                }
            }
        }
    }
}

const LEVELS: [&str; 6] = ["", "easy", "medium", "hard", "expert", "hard prefer"];

#[test]
fn options_deal_score_and_are_refused_as_a_full_count_says() {
    let mut oracle = Oracle::default();
    oracle.walk(3, &[1, 4, 13], &[3, 24], &LEVELS);
    oracle.walk(3, &[13], &[99_999], &[""]);
    oracle.walk(4, &[2, 6], &[0, 24], &["", "easy", "expert"]);
    oracle.walk(5, &[1, 4], &[24], &["", "expert"]);
    oracle.walk(5, &[3], &[0, 3], &["expert"]);
    oracle.walk(6, &[2], &[24], &["", "expert"]);
    for kind in ["scored", "practice", "Level", "Max", "Cards", "Target"] {
        assert!(oracle.outcomes.contains(kind), "{kind}: {:?}", oracle.outcomes);
    }
}

#[test]
#[ignore = "slow"]
fn so_do_all_decks_of_three_and_four_cards() {
    let mut oracle = Oracle::default();
    let decks = (1..=13).collect::<Vec<_>>();
    oracle.walk(3, &decks, &[0, 10, 24, 100], &LEVELS);
    oracle.walk(4, &decks, &[24], &LEVELS);
    oracle.walk(4, &[4, 7], &[1, 67, 283], &LEVELS);
    // `Whole` does not come up: whatever these decks make with fractions, they also make without.
    assert!(oracle.outcomes.contains("Contest"), "{:?}", oracle.outcomes);
}

#[test]
#[ignore = "slow"]
fn so_do_more_decks_of_five_and_six_cards() {
    let mut oracle = Oracle::default();
    oracle.walk(5, &[2, 3, 5, 6], &[0, 24, 997], &["", "expert"]);
    oracle.walk(5, &[13], &[9973], &[""]);
    oracle.walk(6, &[1, 3, 4], &[2, 24, 997], &[""]);
}

/// These are the hardest to find: every hand makes a small target, but nearly all in too many ways.
/// For 2, about one deal in a thousand fits.
#[test]
#[ignore = "slow"]
fn a_hunt_among_six_cards_deals_for_the_smallest_targets() {
    let (mut oracle, mut rng) = (Oracle::default(), rng());
    for target in [1, 2, 3, 7] {
        let order = order(&format!("hunt cards 6 target {target}"));
        let hand = deal(&order, &mut rng).unwrap().puzzle.hand;
        assert!(oracle.solve(hand, order.options.target).meets(&order), "{hand} for {target}");
    }
}
