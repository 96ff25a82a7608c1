//! What must not win, and what must not even get a reply.

use super::{assert_all, hand, verdict};
use crate::Target;
use crate::evaluator::judge_answer;

#[test]
fn a_part_of_a_longer_expression_never_wins() {
    #[rustfmt::skip]
    let longer = [
        "5+@", "@+5", "@ - 5", "5 - @", "-@", "try -@", "5 @", "(@) 5", "@5", "@.5", "@,5", "0.@", "@k",
        "2(@)", "hmm 2 (@)", "(@)2", "(@)(2)", "@ x 2", "@:2", "@ / 2", "@ plus five", "@ over 2",
        "two times @", "@ + a", "@ + a bit", "@+y", "y+@", "@-y", "@^2", "@²", "@₂", "@½", "@**2",
        "@ ** 2", "@ squared", "@ to the power of 2", "√(@)", "sqrt(@)", "square root of @",
        "half of @", "@%", "@ % 5", "@ mod 5", "@e5", "@<<1", "@&1", "@π", "@!+5", "(@)!/2", "(@",
        "@)", "@+", "@*", "@\n+5", "5+\n@", "@\n- 5", "@, then +5", "@ and add 5", "@=24+5",
        "@=24, 24+5=29", "@ = 24 = 24*2", "**@**+5", "`@`+5", "||@|| + 5", "5+||@||", "5*\"@\"",
        "@ 🎉 +5", "@ <@12> +5", "5+(@=24)", "@\u{200b}5", "@_5", "3-2=@=24", "@ :heavy_plus_sign: 5",
        "@ ❌ 2", "@ ± 1", "@ - 5 lol", "@ minus one lol", "@ times pi", "@ times y", "2*(@) lol",
        "@: 2", "@ ⊕ 5", "@ doubled", "@ divided by y", "@ - 🎉 5", "@\n24+5",
    ];
    for pattern in longer {
        let message = pattern.replacen('@', "1*2*3*4", 1);
        assert!(!verdict("1 2 3 4", &message).is_correct(), "{message}");
    }
}

#[test]
fn other_numbers_are_not_cards() {
    assert_all("wrong_cards", "1 2 3 4", &["1*23+4-3", "1.2*3*4", "3*4/½", "12*2", "25-1", "4(6)"]);
    assert_all("wrong_cards", "1 2 3 4", &["4294967297*2*3*4", "1.00000000000000000000001*2*3*4"]);
}

#[test]
fn the_higher_fault_is_reported() {
    assert_all("malformed", "3 3 8 8", &["8/(3-3)+9+", "8/(3-3)+8, 2^2"]);
    assert_all("wrong_cards", "3 3 8 8", &["8/(3-3)+9", "8/(3-3)", "8+8=17, 17+3=20"]);
    assert_all("division_by_zero", "3 3 8 8", &["8/(3-3)+8=24", "3-3=0, 8/0=16, 16+8=24"]);
}

#[test]
fn broken_attempts_are_malformed() {
    #[rustfmt::skip]
    assert_all("malformed", "1 2 3 4", &[
        "1 2*3*4", "1+2++3*4", "()1*2*3*4", "/1*2*3*4", "1+2+3x", "√4*(1+2+3)", "2³*(4-1)", "4! = 1+2+3",
        "1*2*3*4%", r"4\2+1+3", "**4**2+1+3", "(1+2+3*4=24",
    ]);
}

#[test]
fn wrong_attempts_get_a_reason_however_they_are_dressed() {
    #[rustfmt::skip]
    assert_all("wrong_value", "1 2 3 4", &[
        "1+2+3+4?", "**1+2+3+4**", "<@12> 1+2+3+4", "1+2+3+4 🤔", "- 1+2+3+4", "-(1+2+3)*4",
        "one plus two plus three plus four", "1+2=3 then 3+3=6 then 6+4=10", "1*2+3+4\n1+2+3+4",
    ]);
}

#[test]
fn chat_gets_no_reply() {
    #[rustfmt::skip]
    assert_all("chat", "1 2 10 12", &[
        "", " \n", "12/10/2026", "2026-12-10", "10/12/26", "1-2-2026", "12.10.2026", "10:12:01",
        "10:30-12:30", "10:00 - 12:00", "12/10/2026 10:12", "**12/10/2026**", "<@12> 12/10/2026?",
        "24:01", "1,2,10,12", "1, 2, 10, 12?", "1 2 10 12 = 24", "A 2 T Q", "1 2 10 12 :(", "24!",
        "+24", "-24", "(24)", "24/7", "50/50", "10/10", "2-1", "2x", "1.2.10", "555-123-4567",
        "1 or 2 or 10", "I won 2-1 and 10-12", "a tax at a tj", "one over", "10 times", "1v1 2v2",
        "1. eggs\n2. milk\n10. tea", "- 1\n- 2\n- 10", "* 1\n* 2\n* 10", "so 1+2+10+12", "100%",
        "1+2+10+12 is not it", "12*2 maybe", "1+2+10+12 ≠ 24", "#1 #2 #10", "www.x.org/12*2",
        "**1** **2** **10** **12**", "(1) (2) hi", "1/10 2/10 lol", "1!!! 2!!! 10!!!", "2d10+1",
    ]);
}

#[test]
fn length_and_depth_have_exact_limits() {
    let nested = |depth| format!("{}1*2*3*4{}", "(".repeat(depth), ")".repeat(depth));
    assert_all("correct", "1 2 3 4", &[&nested(32)]);
    assert_all("malformed", "1 2 3 4", &[&nested(33), &nested(200)]);

    let padded = |length| format!("{:0>length$}", "1*2*3*4");
    assert_all("correct", "1 2 3 4", &[&padded(500)]);
    assert_all("chat", "1 2 3 4", &[&padded(501)]);
}

#[test]
fn huge_messages_are_dismissed_on_a_small_stack() {
    let judge_all = || {
        for unit in ["(", ")", "9", "-", "1+", "1+2=3, ", "-1,", "*", "(1)", "1=", ":a", "<@"] {
            assert_all("chat", "1 2 3 4", &[&format!("{}1+2", unit.repeat(20_000))]);
        }
        assert_all("wrong_cards", "1 2 3 4", &[&format!("{}1", "1+".repeat(249))]);
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(judge_all).unwrap().join().unwrap();
}

#[test]
fn in_a_form_any_arithmetic_gets_its_reason() {
    let too_long = "1+".repeat(2000);
    for (text, name) in [
        ("maybe 1*2*3*4", "correct"),
        ("I tried 1+2+3+4 but no luck", "wrong_value"),
        ("3-1", "wrong_cards"),
        ("12/25/2026", "wrong_cards"),
        ("4!+", "malformed"),
        (&too_long, "malformed"),
        ("no idea", "chat"),
        ("24", "chat"),
    ] {
        assert_eq!(judge_answer(&hand("1 2 3 4"), Target::default(), text).name(), name, "{text}");
    }
}
