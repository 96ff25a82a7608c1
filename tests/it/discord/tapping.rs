//! Taps a solution into a pad, going only by the labels of its buttons.

use make24::solver::solve;
use make24::{Expr, Hand, Target};

use crate::standin::{Callback, Post, Response, User};

/// Returns the response to the last tap.
pub async fn tap_in_solution(pad: &Post, player: User) -> Response {
    let solution = solve(&Hand::new(&pad.hand()).unwrap(), Target::default()).swap_remove(0);
    let mut steps = Vec::new();
    list_steps(&solution, &mut steps);
    let (last, earlier) = steps.split_last().unwrap();
    let (mut pad, mut selected) = (pad.clone(), None);
    for [left, sign, right] in earlier {
        let first = select(&mut pad, player, left, selected).await;
        tap(&mut pad, player, sign, None).await;
        selected = Some(first.min(tap(&mut pad, player, right, Some(first)).await));
    }
    select(&mut pad, player, &last[0], selected).await;
    pad.click(player, &last[1]).await
}

async fn select(pad: &mut Post, player: User, label: &str, selected: Option<usize>) -> usize {
    match selected.filter(|&place| pad.buttons()[place] == label) {
        Some(place) => place,
        None => tap(pad, player, label, None).await,
    }
}

/// Returns the place of the button.
async fn tap(pad: &mut Post, player: User, label: &str, except: Option<usize>) -> usize {
    let labels = pad.buttons();
    let place = (0..labels.len()).find(|&at| labels[at] == label && Some(at) != except).unwrap();
    let response = pad.click_at(player, place).await;
    assert_eq!((response.callback, response.private), (Callback::Update, true), "{pad:?}");
    *pad = response.post().clone();
    place
}

/// The labels of each step's left side, sign and right side.
fn list_steps(expr: &Expr, steps: &mut Vec<[String; 3]>) {
    let Expr::Binary(op, left, right) = expr else { return };
    list_steps(left, steps);
    list_steps(right, steps);
    let label = |side: &Expr| side.value().unwrap().to_string().replace('-', "−");
    steps.push([label(left), op.to_string(), label(right)]);
}
