//! Short answers: refusals, confirmations and tips.

use super::text::{bold_name, duration, name};
use super::{Action, Look, Message, Setting, Voice, help, render, results};
use crate::game::modes::hunt;
use crate::game::{CommandError, Conflict, Event, Form, Motion, Notice, Post};
use crate::{Hand, HandError};

pub(super) fn notice(notice: &Notice, voice: &Voice) -> Message {
    let message = Message::text(words(notice, voice));
    match notice {
        Notice::ConfirmForget => {
            message.button(Look::Danger, "Erase my data", Action::Command("forget confirm".into()))
        }
        Notice::ConfirmReset => {
            message.button(Look::Danger, "Reset all scores", Action::ResetScores)
        }
        _ => message,
    }
}

fn words(notice: &Notice, voice: &Voice) -> String {
    let say = |words| voice.command(words);
    match notice {
        Notice::BadCommand(error) => bad_command(error, voice),
        Notice::NoRound => format!("No hand is in play here. {} deals one.", say("play")),
        Notice::RoundOver => "That round is over.".into(),
        Notice::HandComing => "The next hand is on its way.".into(),
        Notice::JustDealt => "A hand has just been dealt here.".into(),
        Notice::NoSuchHand => "I found no such hand. Try another target, or fewer options.".into(),
        Notice::Unsolvable(puzzle) => results::solutions(puzzle, 0).concat(),
        Notice::TooManyToHunt => {
            format!("That hand has more than {} solutions, too many for a hunt.", hunt::SOLUTIONS.end())
        }
        Notice::CardsInPlay => "Those cards are in play here. Ask again when they are done.".into(),
        Notice::SolveOff => "This server has turned `solve` off.".into(),
        Notice::NotAnAnswer => "I see no arithmetic there. An answer looks like `(1+2+3)*4`.".into(),
        Notice::Right { millis } => format!("✅ Right, in {}.", duration(*millis)),
        Notice::AlreadyRight => "✅ Right, and you have already solved this hand.".into(),
        Notice::AnswerPrivately => {
            "Noted, but keep it secret: **Answer** or `/24 answer` tells you in private if it is right.".into()
        }
        Notice::AlreadyFound { by, answer } => {
            format!("{} already found `{answer}`, and a rearrangement doesn't count.", name(&by.name))
        }
        Notice::OnlySignsDiffer => "Right, but a leading minus makes no new solution.".into(),
        Notice::FalseCall(who) => format!("False call: {} is out of this hand.", name(&who.name)),
        Notice::ShutOut => "Your false call put you out of this hand.".into(),
        Notice::NotABluff => format!("This hand has a solution. {} shows it.", say("skip")),
        Notice::NoHintsInBluff => "No hints here: one would tell whether the hand has a solution.".into(),
        Notice::NeedsSecond { motion, by, in_duel } => {
            let (wish, word) = match motion {
                Motion::Hint => ("a hint for all", "hint"),
                Motion::Skip => ("to give up this hand", "skip"),
                Motion::Stop => ("to stop", "stop"),
            };
            let who = if *in_duel { "The other duellist" } else { "One more player" };
            format!("{} wants {wish}. {who} must agree with {}.", bold_name(&by.name), say(word))
        }
        Notice::DuelistsOnly => "Only the two in this duel can do that.".into(),
        Notice::DuelSelf => "You can't duel yourself.".into(),
        Notice::DuelBot => "Bots don't duel.".into(),
        Notice::DuelInDm => "A duel needs a server that you are both in.".into(),
        Notice::NoChallenge => "Nobody has challenged you here.".into(),
        Notice::ChallengeLapsed => "The challenge was not accepted in time.".into(),
        Notice::ChallengeCalledOff => "The duel is off.".into(),
        Notice::NoStats(who) => format!("{} has no results here yet.", bold_name(&who.name)),
        Notice::ScoresUnavailable => {
            "I can't reach the scores just now. You can still play, and your points will count.".into()
        }
        Notice::ConfirmForget => format!(
            "This erases your scores, times, ratings and streaks in every server, for good. To go \
             ahead: {}",
            say("forget confirm")
        ),
        Notice::Forgotten => "Done. Your name and results are erased in every server.".into(),
        Notice::NeedsManageServer => "That needs the Manage Server permission.".into(),
        Notice::BadSetting(error) => format!("Not changed: {error}."),
        Notice::ConfirmReset => {
            "This erases every player's scores, ratings and streaks in this server, for good.".into()
        }
        Notice::ScoresReset => "All scores in this server are reset.".into(),
        Notice::ScoresRemoved(who) => format!("The scores of {} are removed.", bold_name(&who.name)),
        Notice::Blocked => "A moderator has blocked you from the game in this server.".into(),
        Notice::WrongChannel(channels) => format!("Here the game is played in {}.", help::channel_links(channels)),
        Notice::SlowDown => "A little slower, please: try again in two seconds.".into(),
        Notice::Busy => "I'm too busy for that just now. Please try again in a moment.".into(),
    }
}

fn bad_command(error: &CommandError, voice: &Voice) -> String {
    match error {
        CommandError::UnknownWord { suggestion: Some(word) } => format!("Did you mean `{word}`?"),
        CommandError::UnknownWord { suggestion: None } => {
            format!("I don't know that word. {} lists the commands.", voice.command("help"))
        }
        CommandError::NeedsNumber { word, range } => {
            format!("`{word}` takes a whole number from {} to {}.", range.start(), range.end())
        }
        CommandError::NeedsMention { word } => {
            format!("Mention the player, as in {}.", voice.command(&format!("{word} @someone")))
        }
        // The error's own message would quote the player.
        CommandError::BadHand(HandError::NotACard(_)) => {
            "Cards are whole numbers or A, T, J, Q and K, as in `3 3 8 8`.".into()
        }
        CommandError::BadHand(HandError::Size(_)) => {
            format!("A hand has {} to {} cards, as in `3 3 8 8`.", Hand::MIN_CARDS, Hand::MAX_CARDS)
        }
        CommandError::BadHand(HandError::TooLarge) => {
            format!("A card is at most {}. Put spaces between them: `3 3 8 8`.", Hand::MAX_VALUE)
        }
        CommandError::Conflict(Conflict(one, other)) => {
            format!("I can't combine {one} with {other}.")
        }
        CommandError::TooLong { limit } => format!("A command has at most {limit} characters."),
    }
}

/// A form covers the cards on a phone, so its title repeats them. It has room for 45 characters.
pub fn form_title(form: &Form) -> String {
    let (Form::Round(_, puzzle) | Form::Daily(_, puzzle)) = form;
    format!("Make {}: {}", puzzle.target, puzzle.hand)
}

/// Several remarks as one message, each with the name that its reply would have shown.
pub fn merged_remarks(remarks: &[Post], setting: &Setting) -> Message {
    let mut lines: Vec<String> = Vec::new();
    for post in remarks {
        let text = render(post, setting).text;
        let line = match &post.event {
            Event::Wrong { who, .. } => format!("{}: {text}", name(&who.name)),
            _ => text,
        };
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    let total = lines.len();
    Message::text(super::text::list(lines, usize::MAX, total).join("\n"))
}
