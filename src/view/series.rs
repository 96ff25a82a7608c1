//! Matches and duels.

use super::text::{bold_name, count, dotted, list, medal, name};
use super::{Action, Look, Message, Tone, Voice};
use crate::game::modes::duel::WINS_NEEDED;
use crate::game::{Board, Duel, DuelResult, Match, Options, Person, RatingChange, RoundId, Series};

/// The line under each hand's result.
pub(super) fn standing(series: &Series) -> String {
    match series {
        Series::Duel(duel) => duel_score(duel),
        Series::Match(state) => {
            let so_far = format!("**After {} of {}:**", state.progress.played, state.hands);
            let leaders = state.standings.iter().take(3);
            match dotted(leaders.map(|(who, points)| Some(format!("{} {points}", name(&who.name)))))
            {
                leaders if leaders.is_empty() => format!("{so_far} no points yet"),
                leaders => format!("{so_far} {leaders}"),
            }
        }
    }
}

pub(super) fn podium(state: &Match, options: &Options) -> Message {
    let standings = &state.standings;
    let rows = standings.iter().map(|(who, points)| {
        let rank = 1 + standings.partition_point(|(_, better)| better > points);
        format!("{} {} · {}", medal(rank), bold_name(&who.name), count(*points, "point"))
    });
    let mut lines = list(rows, 10, standings.len());
    if lines.is_empty() {
        lines.push("Nobody scored.".into());
    }
    let played = format!("{} of {}", state.progress.played, count(state.hands, "hand"));
    let deserted = state.progress.is_deserted() && state.progress.played < state.hands;
    let footer = dotted([Some(played), deserted.then(|| "nobody tried the last two".into())]);
    let again = Action::Command(format!("match {} {options}", state.hands));
    Message::panel(if standings.is_empty() { Tone::Miss } else { Tone::Win }, "Match over", &lines)
        .footer(Some(footer))
        .button(Look::Primary, "Play again", again)
        .leaderboard_button(Board::Week)
}

pub(super) fn challenge(
    round: RoundId,
    [challenger, opponent]: &[Person; 2],
    seconds: u32,
    again: bool,
    voice: &Voice,
) -> Message {
    let (called, accept) = if voice.is_terminal() {
        (bold_name(&opponent.name), format!("To accept, type **@{} accept**", name(&opponent.name)))
    } else {
        (
            format!("<@{}>", opponent.id),
            format!("Press **Accept** or use {}", voice.command("accept")),
        )
    };
    let text = format!(
        "⚔️ {} challenges {called}: first to {WINS_NEEDED} hands, rated.\n{accept}. The challenge ends {}.",
        bold_name(&challenger.name),
        voice.countdown(seconds),
    );
    Message { ping: (!again).then_some(opponent.id), ..Message::text(text) }
        .button(Look::Primary, "Accept", Action::InRound(round, "accept"))
        .button(Look::Plain, "Decline", Action::InRound(round, "stop"))
}

fn duel_score(Duel { players, wins, .. }: &Duel) -> String {
    format!("{} **{}–{}** {}", name(&players[0].name), wins[0], wins[1], name(&players[1].name))
}

pub(super) fn duel_over(result: &DuelResult, options: &Options) -> Message {
    let Duel { players, .. } = &result.duel;
    let mut lines = vec![duel_score(&result.duel)];
    if let Some(side) = result.winner {
        let [winner, loser] = [side, 1 - side].map(|side| &players[side].name);
        let how = if result.forfeited { " by forfeit" } else { "" };
        lines.insert(0, format!("🏆 {} wins{how}!", bold_name(winner)));
        if let Some([up, down]) = result.ratings {
            lines.push(format!("Rating: {} · {}", rated(winner, up), rated(loser, down)));
        }
    } else {
        lines.push("It ends without a winner, and is not rated.".into());
    }
    let rematch = Action::Rematch([players[0].id, players[1].id], *options);
    Message::panel(
        if result.winner.is_some() { Tone::Win } else { Tone::Miss },
        "Duel over",
        &lines,
    )
    .button(Look::Primary, "Rematch", rematch)
    .leaderboard_button(Board::Rating)
}

fn rated(player: &str, RatingChange { before, after }: RatingChange) -> String {
    let change = format!("{:+}", after.round() - before.round()).replace('-', "−");
    format!("{} {} ({change})", name(player), after.round())
}
