use super::*;
use crate::Op;
use crate::game::play::pad::{Pad, PadKey, PadStep};

fn rules(contest: ContestKind, options: Options) -> Ruleset {
    Ruleset { contest, options }
}

/// These ids are on messages in people's channels, so this table may only grow.
#[test]
fn ids_keep_their_meaning() {
    let round = |action| Action::InRound(RoundId(255), action);
    let hard = Options { level: Some(Level::Hard), seconds: Some(90), ..Options::default() };
    let plain = Options::default();
    let cases = [
        ("2.r.ff.0", round(RoundAction::Form)),
        ("2.r.ff.1", round(RoundAction::NoSolution)),
        ("2.r.ff.2", round(RoundAction::Hint)),
        ("2.r.ff.3", round(RoundAction::Skip)),
        ("2.r.ff.4", round(RoundAction::Stop)),
        ("2.r.ff.5", round(RoundAction::Accept)),
        ("2.d.0.0.4.18.0.d.0", Action::Start(FormatKind::Single.with(Ruleset::default()))),
        (
            "2.d.1.3.4.18.5a.d.0",
            Action::Start(FormatKind::Single.with(rules(ContestKind::Hunt, hard))),
        ),
        (
            "2.d.2.0.4.18.0.d.0",
            Action::Start(FormatKind::Single.with(rules(ContestKind::Everyone, plain))),
        ),
        (
            "2.m.19.4.0.4.18.0.d.0",
            Action::Start(
                FormatKind::Match { hands: 25 }.with(rules(ContestKind::EveryoneBluff, plain)),
            ),
        ),
        (
            "2.v.7.8.3.0.4.18.0.d.0",
            Action::Start(
                FormatKind::Rematch([UserId(7), UserId(8)]).with(rules(ContestKind::Bluff, plain)),
            ),
        ),
        (
            "2.v.7.8.0.0.4.18.0.d.0",
            Action::Start(FormatKind::Rematch([UserId(7), UserId(8)]).with(Ruleset::default())),
        ),
        ("2.y", Action::Daily),
        ("2.a.7ea.c.19", Action::DailyForm(jiff::civil::date(2026, 12, 25))),
        ("2.t.0.1", Action::Top { board: Board::Week, page: 1 }),
        ("2.t.1.2", Action::Top { board: Board::Month, page: 2 }),
        ("2.t.2.2", Action::Top { board: Board::All, page: 2 }),
        ("2.t.3.2", Action::Top { board: Board::Fastest, page: 2 }),
        ("2.t.4.1", Action::Top { board: Board::Rating, page: 1 }),
        ("2.t.5.1", Action::Top { board: Board::Daily, page: 1 }),
        ("2.f", Action::Forget),
        ("2.x", Action::ResetScores),
    ];
    for (id, action) in cases {
        assert_eq!((write(&action).as_str(), read(id)), (id, Some(action)));
    }
}

/// Like the table above, this one may only grow.
#[test]
fn the_ids_that_the_first_version_lacked_keep_their_meaning() {
    let steps = [Some(PadStep { left: 2, op: Op::Div, right: 0 }), None, None, None, None];
    let tap = Pad { steps, selected: Some(1), sign: Some(Op::Sub) }.tap(PadKey::Value(0));
    let (day, plain) = (jiff::civil::date(2026, 12, 25), Ruleset::default());
    for (id, action) in [
        ("2.p.ff.0.0.0", Action::Tap(RoundId(255), Pad::default().tap(PadKey::Open))),
        ("2.p.ff.7.2.2.2.4.0", Action::Tap(RoundId(255), tap)),
        ("2.q.7ea.c.19.7.2.2.2.4.0", Action::DailyTap(day, tap)),
        ("2.r.ff.7", Action::InRound(RoundId(255), RoundAction::GoOn)),
        ("2.j.0", Action::Join(None)),
        ("2.j.2", Action::Join(Some(Side::Blue))),
        ("2.e.a.0.0.4.18.0.d.0", Action::Start(FormatKind::Teams { hands: 10 }.with(plain))),
        ("2.k.0.0.4.18.0.d.0", Action::Start(FormatKind::Knockout.with(plain))),
        ("2.s.0.0.4.18.0.d.0", Action::Start(FormatKind::Sprint.with(plain))),
        ("2.n.0.0.4.18.0.d.0", Action::Start(FormatKind::Train.with(plain))),
    ] {
        assert_eq!((write(&action).as_str(), read(id)), (id, Some(action)));
    }
}

#[test]
fn the_longest_id_leaves_room() {
    let options = Options {
        hand: None,
        level: Some(Level::Expert),
        cards: 6,
        target: crate::Target::MAX.try_into().unwrap(),
        seconds: Some(600),
        highest: 12,
        whole: true,
    };
    let action = Action::Start(
        FormatKind::Rematch([UserId(u64::MAX); 2]).with(rules(ContestKind::Race, options)),
    );
    let id = write(&action);
    assert_eq!((id.len(), read(&id)), (57, Some(action)));
}

#[test]
fn a_forged_id_is_no_action() {
    for id in [
        "",
        "2",
        "2.",
        "3.y",
        "2.y.0",
        "2.r.ff.63",
        "2.d.0.0.63.18.0.d.0",
        "2.d.0.0.4.18.1.d.0",
        "2.d.0.0.4.18.0.0.0",
        "2.d.0.0.4.ffffff.0.d.0",
        "2.m.0.0.0.4.18.0.d.0",
        "2.v.0.8.0.0.4.18.0.d.0",
        "2.a.7ea.2.1f",
        "re:0:8:",
        "do:help",
        "round:x:hint",
    ] {
        assert_eq!(read(id), None, "{id}");
    }
}
