//! Follows working step by step, and rebuilds it as one expression over the cards.
//!
//! Picture the cards on a table. A step takes some things off the table and puts its result back.
//! The working is right if it ends with one thing there, and that is the target. An answer in one
//! piece is working with a single step.

use super::Problem;
use super::amount::Amount;
use super::budget::{Budget, price};
use super::choices::Choices;
use super::node::{Node, Written};
use super::number::Number;
use super::statement::Statement;
use super::verdict::{DivisionByZero, Miss, Verdict, WrongCards, WrongValue};
use crate::puzzle::expr::print_value;
use crate::{Expr, Op, Value};

/// What the steps are followed for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// A reading is dropped at its first fault.
    Win,
    /// A reading is followed to its end, to name all that is wrong with it.
    Reason,
}

/// The kindest verdict that any reading of the steps earns, as far as the budget goes.
pub(super) fn follow<'a>(
    steps: &(impl Iterator<Item = &'a Statement> + Clone),
    aim: Aim,
    problem: Problem,
) -> Verdict {
    let mut best = Verdict::Chat;
    let mut choices = Choices::default();
    let counts_results = steps.clone().any(|step| step.carried > 1);
    while problem.budget.spend(problem.cards.len() * price::CARD).is_some() {
        let mut pool = Pool { counts_results, ..Pool::new(problem, &mut choices) };
        let is_read = steps
            .clone()
            .all(|step| pool.work(step).is_some() && (aim == Aim::Reason || !pool.has_fault()));
        if is_read && !problem.budget.is_used_up() {
            best = best.or_kinder(pool.verdict());
        }
        if best.is_correct() || !choices.backtrack() {
            break;
        }
    }
    best
}

/// The expression that `side` is, if it is a right answer by itself.
pub(super) fn over_cards(side: &Node, problem: Problem) -> Option<Expr> {
    problem.budget.spend(side.size * (price::NODE + price::CARD))?;
    let mut choices = Choices::default();
    let mut pool = Pool::new(problem, &mut choices);
    let pile = pool.take(side);
    pool.results.push(pile);
    pool.verdict().into_answer()
}

/// A card, or something made of cards.
struct Pile {
    expr: Expr,
    /// What the player says it is worth, so that a false step is not also blamed on the cards.
    value: Option<Amount>,
}

impl Pile {
    fn join(op: Op, left: Self, right: Self, budget: &Budget) -> Self {
        let value = Amount::apply(op, left.value, right.value, budget);
        Self { expr: Expr::binary(op, left.expr, right.expr), value }
    }

    fn negated(self) -> Self {
        let expr = match self.expr {
            Expr::Neg(inner) => *inner,
            expr => Expr::Neg(Box::new(expr)),
        };
        Self { expr, value: self.value.map(|value| -value) }
    }
}

struct Pool<'a> {
    problem: Problem<'a>,
    /// The cards that no step has taken yet.
    cards: Vec<u32>,
    /// The results that no step has taken yet, the latest last.
    results: Vec<Pile>,
    /// The results that a step such as `×4` carries on from, kept where nothing else can take them.
    carried: Vec<Pile>,
    taken_results: Vec<Amount>,
    reused: Vec<Number>,
    not_dealt: Vec<Number>,
    first_false_step: Option<Miss>,
    steps_done: usize,
    /// Whether a step such as "multiply them" needs two results to be left for it.
    counts_results: bool,
    choices: &'a mut Choices,
}

impl<'a> Pool<'a> {
    fn new(problem: Problem<'a>, choices: &'a mut Choices) -> Self {
        Self {
            problem,
            cards: problem.cards.to_vec(),
            results: Vec::new(),
            carried: Vec::new(),
            taken_results: Vec::new(),
            reused: Vec::new(),
            not_dealt: Vec::new(),
            first_false_step: None,
            steps_done: 0,
            counts_results: false,
            choices,
        }
    }

    /// Whether this reading goes the likelier way at a place where two are possible.
    fn goes_likelier_way(&mut self) -> bool {
        // No later choice can mend a wrong number, so the other way is not worth coming back for.
        self.has_wrong_number() || self.choices.goes_likelier_way()
    }

    fn has_wrong_number(&self) -> bool {
        !(self.reused.is_empty() && self.not_dealt.is_empty())
    }

    fn has_fault(&self) -> bool {
        self.has_wrong_number() || self.first_false_step.is_some()
    }

    /// Does one statement, or gives `None` if it cannot be read here.
    fn work(&mut self, statement: &Statement) -> Option<()> {
        self.problem.budget.spend(price::STATEMENT + statement.size() * price::NODE)?;
        let continued =
            statement.continued.as_deref().filter(|_| self.results.len() >= statement.carried);
        let sides = match (statement.alone.as_deref(), continued) {
            (Ok(alone), Some(_)) if self.goes_likelier_way() => alone,
            (_, Some(continued)) => {
                self.carried = self.results.split_off(self.results.len() - statement.carried);
                continued
            }
            (alone, None) => alone.ok()?,
        };
        let mut sides: Vec<&Node> = sides.iter().collect();
        if let [first, second, ..] = sides[..]
            && self.is_result_first(first, second)
        {
            sides.swap(0, 1);
        }
        self.steps_done += 1;
        let mut total = self.take(sides.first()?);
        for pair in sides.windows(2) {
            total = self.cross_equals_sign(total, pair[0], pair[1]);
        }
        self.results.push(total);
        Some(())
    }

    /// Whether a statement is written like `3 = 1 + 2`.
    fn is_result_first(&mut self, first: &Node, second: &Node) -> bool {
        first.is_single || (first.is_result && !second.is_single && !self.goes_likelier_way())
    }

    /// After `=` comes a result, the same thing simplified, or more work on a running total.
    fn cross_equals_sign(&mut self, total: Pile, previous: &Node, side: &Node) -> Pile {
        let is_equal = total.value.is_some() && side.value == total.value;
        let starts_with_total = side.first_operand().value == total.value;
        if total.value.is_some_and(|value| side.works_on(value))
            && (starts_with_total || self.goes_likelier_way())
        {
            // `4×6×1 = 24×1` simplifies, but `4×6 = 24×1` spends another card.
            let may_simplify =
                is_equal && (side.is_result || side.numbers().len() < previous.numbers().len());
            if may_simplify && !self.goes_likelier_way() { total } else { self.run_on(total, side) }
        } else if is_equal {
            total
        } else if side.is_single || self.goes_likelier_way() {
            self.claim(total, side)
        } else {
            // A running total with a slip in it: `1+2 = 4+3`.
            let total = self.claim(total, side.first_operand());
            self.run_on(total, side)
        }
    }

    fn run_on(&mut self, total: Pile, side: &Node) -> Pile {
        self.results.push(total);
        self.steps_done += 1;
        self.take(side)
    }

    /// Notes that `pile` is falsely said to equal `claim`, and goes on as if it did.
    fn claim(&mut self, pile: Pile, claim: &Node) -> Pile {
        let value = claim.value;
        if self.first_false_step.is_none() && pile.value != value {
            let claim = match (&claim.written, value) {
                (Written::Number(number), _) => number.to_string(),
                (_, Some(value)) => print_value(value.0),
                (_, None) => "that".into(),
            };
            let (step, expr) = (self.steps_done, pile.expr.clone());
            self.first_false_step = Some(Miss::FalseStep { step, expr, claim });
        }
        Pile { value, ..pile }
    }

    /// Takes from the table what `node` is made of.
    fn take(&mut self, node: &Node) -> Pile {
        if !self.results.is_empty()
            && node.is_result
            && !matches!(node.written, Written::Number(_) | Written::Brackets(_))
            && let Some(result) = self.take_written_result(node.value, node.is_single)
        {
            return result;
        }
        match &node.written {
            Written::Number(number) => self.take_number(*number, node.value),
            Written::Previous => self.carried.remove(0),
            Written::Brackets(inner) => self.take(inner),
            Written::Neg(inner) => self.take(inner).negated(),
            Written::Binary(op, left, right) => {
                self.take_with_trailing_fraction(*op, left, right).unwrap_or_else(|| {
                    let left = self.take(left);
                    Pile::join(*op, left, self.take(right), self.problem.budget)
                })
            }
        }
    }

    /// `5 × 24/5` parses as `(5 × 24) ÷ 5`, but 24/5 may be the result of an earlier step.
    fn take_with_trailing_fraction(&mut self, op: Op, left: &Node, below: &Node) -> Option<Pile> {
        let Written::Binary(inner_op @ (Op::Mul | Op::Div), factor, above) = &left.written else {
            return None;
        };
        if op != Op::Div || self.results.is_empty() || !above.is_single || !below.is_single {
            return None;
        }
        let value = Amount::apply(Op::Div, above.value, below.value, self.problem.budget);
        let fraction = self.take_written_result(value, false)?;
        Some(Pile::join(*inner_op, self.take(factor), fraction, self.problem.budget))
    }

    /// `−6` or `1/3` may stand for an earlier result, or be new work on the cards.
    fn take_written_result(&mut self, value: Option<Amount>, is_single: bool) -> Option<Pile> {
        // Nobody writes a whole result as `6/2`.
        let is_usual =
            |value: &Amount| if is_single { *value.0.numer() < 0 } else { !value.0.is_integer() };
        let place = self.find_result(value.filter(is_usual)?)?;
        self.goes_likelier_way().then(|| self.take_result(place))
    }

    /// A result and a card of the same value can swap roles, so taking the result first is safe.
    fn take_number(&mut self, number: Number, value: Option<Amount>) -> Pile {
        let card = self.cards.iter().position(|&card| number.whole() == Some(card));
        if let Some(place) = value.and_then(|value| self.find_result(value))
            && (card.is_none() || !self.counts_results || self.goes_likelier_way())
        {
            return self.take_result(place);
        }
        if let Some(place) = card {
            return Pile { expr: Expr::Number(self.cards.remove(place)), value };
        }
        let was_there =
            self.problem.is_card(number) || value.is_some_and(|v| self.taken_results.contains(&v));
        let faults = if was_there { &mut self.reused } else { &mut self.not_dealt };
        if !faults.contains(&number) {
            faults.push(number);
        }
        // The verdict is now about the cards, so this expression is never shown.
        Pile { expr: Expr::Number(0), value }
    }

    fn find_result(&self, value: Amount) -> Option<usize> {
        self.results.iter().rposition(|result| result.value == Some(value))
    }

    fn take_result(&mut self, place: usize) -> Pile {
        let result = self.results.remove(place);
        self.taken_results.extend(result.value);
        result
    }

    fn verdict(mut self) -> Verdict {
        if self.has_wrong_number() || !self.cards.is_empty() {
            self.cards.sort_unstable();
            let Self { cards: left_out, reused, not_dealt, .. } = self;
            return Verdict::WrongCards(WrongCards { left_out, reused, not_dealt });
        }
        if let Some(divisor) = self.results.iter().find_map(|pile| zero_divisor(&pile.expr)) {
            return Verdict::DivisionByZero(DivisionByZero { divisor: divisor.clone() });
        }
        let Some(Pile { expr, .. }) = self.results.pop() else { return Verdict::Chat };
        let makes_target = expr.value() == Some(self.problem.goal().0);
        let miss = match (self.first_false_step, self.results.pop()) {
            // For `8+8+3+3 = 24` the real value says it all.
            (Some(false_step), _) if self.steps_done > 1 || makes_target => false_step,
            (_, Some(unused)) => Miss::UnusedResult(unused.expr),
            _ if makes_target => return Verdict::Correct(expr),
            _ => Miss::OtherValue(expr),
        };
        Verdict::WrongValue(WrongValue { miss })
    }
}

/// The first part of `expr` that is zero and is divided by.
fn zero_divisor(expr: &Expr) -> Option<&Expr> {
    match expr {
        Expr::Number(_) => None,
        Expr::Neg(inner) => zero_divisor(inner),
        Expr::Binary(op, left, right) => zero_divisor(left)
            .or_else(|| zero_divisor(right))
            .or_else(|| (*op == Op::Div && right.value() == Some(Value::ZERO)).then_some(right)),
    }
}
