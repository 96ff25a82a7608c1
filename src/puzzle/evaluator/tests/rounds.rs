//! Judging in a round: steps in separate messages, and several answers in one.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::properties::{random_expr, random_puzzle, solves};
use super::{hand, verdict};
use crate::evaluator::{Judgement, Source, Working, judge_in_round};
use crate::{Expr, Target, solver};

/// What each of one player's messages gets: its answers, "step", or the name of its verdict.
fn play(cards: &str, messages: &[&str]) -> Vec<String> {
    let mut working = Working::default();
    let mut judge = |message| {
        judge_in_round(&hand(cards), Target::default(), message, Source::Conversation, &mut working)
    };
    let describe = |judgement| match judgement {
        Judgement::Right(answers) => {
            answers.iter().map(Expr::to_ascii).collect::<Vec<_>>().join(" ")
        }
        Judgement::TrueStep => "step".into(),
        Judgement::NotRight(verdict) => verdict.name().into(),
    };
    messages.iter().map(|message| describe(judge(message))).collect()
}

#[test]
fn the_last_step_wins_with_the_whole_expression() {
    for messages in [
        ["9-5=4", "2x3=6", "4x6=24"],
        ["9-5=4", "2x3=6", "4x6"],
        ["ok so 9-5=4", "6 = 2*3", "and then 4*6 = 24!!"],
        ["9 minus 5 is 4", "multiply 2 and 3 to get 6", "multiply them"],
        ["9-5=4", "x2=8", "*3"],
        ["9减5等于4", "mal 2 ist 8", "8 คูณ 3"],
        ["9-5=4", "times 2 is 8", "multiply it by 3"],
        ["9+5=14", "9-5=4, 2*3=6", "4*6=24"],
        ["9+5=14", "9-5=4", "4*2=8, 8*3=24"],
        ["9+5=14", "9-5=4", "4*2*3"],
    ] {
        assert_eq!(play("2 3 5 9", &messages), ["step", "step", "(9-5)*2*3"], "{messages:?}");
    }
    assert_eq!(
        play("3 3 8 8", &["8/3=2 2/3", "3-8/3=1/3", "8/(1/3)"]),
        ["step", "step", "8/(3-8/3)"]
    );
    assert_eq!(play("1 1 3 8", &["3*8=24", "1*1=1", "24*1=24"]), ["step", "step", "3*8*1*1"]);
}

#[test]
fn working_that_was_given_up_is_not_in_the_way() {
    // The 4 of the second step is the card, though the first step made a 4 as well.
    let outcomes = play("2 3 4 6", &["6-2=4", "4*3=12", "6*2=12", "12+12=24"]);
    assert_eq!(outcomes, ["step", "step", "step", "6*2+4*3"]);
    let outcomes =
        play("2 3 5 9", &["9-5=4", "9+5=14", "14+2=16", "16+3=19", "lol", "3*2=6", "6*4"]);
    assert_eq!(outcomes, ["step", "step", "step", "wrong_value", "chat", "step", "3*2*(9-5)"]);
}

#[test]
fn a_card_is_spent_once_across_messages() {
    let outcomes =
        play("2 3 5 9", &["9-5=4", "9-3=6", "4*6=24", "2*3=6", "4*6+1", "4*6=24, 24+2=26"]);
    assert_eq!(outcomes, ["step", "step", "wrong_cards", "step", "chat", "wrong_cards"]);
}

#[test]
fn what_is_no_true_step_gets_its_usual_verdict_and_is_forgotten() {
    for message in [
        "9-5=3",
        "9-5",
        "9+7=16",
        "2+3+5+9=19",
        "2+3+5+9",
        "9*9=81",
        "2*3+5+9=24",
        "9-5=",
        "9/(5-3-2)=0",
        "hello",
    ] {
        for earlier in [vec![], vec!["3*5".to_owned()]] {
            let mut working = Working::from(earlier.clone());
            let judgement = judge_in_round(
                &hand("2 3 5 9"),
                Target::default(),
                message,
                Source::Conversation,
                &mut working,
            );
            assert_eq!(judgement, Judgement::NotRight(verdict("2 3 5 9", message)), "{message}");
            assert_eq!(Vec::from(working), earlier, "{message}");
        }
    }
}

#[test]
fn a_form_takes_steps_too() {
    let mut working = Working::default();
    let mut judge = |text| {
        judge_in_round(&hand("2 3 5 9"), Target::default(), text, Source::AnswerForm, &mut working)
    };
    assert_eq!(judge("9-5=4"), Judgement::TrueStep);
    assert!(
        matches!(judge("9-1"), Judgement::NotRight(verdict) if verdict.name() == "wrong_cards")
    );
    assert!(matches!(judge("4*6"), Judgement::NotRight(_)));
    assert!(matches!(judge("4*2*3"), Judgement::Right(_)));
}

#[test]
fn working_is_bounded_and_holds_only_the_bots_printing() {
    let (hand, mut working) = (hand("1 2 3 5 8 13"), Working::default());
    for (left, right) in
        hand.values().iter().flat_map(|a| hand.values().iter().map(move |b| (a, b)))
    {
        for step in [
            format!("secret {left} plus {right} = {}", left + right),
            format!("{left}x{right}={}", left * right),
        ] {
            judge_in_round(&hand, Target::default(), &step, Source::Conversation, &mut working);
        }
    }
    let stored = Vec::from(working.clone());
    assert_eq!(stored.len(), 24);
    assert!(stored.concat().chars().all(|c| "0123456789+-*/()".contains(c)), "{stored:?}");

    let damaged =
        ["9-5", "", "secret", "1/0", "2.5*2", "1=1", &"1+".repeat(5000), &["9"; 50].join("*")];
    assert_eq!(Vec::from(Working::from(damaged.map(String::from).to_vec())), ["9-5"]);
}

fn step_messages(expr: &Expr) -> Vec<String> {
    expr.steps().iter().map(ToString::to_string).collect()
}

#[test]
fn any_solution_wins_step_by_step_after_a_false_start_and_through_storage() {
    let mut rng = StdRng::seed_from_u64(4);
    for _ in 0..1000 {
        let (hand, target, expr) = random_puzzle(&mut rng);
        let mut messages = step_messages(&random_expr(hand.values(), &mut rng));
        messages.truncate(rng.random_range(0..3));
        messages.extend(step_messages(&expr));

        let (mut working, mut last) = (Working::default(), Judgement::TrueStep);
        for message in &messages {
            last = judge_in_round(&hand, target, message, Source::Conversation, &mut working);
            if let Judgement::Right(answers) = &last {
                assert!(solves(&answers[0], &hand, target), "{hand} → {target}: {messages:?}");
                break;
            }
            let restored = Working::from(Vec::from(working.clone()));
            assert_eq!(restored, working);
            working = restored;
        }
        assert!(matches!(last, Judgement::Right(_)), "{hand} → {target}: {messages:?}: {last:?}");
    }
}

#[test]
fn every_right_answer_in_a_message_is_given_in_order() {
    for between in
        [", ", "\n", " or ", " and ", " ", " / ", "; ", " = ", "\n- ", " 1+2+3+4, ", " = 24, "]
    {
        let message = ["1*2*3*4", "(1+2+3)*4", "(1+3)*(2+4)"].join(between);
        assert_eq!(play("1 2 3 4", &[&message]), ["1*2*3*4 (1+2+3)*4 (1+3)*(2+4)"], "{message}");
    }
    let mixed = "1+2=3, 3+3=6, 6*4=24\n1*2*3*4\n1*2*3*4+5\n1+3=4, 2+4=6, 6*4=24\n2*3*4/1";
    assert_eq!(play("1 2 3 4", &[mixed]), ["(1+2+3)*4 1*2*3*4 (2+1+3)*4 2*3*4/1"]);
}

#[test]
fn all_the_solutions_of_a_rich_hand_fit_the_budget() {
    let solutions = solver::solve(&hand("2 4 8 10"), Target::default());
    assert!(solutions.len() > 10);
    let whole: Vec<String> = solutions.iter().map(Expr::to_ascii).collect();
    let in_steps: Vec<String> =
        solutions.iter().map(|expr| step_messages(expr).join(", ").replace(' ', "")).collect();
    for lines in [whole, in_steps] {
        assert_eq!(play("2 4 8 10", &[&lines.join("\n")])[0].split(' ').count(), solutions.len());
    }
    let flood = ["1*2*3*4", "4*3*2*1"].repeat(30).join("\n");
    assert_eq!(play("1 2 3 4", &[&flood])[0].split(' ').count(), 32);
}
