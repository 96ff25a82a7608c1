//! Chooses up to three hints for a hand: first the idea, then where to aim, then how to start.
//!
//! All of them lead to one solution, the *way*. For `(3 + 2) × 5 − 1` the idea is to make 25 and be
//! one off. Whatever is told, at least one operation of the way is left to find.

use super::clue::{Advice, Clue};
use super::leftovers::Leftovers;
use super::spare::Pruned;
use super::way::{first_join, likeliest_of, likeliest_walk, pull_of};
use crate::puzzle::expr::Step;
use crate::{Expr, Hand, Op, Target, Value};

const MOST_CLUES: usize = 3;

/// Hints along a shortcut if one of the `solutions` takes it, or else along the likeliest way of all.
/// Hands of five and six cards have too many ways to try, so there it is the likeliest of the
/// `solutions`. `None` if there is no way.
pub(crate) fn advise(hand: &Hand, target: Target, solutions: &[Expr]) -> Option<Advice> {
    let shortcuts: Vec<Expr> = solutions.iter().filter(|it| is_shortcut(it)).cloned().collect();
    let way = likeliest_of(hand, target, &shortcuts)
        .or_else(|| likeliest_walk(hand, target))
        .or_else(|| likeliest_of(hand, target, solutions))?;
    advice_along(way, hand, target)
}

/// Hints towards the likeliest of these solutions only, such as those that a hunt has not found.
/// They are as [`solve`](crate::solver::solve) writes them, and only the first 30 count.
pub(crate) fn advise_among(hand: &Hand, target: Target, solutions: &[Expr]) -> Option<Advice> {
    advice_along(likeliest_of(hand, target, solutions)?, hand, target)
}

fn advice_along(way: Expr, hand: &Hand, target: Target) -> Option<Advice> {
    let chooser = ClueChooser { cards: Leftovers::of(hand.values())?, target: target.get().into() };
    let cards = hand.values().len();
    let (clues, way) = match Pruned::of(&way).filter(|_| cards > 2 && zero_factor(&way).is_none()) {
        Some(pruned) => (chooser.with_spare(&pruned), pruned.into_solution()),
        None => (chooser.clues(&way)?, way),
    };
    let mut clues = without_circles(clues);
    clues.truncate(MOST_CLUES.min(cards - 1));
    Some(Advice { way, clues })
}

/// Whether a lone card is the target, or a factor of 0 does away with the other cards.
fn is_shortcut(solution: &Expr) -> bool {
    zero_factor(solution).is_some()
        || Pruned::of(solution).is_some_and(|pruned| matches!(pruned.core, Expr::Number(_)))
}

/// A step such as `9 ÷ 3 = 3` would ask for a 3 in order to make a 3, so only its operation is told.
/// A later clue could then mean either 3, so only the first step may follow.
fn without_circles(mut clues: Vec<Clue>) -> Vec<Clue> {
    let circle = clues.iter().enumerate().find_map(|(place, clue)| {
        let (step, asked) = if let Clue::KeepCard { make, step, .. } = *clue {
            (step, [make, make])
        } else if let Clue::MakeBoth(step) = *clue {
            (step, [step.left, step.right])
        } else {
            return None;
        };
        asked.contains(&step.result).then_some((place, step))
    });
    if let Some((place, step)) = circle {
        let start = clues.drain(place..).find(|clue| matches!(clue, Clue::StartWith(_)));
        clues.push(Clue::EndsWith { op: step.op, goal: step.result });
        clues.dedup();
        clues.extend(start);
    }
    clues
}

/// Chooses the clues for a way. It knows the hand, and so which joins a player is apt to overlook.
struct ClueChooser {
    cards: Leftovers,
    target: i64,
}

impl ClueChooser {
    /// The clues for a way that needs all its cards, or ends by multiplying by 0.
    fn clues(&self, way: &Expr) -> Option<Vec<Clue>> {
        let last = LastStep::of(way)?;
        if last.cards() == 2 {
            let is_sum = last.step.op.is_additive();
            return Some(vec![if is_sum { Clue::SumsOnly } else { Clue::ProductsOnly }]);
        }
        if zero_factor(way).is_some() {
            return self.towards_part(way);
        }
        let steps = way.steps();
        let idea = match steps.iter().rfind(|step| !step.result.is_integer()) {
            Some(step) => Clue::NeedsFraction { denominator: *step.result.denom() },
            None if steps.iter().all(|step| step.op.is_additive()) => Clue::SumsOnly,
            None if last.cards() == 3 => return self.towards_part(way),
            None => return self.back_from(&last),
        };
        Some(vec![idea, last.clue(), self.opening(&last)?])
    }

    /// The clues for a way in which some cards are only used up, as the fives are in
    /// `3 × 8 + 5 − 5`.
    fn with_spare(&self, pruned: &Pruned) -> Vec<Clue> {
        let Pruned { core, spare } = pruned;
        let needed = core.cards().len();
        let (idea, more) = if let Expr::Number(card) = *spare {
            (Clue::SpareCard { needed, card }, self.towards_part(core))
        } else {
            let more = match LastStep::of(core) {
                // The target is a card, so the puzzle is to get rid of the others.
                None => self.towards_part(spare),
                // The spare cards are left to find, so all of the core may be told.
                Some(last) => self.opening(&last).map(|opening| vec![last.aim(), opening]),
            };
            (Clue::SpareCards { needed, make: pruned.spare_is_one().into() }, more)
        };
        [vec![idea], more.unwrap_or_default()].concat()
    }

    /// Clues for the only part of the way that takes any thought. There are none for two cards.
    fn towards_part(&self, part: &Expr) -> Option<Vec<Clue>> {
        if let Some(zero) = zero_factor(part) {
            let idea = Clue::TimesZero { needed: zero.cards().len() };
            let more = self.towards_part(zero).or_else(|| Some(vec![LastStep::of(zero)?.aim()]));
            return Some([vec![idea], more.unwrap_or_default()].concat());
        }
        let last = LastStep::of(part)?;
        match last.cards() {
            2 => None,
            3 => Some(vec![last.operation(), last.clue()]),
            _ => Some(vec![last.clue(), self.opening(&last)?]),
        }
    }

    /// The clues for a way with no special idea: its last step, and then back from there.
    fn back_from(&self, last: &LastStep) -> Option<Vec<Clue>> {
        let [harder, easier] = self.harder_side_first(last).map(LastStep::of);
        let (harder, opening) = (harder?, self.opening(last)?);
        let Step { left, right, result, .. } = last.step;
        if right == result && easier.is_some() && last.sides[0].cards().len() == 2 {
            // In `48 − 24` the 48 can be asked for, though the 24 would be the puzzle over again.
            let by_way_of = Clue::ByWayOf { value: left, goal: result };
            return Some(vec![last.operation(), by_way_of, opening]);
        }
        let goal = harder.step.result;
        let middle = match (harder.cards(), easier, &opening) {
            (2, Some(easier), _) => easier.aim(),
            (_, Some(_), _) => Clue::FromCards { cards: harder.sorted_cards(), goal },
            (3, None, Clue::StartWith(first)) if first.result != goal => {
                Clue::ByWayOf { value: first.result, goal }
            }
            _ => harder.clue(),
        };
        Some(vec![last.one_off().unwrap_or_else(|| last.clue()), middle, opening])
    }

    /// The first step on the harder side. That `8 ÷ 3` is `8/3` is no news, so in place of a step
    /// that makes a fraction this tells how the harder side ends.
    fn opening<'a>(&self, last: &LastStep<'a>) -> Option<Clue> {
        let harder = |step: &LastStep<'a>| LastStep::of(self.harder_side_first(step)[0]);
        let first = std::iter::successors(Some(*last), harder).last()?.step;
        if first.result.is_integer() {
            return Some(Clue::StartWith(first));
        }
        let side = harder(last)?;
        Some(if side.cards() == 2 { side.aim() } else { side.operation() })
    }

    /// The harder side has more cards, or else a first join that a player is less likely to try.
    /// Where the idea is to be one off, the 1 comes second in any case.
    fn harder_side_first<'a>(&self, last: &LastStep<'a>) -> [&'a Expr; 2] {
        let [left, right] = last.sides;
        let hardness = |side: &Expr| {
            let pull = first_join(side).and_then(|join| pull_of(join, &self.cards, self.target));
            (side.cards().len(), -pull.unwrap_or_default())
        };
        let is_right_first = match last.one_off() {
            Some(_) => last.step.right != Value::ONE,
            None => hardness(right) > hardness(left),
        };
        if is_right_first { [right, left] } else { [left, right] }
    }
}

/// The last step of an expression, with what each of its sides is made from.
#[derive(Clone, Copy)]
struct LastStep<'a> {
    step: Step,
    sides: [&'a Expr; 2],
}

impl<'a> LastStep<'a> {
    /// `None` for a lone card.
    fn of(expr: &'a Expr) -> Option<Self> {
        let Expr::Binary(_, left, right) = expr else {
            return None;
        };
        Some(Self { step: expr.steps().pop()?, sides: [left, right] })
    }

    fn sorted_cards(&self) -> Vec<u32> {
        let mut cards = self.sides.map(Expr::cards).concat();
        cards.sort_unstable();
        cards
    }

    fn cards(&self) -> usize {
        self.sorted_cards().len()
    }

    /// A clue that tells the whole step.
    fn clue(&self) -> Clue {
        let step = self.step;
        match self.sides {
            [_, &Expr::Number(card)] => Clue::KeepCard { card, make: step.left, step },
            [&Expr::Number(card), _] => Clue::KeepCard { card, make: step.right, step },
            _ => Clue::MakeBoth(step),
        }
    }

    /// Like [`Self::clue`], but a step on two cards would give too much away, so it names only one
    /// of them.
    fn aim(&self) -> Clue {
        match self.sorted_cards()[..] {
            [_, card] => Clue::PairWith { card, goal: self.step.result },
            _ => self.clue(),
        }
    }

    fn operation(&self) -> Clue {
        Clue::EndsWith { op: self.step.op, goal: self.step.result }
    }

    /// In `5 × 5 − 1` the idea is the 25, and the 1 is an afterthought.
    fn one_off(&self) -> Option<Clue> {
        let Step { left, op, right, .. } = self.step;
        let (near, made_from) = match op {
            Op::Add | Op::Sub if right == Value::ONE => (left, self.sides[0]),
            Op::Add if left == Value::ONE => (right, self.sides[1]),
            Op::Add | Op::Sub | Op::Mul | Op::Div => return None,
        };
        matches!(made_from, Expr::Binary(..)).then_some(Clue::OneOff { near })
    }
}

/// If the expression is 0 because it multiplies by 0, the smallest part that makes that 0.
fn zero_factor(expr: &Expr) -> Option<&Expr> {
    let last = LastStep::of(expr).filter(|last| last.step.op == Op::Mul)?;
    let zeros = last.sides.into_iter().filter(|side| side.value() == Some(Value::ZERO));
    let zero = zeros.min_by_key(|side| side.cards().len())?;
    Some(zero_factor(zero).unwrap_or(zero))
}
