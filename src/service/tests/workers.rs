//! One server's flood at the workers.

use super::*;
use crate::game::Notice;
use crate::game::protocol::Cost;
use crate::service::workers::most_per_server;

const LARGE_DEAL: &str = "!24 play cards 5 time 600";
const FLOOD: u64 = 80;

fn flood_with_deals(rig: &mut Rig, server: u64) {
    for number in 1..=FLOOD {
        rig.say(channel(server, number), ANN, LARGE_DEAL);
    }
    rig.take_turns();
}

fn dealt_in(rig: &Rig) -> Vec<Place> {
    rig.deals().into_iter().map(|(place, _)| place).collect()
}

#[tokio::test(start_paused = true)]
async fn only_the_flooding_server_is_refused_and_another_gets_the_next_turn() {
    let (mut rig, quiet) = (Rig::new(None), channel(2, 1));
    flood_with_deals(&mut rig, 1);
    rig.say(quiet, ANN, LARGE_DEAL);
    rig.work_until(|rig| rig.deals().len() >= 3).await;
    // The first had begun, and the second was first in line.
    assert_eq!(dealt_in(&rig)[..3], [channel(1, 1), channel(1, 2), quiet]);
    let is_refusal = |(_, post): &(Place, Post)| matches!(post.event, Event::Notice(Notice::Busy));
    let refused = rig.posts().into_iter().filter(is_refusal).count();
    assert_eq!((refused + 1 + most_per_server(Cost::LargeDeal)) as u64, FLOOD);
}

#[tokio::test(start_paused = true)]
async fn a_match_gets_its_next_hand_though_its_own_server_has_no_room() {
    let (mut rig, series) = (Rig::new(None), channel(1, 0));
    rig.say(series, ANN, "!24 match 2 cards 5");
    rig.settle().await;
    rig.say(series, ANN, "!24 skip");
    rig.settle().await;
    tokio::time::advance(Duration::from_secs(10)).await;
    // The end of the pause is queued behind the whole flood.
    flood_with_deals(&mut rig, 1);
    rig.work_until(|rig| rig.deals().len() >= 3).await;
    assert_eq!(dealt_in(&rig)[..3], [series, channel(1, 1), series]);
}

#[tokio::test(start_paused = true)]
async fn the_deal_of_a_game_that_is_over_is_never_worked_out() {
    let mut rig = Rig::new(None);
    for number in 1..=3 {
        rig.say(channel(1, number), ANN, LARGE_DEAL);
    }
    rig.take_turns();
    rig.handle.report(Input::ChannelLost(channel(1, 2)));
    rig.take_turns();
    let mut worked_for = Vec::new();
    while !rig.service.workers.is_idle() {
        let report = rig.service.mailbox.reports.recv().await.unwrap();
        if let Report::Worked(_, Input::Worked(place, _)) = &report {
            worked_for.push(*place);
        }
        rig.service.take_report(report).unwrap();
    }
    assert_eq!(worked_for, [channel(1, 1), channel(1, 3)]);
}

#[tokio::test(start_paused = true)]
async fn deals_in_many_groups_take_the_turns_of_their_server_or_else_of_their_user() {
    for server in [None, Some(7)] {
        let (mut rig, quiet) = (Rig::new(None), channel(2, 1));
        for number in 1..=FLOOD {
            let user = if server.is_some() { UserId(number) } else { ANN };
            rig.say(group(server, number), user, LARGE_DEAL);
        }
        rig.take_turns();
        rig.say(quiet, UserId(500), LARGE_DEAL);
        rig.work_until(|rig| rig.deals().len() >= 3).await;
        assert_eq!(dealt_in(&rig)[..3], [group(server, 1), group(server, 2), quiet]);
    }
}
