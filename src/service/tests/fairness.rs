//! One server's flood at the inbox.

use tokio::time::advance;

use super::*;
use crate::language::Language;
use crate::service::inbox::CROWDED;
use crate::service::limits::{MOST_PER_SERVER, MOST_PER_SERVER_WHEN_CROWDED};

#[tokio::test(start_paused = true)]
async fn a_quiet_server_waits_for_one_input_of_a_flood_which_keeps_its_order() {
    let (mut rig, loud, quiet) = (Rig::new(None), channel(1, 1), channel(2, 1));
    rig.flood(loud, 500);
    rig.flood(quiet, 1);
    rig.take_turns();
    let posts = rig.posts();
    assert_eq!(posts.iter().position(|(place, _)| *place == quiet), Some(1));
    let answered = posts.iter().filter(|(place, _)| *place == loud);
    let answered: Vec<_> = answered.map(|(_, post)| post.origin.unwrap().id).collect();
    assert_eq!(answered.len(), 500);
    assert!(answered.is_sorted());
}

#[tokio::test(start_paused = true)]
async fn floods_fill_only_their_own_queues() {
    let mut rig = Rig::new(None);
    for server in (1..).take(CROWDED / MOST_PER_SERVER) {
        assert_eq!(rig.flood(channel(server, 1), MOST_PER_SERVER + 10), MOST_PER_SERVER);
    }
    assert_eq!(rig.flood(channel(99, 1), 100), MOST_PER_SERVER_WHEN_CROWDED);
}

#[tokio::test(start_paused = true)]
async fn an_answer_that_came_in_time_beats_the_deadline_and_a_later_one_does_not() {
    let (mut rig, in_time, late) = (Rig::new(None), channel(1, 1), channel(1, 2));
    for place in [in_time, late] {
        rig.say(place, ANN, "!24 everyone time 30");
    }
    rig.settle().await;
    rig.flood(channel(1, 3), 500);
    rig.say(in_time, ANN, &rig.solution(in_time));
    advance(Duration::from_mins(1)).await;
    rig.service.run_slice().unwrap();
    rig.say(late, ANN, &rig.solution(late));
    rig.take_turns();
    assert_eq!(winners(&rig.posts()), [1, 0]);
}

#[tokio::test(start_paused = true)]
async fn a_deadline_that_was_moved_does_not_cut_the_grace_short() {
    let (mut rig, place) = (Rig::new(None), channel(1, 1));
    rig.say(place, ANN, "!24 play time 30");
    rig.settle().await;
    // Ann's answer is judged in the first time slice, with the round's deadline queued far behind
    // it.
    rig.say(place, ANN, &rig.solution(place));
    rig.flood(channel(1, 2), 500);
    advance(Duration::from_secs(31)).await;
    rig.service.run_slice().unwrap();
    // This one arrives behind that deadline, and within the grace.
    rig.say(place, UserId(102), &rig.solution(place));
    advance(Duration::from_secs(10)).await;
    rig.take_turns();
    assert_eq!(winners(&rig.posts()), [2]);
}

#[tokio::test(start_paused = true)]
async fn other_tasks_get_the_thread_after_each_time_slice() {
    let mut rig = Rig::new(None);
    rig.flood(channel(1, 1), 1000);
    tokio::spawn(rig.service.run());
    let mut seen = 0;
    while seen < 1000 {
        yield_now().await;
        let answered = rig.notes.lock().unwrap().posts.len();
        // Tasks that yield together may be resumed in either order.
        assert!(answered - seen <= 2 * TURNS_PER_SLICE, "{seen} and then {answered}");
        seen = answered;
    }
}

#[tokio::test(start_paused = true)]
async fn a_flood_through_a_hundred_groups_gets_the_turns_of_one_server_or_user() {
    for server in [None, Some(7)] {
        let (mut rig, quiet) = (Rig::new(None), channel(2, 1));
        for number in 1..=100 {
            let user = if server.is_some() { UserId(number) } else { ANN };
            rig.say(group(server, number), user, "!24 help");
        }
        rig.say(quiet, UserId(500), "!24 help");
        rig.take_turns();
        assert_eq!(rig.posts().iter().position(|(place, _)| *place == quiet), Some(1));
    }
}

#[tokio::test(start_paused = true)]
async fn a_group_keeps_its_order_though_its_players_have_turns_of_their_own() {
    let (mut rig, shared) = (Rig::new(None), group(None, 1000));
    for number in 1..=100 {
        rig.say(group(None, number), ANN, "hello");
    }
    rig.say(shared, ANN, "!24 help");
    rig.say(shared, UserId(102), "!24 help");
    rig.take_turns();
    let answered: Vec<_> = rig.posts().iter().map(|(_, post)| post.origin.unwrap().id).collect();
    assert!(answered.len() == 2 && answered.is_sorted(), "{answered:?}");
}

#[tokio::test(start_paused = true)]
async fn news_of_a_server_keeps_its_place_among_its_inputs_and_delays_no_other_server() {
    let (mut rig, loud, quiet) = (Rig::new(None), channel(1, 1), channel(2, 1));
    let german = Language::for_locale("de");
    rig.say(loud, UserId(1), "!24 help");
    for number in 2..500 {
        rig.handle.report_in_order(loud.scope, Input::ChannelLost(channel(1, number)));
    }
    rig.handle.report_in_order(loud.scope, Input::Locale(loud.scope, german));
    rig.say(loud, UserId(2), "!24 help");
    rig.say(quiet, UserId(3), "!24 help");
    rig.take_turns();
    let heard: Vec<_> = rig.posts().iter().map(|(place, post)| (*place, post.language)).collect();
    let english = Language::default();
    assert_eq!(heard, [(loud, english), (quiet, english), (loud, german.unwrap())]);
}
