//! The message that puts a hand on the table.

use super::text::{count, dotted, name};
use super::{Action, Look, Message, Picture, Surface, Voice};
use crate::game::modes::bluff;
use crate::game::{Deal, Duel, Series, Style, points};

pub(super) fn deal(deal: &Deal, voice: &Voice) -> Message {
    let Deal { round, puzzle, options, .. } = deal;
    let worth = match options.style {
        _ if !options.is_scored() => "no points".into(),
        Style::Hunt => format!("{} each", count(points::base(puzzle, options), "point")),
        _ => count(points::base(puzzle, options), "point"),
    };
    let clock = format!("ends {}", voice.countdown(deal.seconds_left));
    let headline = dotted([Some(title(deal)), Some(worth), Some(clock)]);
    let text = format!("{headline}\n`{}`\n{}", puzzle.hand, instructions(deal, voice));
    let picture = Some(Picture::Hand(puzzle.cards.clone()));
    let message = Message { picture, ..Message::text(text) }.button(
        Look::Primary,
        "Answer",
        Action::OpenForm(*round),
    );
    let message = if options.bluff {
        message.button(Look::Plain, "No solution", Action::InRound(*round, bluff::CALL))
    } else {
        message.button(Look::Plain, "Hint", Action::InRound(*round, "hint"))
    };
    message.button(Look::Plain, "Give up", Action::InRound(*round, "skip"))
}

/// What stays of a deal when its round is over.
pub fn retired(deal: &Deal) -> String {
    format!("{} · ended\n`{}`", title(deal), deal.puzzle.hand)
}

fn title(Deal { puzzle, options, series, .. }: &Deal) -> String {
    let place = series.as_ref().map(|series| match series {
        Series::Match(state) => format!("hand {} of {}", state.progress.played + 1, state.hands),
        Series::Duel(duel) => format!("duel, hand {}", duel.progress.played + 1),
    });
    dotted([
        Some(format!("**Make {}**", puzzle.target)),
        place,
        (options.style == Style::Hunt).then(|| "hunt".into()),
        (options.style == Style::Everyone).then(|| "everyone".into()),
        options.bluff.then(|| "bluff".into()),
        points::shown_level(puzzle, options).map(|level| level.to_string()),
    ])
}

fn instructions(deal: &Deal, voice: &Voice) -> String {
    let Deal { puzzle, options, .. } = deal;
    let (how, types_answers) = match voice.setting.surface {
        Surface::Terminal => ("", true),
        Surface::Discord if options.style != Style::Everyone => (" Type your answer here.", true),
        _ => (" Press **Answer** or use `/24 answer`.", false),
    };
    let solutions = count(puzzle.count, "solution");
    let twist = match options.style {
        Style::Race => None,
        Style::Everyone => {
            Some("All who solve it in time score, so keep your answer secret.".into())
        }
        Style::Hunt if deal.found > 0 => {
            Some(format!("{} of {solutions} left to find.", puzzle.count - deal.found))
        }
        Style::Hunt => Some(format!("{solutions} to find. Each new one scores.")),
    };
    let mut lines = vec![format!("Use each card once with + − × ÷ and brackets.{how}")];
    lines.extend(twist);
    if options.bluff {
        let call = if types_answers { "say `no solution`" } else { "press **No solution**" };
        lines.push(format!("If it can't be done, {call}. A false call puts you out."));
    }
    if let Some(Series::Duel(Duel { players: [one, other], .. })) = &deal.series {
        lines.push(format!("Only {} and {} may answer.", name(&one.name), name(&other.name)));
    }
    if deal.again {
        let end = voice.command(if deal.series.is_some() { "stop" } else { "skip" });
        lines.push(format!("-# This game is still on. {end} makes way for another."));
    }
    lines.join("\n")
}
