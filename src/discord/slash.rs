//! `/24` and `/24-admin`. A `/24` command is put into the words of its prefix form and read by the
//! same parser, so the two cannot drift apart.

use std::ops::RangeInclusive;

use serenity::all::CommandOptionType::{
    Boolean, Channel, Integer, String as Text, SubCommand, User,
};
use serenity::all::{
    ChannelType, CommandData, CommandDataOption, CommandDataOptionValue as Value,
    CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use super::ids::mention;
use crate::game::modes::matches;
use crate::game::options::{CARDS, HIGHEST, SECONDS, TARGETS};
use crate::game::{Admin, Board, ChannelId, Command, Mention, Setting};
use crate::solver::Level;

const ADMIN: &str = "24-admin";
const MOST_CHOICES: usize = 25;

pub(super) fn definitions() -> Vec<CreateCommand> {
    let command = |name: &str, about: &str, subcommands| {
        CreateCommand::new(name)
            .description(about)
            .integration_types(vec![InstallationContext::Guild])
            .set_options(subcommands)
    };
    vec![
        command("24", "Play the 24 game", game_subcommands())
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]),
        command(ADMIN, "Set up the 24 game in this server", admin_subcommands())
            .contexts(vec![InteractionContext::Guild])
            .default_member_permissions(Permissions::MANAGE_GUILD),
    ]
}

fn game_subcommands() -> Vec<CreateCommandOption> {
    let target = || number("target", "The number to make (24)", TARGETS);
    let deal = |before: Vec<CreateCommandOption>, flags: &[&str]| {
        let usual = [
            choice("level", "How hard", &Level::ALL.map(Level::word)),
            number("cards", "How many cards (4)", CARDS),
            target(),
            number("time", "Seconds for each hand", SECONDS),
            number("max", "The highest card (13)", HIGHEST),
            option(Boolean, "whole", "Only hands that need no fractions"),
        ];
        let extra = [
            ("bluff", "Some hands have no solution"),
            ("everyone", "All who solve it in time score; answers are private"),
        ];
        let extra = extra.into_iter().filter(|(name, _)| flags.contains(name));
        before
            .into_iter()
            .chain(usual)
            .chain(extra.map(|(name, about)| option(Boolean, name, about)))
            .collect()
    };
    let hand = |about| option(Text, "hand", about).max_length(60);
    let answer = |name| option(Text, name, "Such as 8/(3-8/3)").max_length(500);
    let mut play: Vec<_> = deal(Vec::new(), &["bluff", "everyone"]);
    play.push(hand("Your own cards, such as 3 3 8 8 (no points)"));
    let hands = number("hands", "How many hands (5)", matches::HANDS);
    let opponent = option(User, "opponent", "Whom to challenge").required(true);
    let board = choice("board", "Which ranking (week)", &Board::ALL.map(Board::word));
    vec![
        subcommand("play", "Deal a hand", play),
        subcommand(
            "answer",
            "Answer, with a private verdict",
            vec![answer("expression").required(true)],
        ),
        subcommand("hint", "Get a private hint, for a quarter of the points", vec![]),
        subcommand("skip", "Give up this hand and see the solutions", vec![]),
        subcommand("stop", "End the game in this channel", vec![]),
        subcommand(
            "match",
            "Several hands in a row, with a podium",
            deal(vec![hands], &["bluff", "everyone"]),
        ),
        subcommand("hunt", "Find every solution of one hand", deal(Vec::new(), &[])),
        subcommand(
            "duel",
            "Challenge someone: first to three, rated",
            deal(vec![opponent], &["bluff"]),
        ),
        subcommand("accept", "Accept a challenge", vec![]),
        subcommand(
            "daily",
            "See or answer the hand of the day, in private",
            vec![answer("answer")],
        ),
        subcommand(
            "top",
            "Show a leaderboard",
            vec![board, number("page", "Which page", 1..=100_000)],
        ),
        subcommand(
            "stats",
            "Show a player's results",
            vec![option(User, "player", "Whose (yours)")],
        ),
        subcommand(
            "solve",
            "Show a hand's solutions",
            vec![hand("Such as 3 3 8 8").required(true), target()],
        ),
        subcommand("help", "The rules and the commands", vec![]),
        subcommand("settings", "Show this server's settings", vec![]),
        subcommand("forget", "Erase your data in every server, after a confirmation", vec![]),
    ]
}

fn admin_subcommands() -> Vec<CreateCommandOption> {
    let one = |name, about, value: CreateCommandOption| {
        subcommand(name, about, vec![value.required(true)])
    };
    let player = || option(User, "player", "Who");
    let channel = || {
        let kinds = [ChannelType::Text, ChannelType::News, ChannelType::Forum, ChannelType::Voice];
        option(Channel, "channel", "Its threads follow it").channel_types(kinds.into())
    };
    let levels = [&["mixed"], &Level::ALL.map(Level::word)[..]].concat();
    let manners = ["reply", "reaction", "silence"];
    vec![
        one("prefix", "Change what commands start with", option(Text, "prefix", "Such as !24")),
        one("time", "Set how long a round lasts", number("seconds", "Seconds", SECONDS)),
        one("level", "Set the level of a plain deal", choice("level", "How hard", &levels)),
        one(
            "timezone",
            "Set where days begin",
            option(Text, "zone", "Such as Europe/Paris").set_autocomplete(true),
        ),
        one(
            "wrong-answers",
            "Set how wrong answers are met",
            choice("response", "In chat", &manners),
        ),
        one(
            "solve",
            "Turn the solve command on or off",
            option(Boolean, "enabled", "Whether it works"),
        ),
        one("allow-channel", "Keep the game to the listed channels, and list this one", channel()),
        one("disallow-channel", "Take a channel off the list", channel()),
        subcommand("allow-all-channels", "Allow the game everywhere", vec![]),
        one("block", "Keep a player out of the game", player()),
        one("unblock", "Let a player back in", player()),
        one("remove-scores", "Remove one player's scores", player()),
        subcommand("reset-scores", "Erase all scores, after a confirmation", vec![]),
    ]
}

fn option(kind: CommandOptionType, name: &str, about: &str) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, about)
}

fn subcommand(name: &str, about: &str, options: Vec<CreateCommandOption>) -> CreateCommandOption {
    option(SubCommand, name, about).set_sub_options(options)
}

fn number(name: &str, about: &str, range: RangeInclusive<u32>) -> CreateCommandOption {
    option(Integer, name, about)
        .min_int_value((*range.start()).into())
        .max_int_value((*range.end()).into())
}

fn choice(name: &str, about: &str, words: &[&str]) -> CreateCommandOption {
    words
        .iter()
        .fold(option(Text, name, about), |option, &word| option.add_string_choice(word, word))
}

/// `None` for a command that this release does not know.
pub(super) fn read(data: &CommandData) -> Option<Command> {
    let first = data.options.first()?;
    let Value::SubCommand(options) = &first.value else { return None };
    let mentions: Vec<Mention> = (data.resolved.users.values())
        .map(|user| {
            mention(
                user,
                data.resolved.members.get(&user.id).and_then(|member| member.nick.clone()),
            )
        })
        .collect();
    if data.name == ADMIN {
        return read_admin(&first.name, options.first().map(|option| &option.value), mentions)
            .map(Command::Admin);
    }
    // What has no word of its own, such as a match's length, follows the command's name.
    let mut options: Vec<&CommandDataOption> = options.iter().collect();
    options.sort_by_key(|option| {
        (option.name == "hand", !["hands", "opponent"].contains(&option.name.as_str()))
    });
    let words = options.into_iter().map(|option| match (option.name.as_str(), &option.value) {
        ("hands" | "page", Value::Integer(number)) => number.to_string(),
        (name, Value::Integer(number)) => format!("{name} {number}"),
        (name, Value::Boolean(true)) => name.to_owned(),
        (_, Value::String(text)) => text.clone(),
        (_, Value::User(id)) => format!("<@{id}>"),
        _ => String::new(),
    });
    let line = std::iter::once(first.name.clone()).chain(words).collect::<Vec<_>>().join(" ");
    Some(Command::parse(&line, &mentions))
}

fn read_admin(name: &str, value: Option<&Value>, mut mentions: Vec<Mention>) -> Option<Admin> {
    let text = || Some(value?.as_str()?.to_owned());
    let channel = || Some(ChannelId(value?.as_channel_id()?.get()));
    let person = mentions.pop().map(|mention| mention.person);
    Some(Admin::Set(match name {
        "prefix" => Setting::Prefix(text()?),
        "time" => Setting::Seconds(value?.as_i64()?.to_string()),
        "level" => Setting::Level(text()?),
        "timezone" => Setting::TimeZone(text()?),
        "wrong-answers" => Setting::WrongAnswers(text()?),
        "solve" => Setting::Solve(value?.as_bool()?),
        "allow-channel" => Setting::AllowChannel(channel()?),
        "disallow-channel" => Setting::DisallowChannel(channel()?),
        "allow-all-channels" => Setting::AllowAllChannels,
        "block" => Setting::Block(person?.id),
        "unblock" => Setting::Unblock(person?.id),
        "remove-scores" => return Some(Admin::RemoveScores(person?)),
        "reset-scores" => return Some(Admin::ResetScores { confirmed: false }),
        _ => return None,
    }))
}

/// Time zones that contain what has been typed, those whose city starts with it first.
pub(super) fn time_zones(typed: &str) -> Vec<String> {
    let typed = typed.trim().to_lowercase().replace(' ', "_");
    let mut names: Vec<String> = (jiff::tz::db().available().map(|name| name.to_string()))
        .filter(|name| name.to_lowercase().contains(&typed))
        .collect();
    names.sort_by_cached_key(|name| {
        let city = name.rsplit('/').next().unwrap_or(name).to_lowercase();
        (!city.starts_with(&typed), name.clone())
    });
    names.truncate(MOST_CHOICES);
    names
}
