//! The catalogue and the code must name the same messages.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::game::protocol::command::table::{ADMIN_COMMANDS, COMMANDS, TOPICS};
use crate::game::scores::Board;
use crate::view::catalogue::ENGLISH;

fn defined() -> BTreeSet<String> {
    let starts = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    starts.filter_map(|line| Some(line.split_once(" =")?.0.to_owned())).collect()
}

/// The source of the product, without its tests.
fn source_in(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => String::new(),
        Ok(entries) => entries.map(|entry| source_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// Messages whose names the code puts together.
fn composed() -> BTreeSet<String> {
    let commands =
        COMMANDS.iter().filter(|it| it.has_slash).map(|it| format!("command-{}", it.name));
    let admin = ADMIN_COMMANDS.iter().map(|command| format!("admin-{}", command.name));
    let help = COMMANDS.iter().filter_map(|it| it.help.map(|_| format!("help-{}", it.name)));
    let boards = Board::ALL.map(|board| format!("board-{}", board.word()));
    let topics = TOPICS.map(|topic| format!("topic-{topic}"));
    commands.chain(topics).chain(admin).chain(help).chain(boards).collect()
}

#[test]
fn every_message_is_used() {
    let (source, composed) = (source_in(Path::new("src")), composed());
    let is_used = |id: &String| composed.contains(id) || source.contains(&format!("\"{id}\""));
    assert_eq!(defined().into_iter().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_that_the_view_names_is_defined() {
    let (source, defined) = (source_in(Path::new("src/view")), defined());
    let is_id = |text: &&str| {
        text.split('-').count() > 1
            && text.split('-').all(|word| !word.is_empty() && word.chars().all(char::is_lowercase))
    };
    let named = source.split('"').filter(is_id).map(str::to_owned).chain(composed());
    assert_eq!(named.filter(|id| !defined.contains(id)).collect::<Vec<_>>(), [""; 0]);
}
