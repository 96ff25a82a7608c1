//! `make24 check`: the verdict on one answer, or on each line of standard input.

use std::io::{self, Write};

use anyhow::Context;
use serde::Serialize;

use super::{Exit, lines};
use crate::evaluator::{Verdict, judge};
use crate::{Hand, Target};

#[derive(clap::Args)]
pub(super) struct CheckArgs {
    /// The cards, as "3 3 8 8". With none, reads HAND<tab>MESSAGE lines from standard input, where
    /// \n in a message is a line break
    #[arg(requires = "message")]
    hand: Option<String>,
    /// What a player typed, as "8/(3-8/3)"
    #[arg(allow_hyphen_values = true)]
    message: Option<String>,
    /// The number to make, from 0 to 1000000
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    target: Target,
    /// Print one JSON object for each answer
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct VerdictJson {
    verdict: &'static str,
    message: String,
}

pub(super) fn run(args: &CheckArgs) -> anyhow::Result<Exit> {
    let check =
        |hand: &str, message: &str| anyhow::Ok(judge(&hand.parse::<Hand>()?, args.target, message));
    let Some((hand, message)) = args.hand.as_ref().zip(args.message.as_ref()) else {
        return lines::answer_each(|line| {
            let (hand, message) =
                line.split_once('\t').context("put a tab between the hand and the message")?;
            line_for(&check(hand, &message.replace("\\n", "\n"))?, args.json)
        });
    };
    let verdict = check(hand, message)?;
    writeln!(io::stdout(), "{}", line_for(&verdict, args.json)?)?;
    Ok(if matches!(verdict, Verdict::Correct(_)) { Exit::Success } else { Exit::No })
}

fn line_for(verdict: &Verdict, json: bool) -> anyhow::Result<String> {
    if json {
        return Ok(serde_json::to_string(&VerdictJson {
            verdict: verdict.name(),
            message: verdict.to_string(),
        })?);
    }
    Ok(format!("{}: {verdict}", verdict.name()))
}
