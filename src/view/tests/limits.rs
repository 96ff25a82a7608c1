//! The longest case of each message fits Discord's limits and pings nobody.

use std::sync::Arc;

use crate::evaluator::judge_answer;
use crate::game::basics::{MOST_SOLUTIONS, Puzzle};
use crate::game::contests::bluff::BluffNews;
use crate::game::contests::hunt::{Find, Hunt, HuntNews};
use crate::game::contests::{AnyContest, ContestKind, ContestNews, Ruleset};
use crate::game::features::FeatureNews;
use crate::game::features::daily::{DailyNews, DailySummary};
use crate::game::formats::duel::{Duel, DuelNews, DuelResult};
use crate::game::formats::log::MatchLog;
use crate::game::formats::matches::{Match, MatchNews};
use crate::game::formats::{AnyFormat, FormatNews, Motion, Progress};
use crate::game::play::{Ending, RoundResult, Stake, Winner};
use crate::game::protocol::command::table::TOPICS;
use crate::game::protocol::{Deal, HandOver, Hint, Lobby, Plea, Sequel};
use crate::game::scores::{Board, Credit, Leaderboard, Player, RankedPlayer, RatingChange, Stats};
use crate::game::settings::{MOST_CHANNELS, Settings, SettingsSummary, WrongAnswers};
use crate::game::tests::{Harness, person};
use crate::game::{Audience, ChannelId, Event, Notice, Person, Post, RoundId, Weight};
use crate::solver::difficulty::advise;
use crate::view::{Message, Surface, Surroundings, merged_remarks, render};
use crate::{Hand, Target};

const LONGEST_MESSAGE: usize = 2000;

fn awkward_names() -> [String; 5] {
    ["*_`|~>[]", "😀", "א😀😀😀😀😀😀😀", "@everyone", "@here<@1>"]
        .map(|part| part.chars().cycle().take(32).collect())
}

fn six_thousands(target: u32) -> Puzzle {
    Puzzle::chosen(Hand::new(&[1000; 6]).unwrap(), Target::try_from(target).unwrap())
}

/// Six long cards with more solutions than any message lists.
fn widest_puzzle() -> Arc<Puzzle> {
    let hand = Hand::new(&[995, 996, 997, 998, 999, 1000]).unwrap();
    let puzzle = Puzzle::chosen(hand, Target::try_from(1000).unwrap());
    assert!(puzzle.count() >= MOST_SOLUTIONS);
    Arc::new(puzzle)
}

fn long_match(who: &Person) -> Match {
    Match {
        hands: 25,
        progress: Progress::default(),
        standings: vec![(who.clone(), 99_999); 100],
        list: Vec::new(),
        log: Arc::new(MatchLog::new(RoundId(u64::MAX), None)),
    }
}

fn duel(who: &Person) -> Duel {
    let players = [who.clone(), who.clone()];
    Duel { players, wins: [2, 2], progress: Progress::default(), is_rated: false }
}

fn rounds(who: &Person, puzzle: &Arc<Puzzle>) -> Vec<Event> {
    let answer = puzzle.easiest()[0].to_string();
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
    let find = Find { who: who.clone(), answer: puzzle.easiest()[0].clone(), points: 75 };
    let mut events = vec![
        ContestNews::from(HuntNews::Found {
            who: who.clone(),
            answers: puzzle.easiest().to_vec(),
            points: 75,
            left: 29,
            capped: true,
        })
        .into(),
        ContestNews::from(HuntNews::AlreadyFound(find.clone())).into(),
    ];
    let all_found = AnyContest::Hunt(Hunt { finds: vec![find; 30] });
    for contest in ContestKind::ALL.map(ContestKind::begin).into_iter().chain([all_found]) {
        events.push(Event::Deal(Box::new(Deal {
            round: RoundId(u64::MAX),
            puzzle: puzzle.clone(),
            stake: Stake::Capped,
            level: Some(crate::solver::Level::Medium),
            contest: contest.clone(),
            format: AnyFormat::Duel(Box::new(duel(who))),
            seconds_left: 600,
            answered: 1000,
            is_private: false,
            again: true,
        })));
        for winners in [0, 100] {
            let result = RoundResult {
                puzzle: puzzle.clone(),
                ending: Ending::AllOut,
                winners: vec![winner.clone(); winners],
                points: Vec::new(),
                anyone_tried: true,
            };
            let sequel = Sequel::NextHand(AnyFormat::Match(long_match(who).into()));
            events.push(Event::Result(Box::new(HandOver {
                result,
                contest: contest.clone(),
                sequel,
            })));
        }
    }
    events
}

fn rankings(who: &Person, puzzle: &Arc<Puzzle>) -> Vec<Event> {
    let row =
        RankedPlayer { rank: 100_000, name: who.name.clone(), figure: 999_999_999, is_asker: true };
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
    let format = AnyFormat::Duel(Box::new(duel(who)));
    let duel = DuelResult {
        duel: duel(who),
        rules: Ruleset::default(),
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
        FormatNews::from(MatchNews::Podium(long_match(who).into(), Ruleset::default())).into(),
        Event::Lobby(Box::new(Lobby {
            id: RoundId(u64::MAX),
            format,
            rules: Ruleset::default(),
            seconds_left: 60,
            again: false,
            is_closed: false,
        })),
        FormatNews::from(DuelNews::Over(Box::new(duel))).into(),
        FeatureNews::from(DailyNews::Invitation(summary.clone())).into(),
        FeatureNews::from(DailyNews::Recap(summary, puzzle.clone())).into(),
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
    let clues = advise(&puzzle.hand, puzzle.target, puzzle.easiest()).unwrap().clues;
    let aside = Some(DailyNews::OtherHand.into());
    let mut replies = Vec::from(TOPICS.map(Event::HelpOn));
    replies.extend([
        Event::NeedsSecond(Plea {
            round: RoundId(1),
            motion: Motion::Skip,
            by: who.clone(),
            is_closed: true,
        }),
        ContestNews::from(BluffNews::FalseCall(who.clone())).into(),
        Notice::NoStats(who.clone()).into(),
        Notice::ScoresRemoved(who.clone()).into(),
        Notice::WrongChannel(channels.collect()).into(),
        Event::Settings(Box::new(settings)),
        Event::Solutions(puzzle.clone()),
        Event::Hint(Box::new(Hint { hand: puzzle.hand, clues, total: 3, costs: true, aside })),
        Event::Help,
    ]);
    replies
}

fn post(event: Event) -> Post {
    let prefix = "!!!!!!!!24".into();
    Post { is_unsaved: true, ..Post::new(event, Audience::Channel, Weight::Game, prefix) }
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
            let setting = Surroundings { surface, privacy_url, ..Harness::new().surroundings() };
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
            post(Notice::Wrong { who: person(&name), verdict }.into())
        };
        let remarks: Vec<Post> = (0..100).map(remark).collect();
        check(&merged_remarks(&remarks, &Harness::new().surroundings()));
    }
}

#[test]
fn the_longest_form_title_fits() {
    let form = post(Event::Form(RoundId(1), Arc::new(six_thousands(Target::MAX))));
    let title = render(&form, &Harness::new().surroundings()).form.unwrap().title;
    assert!(title.encode_utf16().count() <= 45, "{title}");
}
