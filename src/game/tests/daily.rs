//! `daily`.

use super::Harness;
use super::calendar::march;
use super::facts::rows;
use super::heard::{Heard, is_private};
use super::pattern::{event, find};
use super::press::Press;
use crate::evaluator::Verdict;
use crate::game::features::FeatureCommand;
use crate::game::features::daily::{DailyCommand, DailyEvent, Standings};
use crate::game::settings::SettingChange;
use crate::game::{Command, Input, Notice, Sent, Snowflake, Via};

impl Heard {
    #[track_caller]
    pub fn standings(&self) -> &Standings {
        find!(self, DailyEvent::Standings(standings) => standings)
    }

    #[track_caller]
    fn streak(&self) -> u32 {
        find!(self, DailyEvent::Solved { streak, .. } => *streak)
    }
}

fn play_at(h: &mut Harness, name: &str, time: &str) -> Heard {
    h.jump_to(time);
    h.slash(name, "daily").says(event!(DailyEvent::Cards { running_millis: 0, .. }));
    h.wait(10);
    h.slash(name, &format!("daily {}", h.daily_solution()))
}

#[test]
fn the_channel_sees_a_button_and_a_result_but_never_the_cards() {
    let mut h = Harness::new();
    let invitation = h.say("ann", "!24 daily");
    let hand = h.database.scores(h.place.scope).unwrap().daily().unwrap().puzzle.hand;
    assert!(invitation.standings().recap.is_none() && invitation.posts.len() == 1);
    h.press("ann", Press::Daily)
        .whispers(event!(DailyEvent::Cards { puzzle, .. } if puzzle.hand == hand));
    h.say("bob", &format!("!24 solve {hand}")).says(event!(Notice::CardsInPlay));
    h.wait(30);
    h.press("ann", Press::Daily).whispers(event!(DailyEvent::Cards { running_millis: 30_000, .. }));
    h.slash("ann", "answer 1+1")
        .whispers(event!(Notice::Wrong { verdict: Verdict::WrongCards(_), .. }));
    let solved = h.slash("ann", &format!("answer {}", h.daily_solution()));
    let (play, rank) =
        find!(solved.in_private(), DailyEvent::Solved { play, rank, .. } => (play, *rank));
    assert_eq!((play.wrong, play.millis, rank), (1, Some(30_000), 1));
    assert_eq!(rows(&solved.edited().standings().leaders), [(1, "ann", 30_000)]);
    assert_eq!(h.points("ann"), 0);
}

#[test]
fn a_hundred_solvers_make_one_message_even_across_a_restart() {
    let mut h = Harness::new();
    let mut heard = Heard::default();
    for number in 0..100 {
        if number == 50 {
            h.restart_after(1);
        }
        let name = format!("p{number}");
        heard.add(h.slash(&name, "daily"));
        h.wait(200 - number);
        heard.add(h.slash(&name, &format!("daily {}", h.daily_solution())));
    }
    assert_eq!(heard.posts.iter().filter(|post| !is_private(post)).count(), 1);
    let edited = heard.edited();
    let standings = edited.standings();
    assert_eq!((standings.solvers, rows(&standings.leaders)[0]), (100, (1, "p99", 101_000)));
    h.say("bob", "!24 daily").offers(Press::Daily).omits(event!(DailyEvent::Standings(_)));
}

#[test]
fn whoever_finishes_while_the_standings_are_on_their_way_is_added() {
    let mut h = Harness::new();
    h.slash("ann", "daily");
    h.slash("bob", "daily");
    h.is_lagging = true;
    for name in ["ann", "bob"] {
        h.slash(name, &format!("daily {}", h.daily_solution()))
            .omits(event!(DailyEvent::Standings(shown) if shown.solvers == 2));
    }
    let heard = h.catch_up();
    assert_eq!((heard.edited().standings().solvers, heard.posts.len()), (2, 0));
}

#[test]
fn the_clock_starts_only_once_the_cards_were_shown() {
    let mut h = Harness::new();
    h.say("ann", "!24 daily");
    h.is_lagging = true;
    h.slash("ann", "daily");
    let Some(Input::Posted { place, id, .. }) = h.backlog.pop_front() else { panic!() };
    h.feed(Input::Posted { place, id, outcome: Sent::Refused });
    assert_eq!(h.player("ann").unwrap().daily, None);

    h.wait(100);
    h.slash("ann", "daily");
    let Some(Input::Posted { place, id, .. }) = h.backlog.pop_front() else { panic!() };
    h.wait(20);
    h.feed(Input::Posted { place, id, outcome: Sent::As(Snowflake::at(h.now)) });
    h.wait(7);
    h.slash("ann", &format!("daily {}", h.daily_solution()));
    assert_eq!(h.player("ann").unwrap().daily.unwrap().millis, Some(7000));
}

#[test]
fn an_answer_needs_a_reveal_on_the_same_day() {
    let mut h = Harness::new();
    h.slash("ann", "daily");
    let solution = h.daily_solution();
    h.slash("bob", &format!("daily {solution}")).whispers(event!(DailyEvent::NotOpen));
    h.jump_to("2026-03-12T00:00Z");
    let late = DailyCommand::Answer(Some("2026-03-11".parse().unwrap()), solution);
    let heard = h.request("ann", Via::Button, Command::Feature(FeatureCommand::Daily(late)), None);
    heard.says(event!(DailyEvent::NotOpen)).omits(event!(DailyEvent::Solved { .. }));
    assert_eq!(heard.standings().recap.as_ref().unwrap().day, march(11));
}

#[test]
fn a_streak_counts_calendar_days_in_the_servers_zone() {
    let cases = [
        ("UTC", "2026-03-11T13:00Z", "2026-03-12T08:00Z", true),
        ("UTC", "2026-03-11T00:01Z", "2026-03-12T23:58Z", true),
        ("UTC", "2026-03-11T23:58Z", "2026-03-13T00:01Z", false),
        ("Europe/Paris", "2026-03-28T23:50+01", "2026-03-29T23:50+02", true),
        ("Europe/Paris", "2026-03-28T23:50+01", "2026-03-30T00:10+02", false),
        ("Europe/Paris", "2026-10-24T00:10+02", "2026-10-25T23:50+01", true),
        ("Asia/Tokyo", "2026-12-31T23:50+09", "2027-01-01T00:10+09", true),
    ];
    for (zone, first, second, is_kept) in cases {
        let mut h = Harness::new();
        h.set(SettingChange::TimeZone(zone.into()));
        play_at(&mut h, "ann", first);
        let heard = play_at(&mut h, "ann", second);
        assert_eq!(heard.streak(), if is_kept { 2 } else { 1 }, "{second}");
    }
}

#[test]
fn the_first_play_of_a_day_brings_the_recap_and_anyone_keeps_the_group_streak() {
    let mut h = Harness::new();
    play_at(&mut h, "ann", "2026-03-11T13:00Z");
    assert_eq!(play_at(&mut h, "bob", "2026-03-12T13:00Z").streak(), 1);
    h.jump_to("2026-03-13T13:00Z");
    let first = h.say("cat", "!24 daily");
    let Standings { recap: Some(recap), streak: 2, .. } = first.standings() else {
        panic!("{first:?}")
    };
    assert_eq!((recap.day, recap.solvers), (march(12), 1));
    assert_eq!(
        recap.best.as_ref().map(|(who, millis)| (&*who.name, *millis)),
        Some(("bob", 10_000))
    );
    h.say("cat", "!24 daily").omits(event!(DailyEvent::Standings(_) | DailyEvent::Recap(_)));
    h.say("bob", "!24 forget confirm");
    let edited = play_at(&mut h, "cat", "2026-03-13T14:00Z").edited();
    let recap = edited.standings().recap.as_ref().unwrap();
    assert_eq!((recap.day, &recap.best), (march(12), &None));
}

#[test]
fn a_change_of_time_zone_gives_no_second_go_and_mixes_no_days() {
    let mut h = Harness::new();
    play_at(&mut h, "bob", "2026-03-11T12:00Z");
    h.set(SettingChange::TimeZone("Pacific/Kiritimati".into()));
    play_at(&mut h, "ann", "2026-03-11T13:00Z")
        .says(event!(DailyEvent::Solved { play, .. } if play.day == march(12)));
    for zone in ["Pacific/Honolulu", "UTC", "Pacific/Kiritimati"] {
        h.wait(10);
        h.set(SettingChange::TimeZone(zone.into()));
        h.slash("ann", "daily")
            .whispers(event!(DailyEvent::Solved { play, .. } if play.day == march(12)));
        h.slash("cat", "top daily").ranks(&[(1, "ann", 10_000)]);
    }
}

#[test]
fn in_a_dm_it_is_played_in_plain_chat() {
    let mut h = Harness::in_dm("ann");
    h.say("ann", "!24 daily").says(event!(DailyEvent::Cards { running_millis: 0, .. }));
    h.say("ann", "hmm").omits(event!(DailyEvent::Solved { .. }));
    assert_eq!(
        h.say("ann", &h.daily_solution()).says(event!(DailyEvent::Solved { .. })).posts.len(),
        1
    );
}
