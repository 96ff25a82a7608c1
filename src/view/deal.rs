//! The message that puts a hand on the table.

use super::catalogue::say;
use super::message::{Look, Message, Picture};
use super::modes::{of_contest, of_format};
use super::text::dotted;
use super::voice::{Surface, Voice};
use crate::game::play::Stake;
use crate::game::protocol::{Action, Deal, RoundAction};

pub(super) fn deal(deal: &Deal, voice: &Voice) -> Message {
    let contest = of_contest(&deal.contest);
    let worth = match deal.stake {
        Stake::Points(points) => contest.worth(voice.points(points), voice),
        Stake::Capped => say!(voice, "deal-capped"),
        Stake::Practice => say!(voice, "deal-practice"),
        Stake::OwnHand => say!(voice, "deal-no-points"),
    };
    let clock = say!(voice, "deal-ends", countdown = voice.countdown(deal.seconds_left));
    let headline = dotted([Some(title(deal, voice)), Some(worth), Some(clock)]);
    let text = format!("{headline}\n`{}`\n{}", deal.puzzle.hand, instructions(deal, voice));
    let picture = Some(Picture::of_cards(&deal.puzzle.cards, voice));
    let in_round = |action| Action::InRound(deal.round, action);
    let (aid_label, aid) = contest.aid(voice);
    let mut message = Message { picture, ..Message::text(text) }.button(
        Look::Primary,
        say!(voice, "button-answer"),
        in_round(RoundAction::Form),
    );
    if aid != RoundAction::Hint || deal.format.borrow().allows_hints().is_ok() {
        message = message.button(Look::Plain, aid_label, in_round(aid));
    }
    message.button(Look::Plain, say!(voice, "button-give-up"), in_round(RoundAction::Skip))
}

pub(super) fn retired(deal: &Deal, voice: &Voice) -> String {
    format!("{} · {}\n`{}`", title(deal, voice), say!(voice, "deal-ended"), deal.puzzle.hand)
}

fn title(deal: &Deal, voice: &Voice) -> String {
    dotted([
        Some(say!(voice, "deal-title", target = deal.puzzle.target.get())),
        of_format(&deal.format).place(voice),
        of_contest(&deal.contest).tag(voice),
        deal.level.map(|level| voice.level(Some(level))),
    ])
}

fn instructions(deal: &Deal, voice: &Voice) -> String {
    let (contest, format) = (of_contest(&deal.contest), of_format(&deal.format));
    let (rule, is_typed) = match voice.surroundings.surface {
        Surface::Terminal { .. } => ("deal-rule", true),
        Surface::Discord if !contest.wants_private_answers() => ("deal-rule-typed", true),
        Surface::Discord | Surface::DeafDiscord => ("deal-rule-form", false),
    };
    let mut lines = vec![say!(voice, rule)];
    lines.extend(contest.rules(&deal.puzzle, is_typed, voice));
    lines.extend(format.rule(voice));
    if deal.again {
        let command = voice.command(format.way_out());
        lines.push(format!("-# {}", say!(voice, "deal-still-on", command = command)));
    }
    lines.join("\n")
}
