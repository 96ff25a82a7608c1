//! A teacher, 28 pupils and a report.

use crate::moves::*;
use crate::standin::{ADMIN, ALWAYS, ANN, Fault, Permissions, Post, Route, User};

const TEACHER: User = ANN;
/// Each with the cell that it is to become.
const AWKWARD_NAMES: [(&str, &str); 9] = [
    ("=1+1", "'=1+1"),
    ("@x", "'@x"),
    ("-2", "'-2"),
    ("1/3", "'1/3"),
    ("May 4", "'May 4"),
    ("TRUE", "'TRUE"),
    ("Lee, \"Al\"", "Lee, \"Al\""),
    ("王小明", "王小明"),
    ("สมชาย ใจดี", "สมชาย ใจดี"),
];
const LIST: &str = "1 5 5 5; 3 3 8 8; 9 3 = 3; 12 5 4 = 3";

fn pupils() -> Vec<User> {
    let names = AWKWARD_NAMES.iter().map(|&(name, _)| name).chain(["pupil"; 19]);
    (200..).zip(names).map(|(id, name)| User::new(id, name)).collect()
}

async fn all_answer(deal: &Post, pupils: &[User], answer: &str, verdict: &str) {
    let submit = async |&pupil: &User| {
        assert_private(&deal.click(pupil, "Answer").await.submit(answer).await, verdict);
    };
    several_at_once(pupils.iter().map(submit)).await;
}

#[tokio::test]
async fn a_lesson_of_28_is_the_teachers_to_end_and_to_read() {
    let (discord, _bot, channel) = start().await;
    let pupils = pupils();
    let (quick, stuck) = pupils.split_at(24);
    let options = [("list", LIST.into()), ("everyone", true.into()), ("time", 600.into())];
    let deal = channel.slash(TEACHER, "24 match", &options).await.post().clone();
    for &pupil in &pupils[..2] {
        channel.say(pupil, "!24 stop");
        channel.post_containing("whoever started").await;
        assert_private(&deal.click(pupil, "Give up").await, "whoever started");
    }
    assert_private(&deal.click(pupils[2], "Hint").await, "Hint 1");
    all_answer(&deal, &pupils, "1+5+5+5", "makes 16").await;
    all_answer(&deal, quick, "5*(5-1/5)", "Right").await;
    deal.edited_to("Answered so far: 28").await;
    assert_public(&deal.click(TEACHER, "Give up").await, "24 players solved it");

    let deal = next_deal(&channel).await;
    all_answer(&deal, &quick[..9], "8/(3-8/3)", "Right").await;
    deal.click(TEACHER, "Give up").await;
    // These end by themselves, since all who tried the hand before are right.
    for answer in ["9/3", "12-5-4"] {
        all_answer(&next_deal(&channel).await, quick, answer, "Right").await;
    }
    let podium = channel.post_containing("Match over").await;

    assert_private(&podium.click(stuck[0], "Report").await, "Only whoever started");
    let report = podium.click(TEACHER, "Report").await;
    for fragment in ["Players: 28 · hands: 4", "`3 3 8 8` · 9 of 28 right", "pupil · 0 of 4"] {
        assert_private(&report, fragment);
    }
    let report = report.post().edited().await;
    let [file] = &report.attachments[..] else { panic!("no file on {report:?}") };
    assert_eq!(file.filename, "report.csv");
    check_details(&file.data);
    let for_moderator = channel.slash(ADMIN, "24 report", &[]).await;
    assert!(
        for_moderator.private
            && for_moderator.post().edited().await.attachments[0].data == file.data
    );
    channel.deny(Permissions::ATTACH_FILES);
    assert_private(&channel.slash(ADMIN, "24 report", &[]).await, "Attach Files");

    for post in channel.posts() {
        assert!(
            post.pings.is_empty() && post.attachments.iter().all(|it| it.filename != "report.csv")
        );
    }
    discord.assert_clean().await;
}

#[tokio::test]
async fn many_reports_are_answered_at_once_and_their_files_take_turns_by_server() {
    let (discord, _bot, loud) = start().await;
    let quiet = discord.channel(2);
    for channel in [&loud, &quiet] {
        channel.say(TEACHER, "!24 match 1");
        win(channel, TEACHER, &*next_deal(channel).await).await;
        channel.post_containing("Match over").await;
    }
    loud.fail(Route::EditOriginal, ALWAYS, Fault::Hang);
    several_at_once((0..60).map(async |_| {
        let moderator = newcomer().with_permissions(Permissions::MANAGE_MESSAGES);
        let summary = loud.slash(moderator, "24 report", &[]).await;
        assert_private(&summary, "Players: 1");
        assert!(summary.post().attachments.is_empty());
    }))
    .await;
    let report = quiet.slash(TEACHER, "24 report", &[]).await.post().edited().await;
    assert_eq!(report.attachments[0].filename, "report.csv");
    let uploads = loud.requests(Route::EditOriginal);
    assert!(uploads < 50, "the quiet server waited for {uploads} files");
    discord.assert_clean().await;
}

#[tokio::test]
async fn a_report_says_so_where_discord_takes_no_file() {
    let (discord, _bot, channel) = start().await;
    channel.say(TEACHER, "!24 match 1");
    win(&channel, TEACHER, &*next_deal(&channel).await).await;
    channel.post_containing("Match over").await;
    discord.limit_uploads(1);
    channel.slash(TEACHER, "24 report", &[]).await.post().edited_to("Attach Files").await;
    discord.assert_clean().await;
}

fn check_details(file: &[u8]) {
    let text = file.strip_prefix("\u{feff}".as_bytes()).expect("Excel needs a byte order mark");
    let mut reader = csv::Reader::from_reader(text);
    let columns = ["name", "hand", "right", "seconds", "tries", "hints", "answer"];
    assert_eq!(reader.headers().unwrap(), &columns[..]);
    let rows: Vec<csv::StringRecord> = reader.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 28 * 4);
    for (name, cell) in AWKWARD_NAMES {
        let own = rows.iter().filter(|row| &row[0] == cell);
        let hints = if name == "-2" { "1" } else { "0" };
        assert_eq!(
            own.map(|row| [1, 2, 4, 5, 6].map(|column| &row[column])).collect::<Vec<_>>(),
            [
                ["1 5 5 5 → 24", "yes", "2", hints, "5 × (5 − 1 ÷ 5)"],
                ["3 3 8 8 → 24", "yes", "1", "0", "8 ÷ (3 − 8 ÷ 3)"],
                ["3 9 → 3", "yes", "1", "0", "9 ÷ 3"],
                ["4 5 12 → 3", "yes", "1", "0", "'12 − 5 − 4"],
            ]
        );
    }
    for row in &rows {
        let is_right = &row[2] == "yes";
        assert_eq!((row[3].parse::<u32>().is_ok(), !row[6].is_empty()), (is_right, is_right));
    }
    assert_eq!(rows.iter().filter(|row| &row[2] == "yes").count(), 24 + 9 + 24 + 24);
}
