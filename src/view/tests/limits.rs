//! The longest case of each message fits Discord's limits and pings nobody.

use std::sync::Arc;

use crate::evaluator::judge_answer;
use crate::game::modes::Progress;
use crate::game::settings::MOST_CHANNELS;
use crate::game::tests::{Harness, person};
use crate::game::{
    Audience, Board, ChannelId, Credit, DailyNews, DailySummary, Deal, Duel, DuelResult, Ending,
    Event, Find, Form, Leaderboard, Match, Motion, Notice, Options, Person, Player, Post, Puzzle,
    RatingChange, RoundId, RoundResult, Row, Sequel, Series, Settings, SettingsSummary, Stats,
    Style, Weight, Winner, WrongAnswers,
};
use crate::view::{Message, Setting, Surface, form_title, merged_remarks, render};
use crate::{Hand, Target};

const LONGEST_MESSAGE: usize = 2000;

fn awkward_names() -> [String; 5] {
    ["*_`|~>[]", "😀", "א😀😀😀😀😀😀😀", "@everyone", "@here<@1>"]
        .map(|part| part.chars().cycle().take(32).collect())
}

fn six_thousands(target: u32) -> Puzzle {
    Puzzle::chosen(Hand::new(&[1000; 6]).unwrap(), Target::try_from(target).unwrap())
}

/// No real hand has both such long solutions and this many.
fn widest_puzzle() -> Arc<Puzzle> {
    let mut puzzle = six_thousands(Target::MAX);
    let longest = puzzle.easiest.iter().max_by_key(|solution| solution.to_string().len());
    puzzle.easiest = vec![longest.unwrap().clone(); 30];
    puzzle.count = 30;
    Arc::new(puzzle)
}

fn long_match(who: &Person) -> Match {
    Match { hands: 25, progress: Progress::default(), standings: vec![(who.clone(), 99_999); 100] }
}

fn duel(who: &Person) -> Duel {
    Duel { players: [who.clone(), who.clone()], wins: [2, 2], progress: Progress::default() }
}

fn rounds(who: &Person, puzzle: &Arc<Puzzle>) -> Vec<Event> {
    let answer = puzzle.easiest[0].to_string();
    let credit = Credit {
        points: 75,
        capped: false,
        week: Some((9_999_999, 10_000)),
        personal_best: true,
        hand_record: true,
        run: Some(9999),
    };
    let winner = Winner {
        who: who.clone(),
        millis: 599_000,
        answer: Some(answer.clone()),
        credit: Some(credit),
    };
    let find = |class| Find { class, who: who.clone(), answer: answer.clone(), points: 75 };
    let series = Series::Match(long_match(who));
    let mut events = vec![Event::Found { find: find(0), left: 29, capped: true }];
    for (style, winners, finds) in [
        (Style::Race, 0, 0),
        (Style::Race, 100, 0),
        (Style::Everyone, 100, 0),
        (Style::Hunt, 0, 0),
        (Style::Hunt, 0, 30),
    ] {
        let options = Options { style, bluff: style != Style::Hunt, ..Options::default() };
        events.push(Event::Deal(Deal {
            round: RoundId(u64::MAX),
            puzzle: puzzle.clone(),
            options,
            series: Some(Series::Duel(duel(who))),
            seconds_left: 600,
            found: finds,
            again: true,
        }));
        let result = RoundResult {
            puzzle: puzzle.clone(),
            options,
            ending: Ending::AllOut,
            winners: vec![winner.clone(); winners],
            finds: (0..finds).map(find).collect(),
            anyone_tried: true,
        };
        events.push(Event::Result(Box::new(result), Sequel::NextHand(series.clone())));
    }
    events
}

fn rankings(who: &Person, puzzle: &Arc<Puzzle>) -> Vec<Event> {
    let row = Row { rank: 100_000, name: who.name.clone(), figure: 999_999_999, is_asker: true };
    let page = Leaderboard {
        board: Board::All,
        page: 9999,
        pages: 10_000,
        players: 100_000,
        rows: vec![row.clone(); 10],
        own_row: Some(row.clone()),
    };
    let day = "2026-09-30".parse().unwrap();
    let summary = DailySummary { day, solvers: 100_000, leaders: vec![row; 5], streak: 9999 };
    let players = [who.clone(), who.clone()];
    let duel = DuelResult {
        duel: duel(who),
        winner: Some(0),
        forfeited: true,
        ratings: Some([RatingChange { before: 1000.0, after: 1016.0 }; 2]),
    };
    let stats = Stats {
        player: Player { name: who.name.clone(), rating: Some(1000.0), ..Player::default() },
        week_points: u64::MAX,
        week_rank: Some(100_000),
        median_millis: Some(599_000),
        daily_streak: 9999,
        best_daily_streak: 9999,
    };
    vec![
        Event::Leaderboard(page),
        Event::Stats(Box::new(stats)),
        Event::Podium(long_match(who), Options::default()),
        Event::Challenge { round: RoundId(u64::MAX), players, seconds: 60, again: false },
        Event::DuelOver(Box::new(duel), Options::default()),
        Event::Daily(DailyNews::Invitation(summary.clone())),
        Event::Daily(DailyNews::Recap(summary, puzzle.clone())),
    ]
}

fn replies(who: &Person, puzzle: &Arc<Puzzle>) -> Vec<Event> {
    let channels = (u64::MAX - 1000..).take(MOST_CHANNELS).map(ChannelId);
    let settings = SettingsSummary {
        changed: true,
        round_seconds: 600,
        time_zone: "America/Argentina/ComodRivadavia".into(),
        wrong_answers: WrongAnswers::Reaction,
        own: Settings { channels: channels.clone().collect(), ..Settings::default() },
    };
    let solution = puzzle.easiest[0].clone();
    vec![
        Notice::AlreadyFound { by: who.clone(), answer: solution.to_string() }.into(),
        Notice::NeedsSecond { motion: Motion::Skip, by: who.clone(), in_duel: true }.into(),
        Notice::FalseCall(who.clone()).into(),
        Notice::NoStats(who.clone()).into(),
        Notice::ScoresRemoved(who.clone()).into(),
        Notice::WrongChannel(channels.collect()).into(),
        Event::Settings(Box::new(settings)),
        Event::Solutions(puzzle.clone()),
        Event::Hint { number: 3, solution, costs: true },
        Event::Help,
    ]
}

fn post(event: Event) -> Post {
    let prefix = "!!!!!!!!24".into();
    Post { event, audience: Audience::Channel, weight: Weight::Game, origin: None, prefix }
}

#[track_caller]
fn check(message: &Message) {
    let text = message.flattened();
    assert!((1..=LONGEST_MESSAGE).contains(&text.encode_utf16().count()), "{text}");
    assert!(["@everyone", "@here", "<@1>"].iter().all(|ping| !text.contains(ping)), "{text}");
}

#[test]
fn the_longest_messages_fit_and_ping_nobody() {
    let puzzle = widest_puzzle();
    let privacy_url = Some(format!("https://example.org/{}", "p".repeat(200)).into());
    for name in awkward_names() {
        let who = person(&name);
        let events = [rounds, rankings, replies].map(|events| events(&who, &puzzle)).concat();
        for surface in [Surface::Discord, Surface::DeafDiscord] {
            let privacy_url = Option::clone(&privacy_url);
            let setting = Setting { surface, privacy_url, ..Harness::new().setting() };
            for event in &events {
                check(&render(&post(event.clone()), &setting));
            }
        }
    }
}

#[test]
fn many_merged_remarks_fit() {
    let hand = Hand::new(&[1000; 6]).unwrap();
    for name in awkward_names() {
        let remark = |number: u32| {
            let text = format!("{number}+1000+1000");
            let verdict = judge_answer(&hand, Target::default(), &text);
            post(Event::Wrong { who: person(&name), verdict })
        };
        let remarks: Vec<Post> = (0..100).map(remark).collect();
        check(&merged_remarks(&remarks, &Harness::new().setting()));
    }
}

#[test]
fn the_longest_form_title_fits() {
    let title = form_title(&Form::Round(RoundId(1), Arc::new(six_thousands(Target::MAX))));
    assert!(title.encode_utf16().count() <= 45, "{title}");
}
