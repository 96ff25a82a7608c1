//! What the binary, the benchmarks and the fuzzers need. None of it is a stable interface.

pub use crate::puzzle::cards::{Card, Suit};
pub use crate::solver::difficulty::{features, maze, model};
#[cfg(feature = "bot")]
pub use crate::{
    cli::main,
    game::basics::{HandKey, Options},
    game::play::dealer,
    game::protocol::command::after_prefix,
    game::{Change, Command, Scope, UserId, saved::PlayerRow, scores::Board},
    store::{Location, Shards, Store},
    view::picture,
};

/// A judge that works the costliest way: on the text of a form, after a player's earlier `steps`.
#[cfg(feature = "bot")]
pub fn judge_after(hand: crate::Hand, steps: &[String]) -> impl Fn(&str) + use<> {
    use crate::evaluator::{Source, Working, judge_in_round};

    let judge = move |text: &str, working: &mut Working| {
        judge_in_round(&hand, crate::Target::default(), text, Source::AnswerForm, working)
    };
    let mut working = Working::default();
    for step in steps {
        judge(step, &mut working);
    }
    move |text| _ = std::hint::black_box(judge(text, &mut working.clone()))
}
