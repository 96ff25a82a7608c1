//! A server that runs itself: the schedule, events and their troubles.

use super::heard::Heard;
use super::{Harness, channel};
use crate::game::features::ServerUpdate;
use crate::game::features::calendar::Trouble;
use crate::game::protocol::command::table::ADMIN_COMMANDS;
use crate::game::protocol::command::{Argument, Arguments, Takes};
use crate::game::settings::SettingChange;
use crate::game::{ChannelId, Command, Input, RoleId, Via};

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;

impl Harness {
    /// A command of `/24-admin`. A channel that it needs is the present one.
    pub fn admin_command(&self, name: &str, options: &[(&str, &str)]) -> Command {
        let command = ADMIN_COMMANDS.iter().find(|command| command.name == name).unwrap();
        let mut given = Arguments::default();
        for parameter in command.parameters {
            let text = options.iter().find(|(name, _)| *name == parameter.name).map(|it| it.1);
            let value = match (&parameter.takes, text) {
                (Takes::ChatChannel, _) => Argument::Channel(self.place.channel),
                (_, None) => continue,
                (Takes::Role, Some(id)) => Argument::Role(RoleId(id.parse().unwrap())),
                (Takes::Number(_), Some(number)) => parameter.number(number.parse().ok()).unwrap(),
                (_, Some(text)) => parameter.text(text).unwrap(),
            };
            given.set(parameter.name, value);
        }
        command.command(given).unwrap_or_else(Command::Invalid)
    }

    pub fn set_up(&mut self, name: &str, options: &[(&str, &str)]) -> Heard {
        self.request("mod", Via::Slash, self.admin_command(name, options), None)
    }

    fn add_event(&mut self, day: &str, time: &str, game: &str) -> Heard {
        self.set_up("event", &[("day", day), ("time", time), ("game", game)])
    }

    fn hear_of(&mut self, news: ServerUpdate) -> Heard {
        self.feed(Input::ServerUpdate(self.place.scope, Box::new(news)))
    }
}

/// It is Wednesday noon, and the post comes at nine.
fn scheduled() -> Harness {
    let mut h = Harness::new();
    h.set_up("schedule", &[("time", "9am")]).whispers("every day at 09:00 in <#10>");
    h
}

#[test]
fn one_command_brings_a_post_each_day_with_the_hand_of_the_day_before() {
    let mut h = Harness::new();
    let options = [("time", "9am"), ("zone", "tokyo")];
    // Midnight UTC.
    h.set_up("schedule", &options).says("Asia/Tokyo").says("next: <t:1773273600:f>");
    h.set_up("ping-role", &[("role", "7")]).says("Posts mention: <@&7>");
    h.wait(12 * HOUR - 1).is_silent();
    h.wait(1).says("<@&7>").says("Daily hand · 12 March").omits("The hand of");
    h.press("ann", "Play the daily");
    h.wait(20);
    let solution =
        h.database.scores(h.place.scope).unwrap().daily().unwrap().puzzle.easiest()[0].to_string();
    h.slash("ann", &format!("daily {solution}")).whispers("You solved").says("(edited) <@&7>");
    let next = h.wait(DAY);
    next.says("The hand of 12 March").says(&solution).says("Fastest of 1: ann, in 20.0 s");
    assert_eq!(next.posts.len(), 1);
    h.set_up("schedule-off", &[]).omits("Daily post");
    h.wait(2 * DAY).is_silent();
}

#[test]
fn the_scheduled_post_replaces_the_standings_of_early_players() {
    let mut h = scheduled();
    h.wait(20 * HOUR);
    h.say("ann", "!24 daily").says("Nobody has solved it yet");
    h.wait(HOUR).says("Daily hand · 12 March").says("(deleted)");
}

#[test]
fn a_post_that_fell_due_in_downtime_is_made_only_on_its_day() {
    let mut h = scheduled();
    h.restart_after(30 * HOUR);
    h.wait(5).says("12 March");
    h.restart_after(1);
    h.wait(5).is_silent();
    h.restart_after(36 * HOUR);
    h.wait(HOUR).is_silent();
    h.wait(2 * HOUR).says("Daily hand · 14 March").omits("Daily hand · 13 March");
}

#[test]
fn a_new_time_gives_no_second_post_on_the_same_day() {
    let mut h = scheduled();
    h.wait(22 * HOUR).says("12 March");
    h.set_up("schedule", &[("time", "11:00")]);
    h.wait(24 * HOUR).is_silent();
    h.wait(HOUR).says("13 March");
}

#[test]
fn the_posts_rest_after_seven_quiet_days_until_someone_plays() {
    let mut h = scheduled();
    assert_eq!(h.wait(30 * DAY).posts.len(), 7);
    assert_eq!(h.game.next_deadline(), None);
    h.slash("mod", "settings").says("the posts rest").omits("next:");
    h.win("ann", 5);
    h.wait(20 * HOUR).is_silent();
    h.wait(HOUR).says("Daily hand");
}

#[test]
fn the_post_follows_a_wall_clock_that_is_set() {
    let mut h = scheduled();
    h.clock_error = jiff::SignedDuration::from_hours(20);
    h.game.sweep(h.clocks());
    h.wait(HOUR - 1).is_silent();
    h.wait(1).says("12 March");
    h.clock_error = jiff::SignedDuration::ZERO;
    h.game.sweep(h.clocks());
    h.wait(43 * HOUR).is_silent();
    h.wait(HOUR).says("13 March");
}

#[test]
fn a_post_waits_for_a_database_that_is_away() {
    let mut h = scheduled();
    h.restart_after(0);
    h.database.is_down = true;
    h.wait(21 * HOUR + 60).is_silent();
    h.database.is_down = false;
    let mut heard = h.feed(Input::Loaded(h.place.scope, h.database.scores(h.place.scope)));
    heard.add(h.wait(15));
    assert_eq!(heard.says("12 March").posts.len(), 1);
}

#[test]
fn servers_that_chose_the_same_minute_take_turns_and_then_leave_memory() {
    let mut h = Harness::new();
    for server in 1..=100 {
        h.place = channel(server, server);
        h.set_up("schedule", &[("time", "09:00")]);
    }
    h.restart_after(0);
    assert_eq!(h.game.servers_in_memory(), 0);
    h.is_lagging = true;
    h.wait(21 * HOUR);
    assert_eq!((h.game.servers_in_memory(), h.backlog.len()), (12, 12));
    assert_eq!(h.catch_up().posts.len(), 100);
    h.game.sweep(h.clocks());
    assert_eq!(h.game.servers_in_memory(), 0);
}

#[test]
fn an_event_gives_notice_and_starts_its_game_once() {
    let mut h = Harness::new();
    h.add_event("thursday", "8pm", "!24 match 10 teams hard")
        .says("Event 1: `match 10 teams` `hard`, Thursdays at 20:00");
    h.wait(32 * HOUR - 601).is_silent();
    h.wait(1).says("Get ready: `match 10 teams` `hard` starts here");
    h.restart_after(1);
    h.wait(598).is_silent();
    h.wait(1).says("**Teams** · 10 hands");
    h.press("ann", "Red");
    h.press("bob", "Blue");
    h.wait(60).says("hand 1 of 10");
    h.slash("mod", "stop");
    h.restart_after(1);
    h.wait(7 * DAY - HOUR).is_silent();
    h.wait(HOUR).says("Get ready").says("**Teams**");
}

#[test]
fn an_event_waits_for_its_channel_but_not_for_ever() {
    let mut h = Harness::new();
    h.add_event("every day", "12:01", "knockout");
    h.say("ann", "!24 time 90");
    h.wait(89).omits("**Knockout**");
    h.wait(5).says("Time's up").says("**Knockout**");
    h.wait(DAY - 120);
    h.say("ann", "!24 train");
    for _ in 0..4 {
        h.wait(500).omits("**Knockout**");
        h.say("ann", "!24 skip");
    }
    h.slash("mod", "settings").says("another game kept the channel busy");
}

#[test]
fn events_are_limited_numbered_and_only_of_games_that_need_no_starter() {
    let mut h = Harness::new();
    for game in ["sprint", "duel", "3 3 8 8", "match 3 3 8 8; 1 5 5 5", "help"] {
        h.wait(2);
        h.add_event("monday", "9", game).whispers("An event is a game for a crowd");
    }
    h.wait(2);
    h.add_event("monday", "9", "knokout").whispers("Did you mean `knockout`");
    h.wait(2);
    h.add_event("monday", "25:00", "hunt").whispers("A time looks like");
    for hour in ["1", "2", "3", "4", "5"] {
        h.add_event("monday", hour, "hunt");
    }
    h.add_event("monday", "6", "hunt").whispers("can have 5 events");
    h.add_event("monday", "5", "bluff").says("Event 5: `play` `bluff`");
    h.set_up("event-off", &[("number", "1")]).says("Event 1: `play` `hunt`").omits("01:00");
    h.set_up("event-off", &[("number", "5")]).whispers("No event has that number");
}

#[test]
fn what_will_not_work_is_refused_when_it_is_chosen() {
    let mut h = Harness::new();
    let schedule = h.admin_command("schedule", &[("time", "9")]);
    h.request("ann", Via::Slash, schedule, None).whispers("Manage Server");
    h.set_up("schedule", &[("time", "9"), ("zone", "Mars")]).whispers("a time zone is");
    h.guild.trouble = Some(Trouble::CannotPost);
    h.set_up("schedule", &[("time", "9")]).whispers("I can't post in that channel");
    h.guild.trouble = None;
    h.set(SettingChange::AllowChannel(ChannelId(11)));
    h.set_up("schedule", &[("time", "9")]).whispers("not allowed in that channel");
    assert_eq!(h.game.next_deadline(), None);
}

#[test]
fn a_later_failure_shows_in_the_settings_until_a_post_arrives() {
    let mut h = scheduled();
    h.is_lagging = true;
    h.wait(21 * HOUR);
    let Some(Input::Posted { place, ticket, .. }) = h.backlog.pop_front() else { panic!() };
    h.is_lagging = false;
    h.feed(Input::Posted { place, ticket, message: None });
    h.slash("mod", "settings").says("⚠️ I can't post");
    h.wait(DAY).says("13 March");
    h.slash("mod", "settings").omits("⚠️");
}

#[test]
fn a_deleted_channel_or_role_ends_what_needs_it() {
    let mut h = scheduled();
    h.add_event("every day", "10", "knockout");
    h.set_up("ping-role", &[("role", "7")]);
    h.hear_of(ServerUpdate::RoleDeleted(RoleId(7)));
    h.hear_of(ServerUpdate::ChannelDeleted(ChannelId(11)));
    h.wait(DAY).says("Daily hand").says("**Knockout**").omits("<@&7>");
    h.hear_of(ServerUpdate::ChannelDeleted(h.place.channel));
    h.wait(DAY).is_silent();
    h.slash("mod", "settings").says("no longer exists").omits("Daily post").omits("Event 1");
}

#[test]
fn a_server_that_removed_the_bot_gets_nothing_until_it_returns() {
    let mut h = scheduled();
    h.feed(Input::Removed(h.place.scope));
    h.wait(DAY).is_silent();
    h.feed(Input::Joined(h.place.scope));
    h.wait(5).says("12 March");
}
