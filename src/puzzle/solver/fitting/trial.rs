//! Tests whether one hand fits a game's options, with a search that stops as soon as that is known.
//!
//! If any solvable hand will do, the first solution is enough. If at most 30 solutions are wanted,
//! the search stops once 31 are certain to be distinct.

use std::ops::ControlFlow::{Break, Continue};

use super::HandsWanted;
use super::pile::CardPile;
use crate::solver::distinct::Classes;
use crate::solver::fraction::Fraction;
use crate::solver::subsets::Search;
use crate::solver::tree::Tree;
use crate::{Hand, Op};

/// Adds the steps that it takes to `work`. The hand is sorted, and from the deck.
pub(super) fn fits(hand: &Hand, wanted: &HandsWanted, work: &mut usize) -> bool {
    let cards = hand.values();
    let (&fewest, &most) = (wanted.solutions.start(), wanted.solutions.end());
    let mut classes = Classes::new(cards.len());
    let mut whole_is_met = !wanted.whole;
    // A later solution may merge two classes. So an early count takes only those that cannot merge.
    let mut certain_classes = 0;

    let mut search = Search::new(cards);
    let known_early = search.run(wanted.target, |form| {
        whole_is_met |= !form.penalties.has_fraction();
        if most == 0 {
            return Break(false);
        }
        if whole_is_met && most == usize::MAX && fewest <= certain_classes.max(1) {
            return Break(true);
        }
        if form.written == form.trimmed && !classes.has(form.written) {
            certain_classes += usize::from(never_merges(form.tree, cards));
        }
        classes.insert(form);
        if certain_classes > most { Break(false) } else { Continue(()) }
    });
    *work += search.work();

    known_early.break_value().unwrap_or_else(|| {
        let count = classes.count();
        wanted.solutions.contains(&count) && (whole_is_met || count == 0)
    })
}

/// True only if a solution's class holds nothing but its rearrangements.
///
/// That is so if nothing cancels and no way to group it adds 0 or multiplies by 1. It then has one
/// fingerprint, which no other solution can be trimmed or cancelled down to, since it takes all the
/// cards. To stay quick, this says no to any sum or product of more than three terms.
pub(super) fn never_merges(tree: Tree, cards: &[u32]) -> bool {
    let card = |card| {
        let value = Fraction::whole(card);
        Some(Irreducible { value, cards: CardPile::card(card), shape: ChainShape::Card })
    };
    tree.fold(cards, &card, &mut |op, left, right| Irreducible::join(left?, op, right?)).is_some()
}

/// A part of a solution in which nothing cancels, adds 0 or multiplies by 1.
#[derive(Clone, Copy)]
struct Irreducible {
    value: Fraction,
    cards: CardPile,
    shape: ChainShape,
}

/// Whether a part is a card, or a sum or product of two or three terms.
#[derive(Clone, Copy)]
enum ChainShape {
    Card,
    TwoTerms(Op, [Fraction; 2]),
    ThreeTerms(Op),
}

impl Irreducible {
    fn join(left: Self, op: Op, right: Self) -> Option<Self> {
        let may_cancel = left.cards == right.cards && !op.commutes();
        if may_cancel || left.value.is_neutral_in(op) || right.value.is_neutral_in(op) {
            return None;
        }
        let shape = match (left.continues(op), right.continues(op)) {
            (false, false) => ChainShape::TwoTerms(op, [left.value, right.value]),
            (true, false) => left.with_third_term(right.value)?,
            (false, true) => right.with_third_term(left.value)?,
            (true, true) => return None,
        };
        let value = left.value.apply(op, right.value)?;
        Some(Self { value, cards: left.cards.with(right.cards), shape })
    }

    /// Whether `op` makes this sum a longer sum, or this product a longer product.
    fn continues(self, op: Op) -> bool {
        match self.shape {
            ChainShape::Card => false,
            ChainShape::TwoTerms(own, _) | ChainShape::ThreeTerms(own) => {
                own.is_additive() == op.is_additive()
            }
        }
    }

    /// `None` if the third term might undo one of the other two.
    fn with_third_term(self, third: Fraction) -> Option<ChainShape> {
        let ChainShape::TwoTerms(op, terms) = self.shape else { return None };
        let is_inverse = |term: Fraction| term.apply(Op::Mul, third).is_some_and(Fraction::is_one);
        let undoes = |term| term == third || !op.is_additive() && is_inverse(term);
        (!terms.into_iter().any(undoes)).then_some(ChainShape::ThreeTerms(op))
    }
}
