//! Right answers in one piece, as people type them.

use super::assert_all;
use crate::Target;
use crate::evaluator::judge_cards;

#[test]
fn signs_and_brackets() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "1⋅2∙3•4", "1✕2⨯3∗4", "1 х 2 х 3 х 4", "{[1+2]+3}*4", "〔1➕2➕3〕❌4", "(1+2+3)4",
        "4 (1+2+3)", "(1+2+3) 4", "(+1+2+3)*4", "--1*2*3*4", "-4*-(1+2+3)", "4x-(-1-2-3)",
        "1\u{a0}*\u{200b}2*\t3*\u{3000}4", "01*2.0*3*4", r"$\left(1+2+3\right)\times 4$",
    ]);
    #[rustfmt::skip]
    assert_all("correct", "3 3 8 8", &[
        "8➗(3➖8➗3)", "8∕(3—8⁄3)", "8 : (3 - 8 : 3)", "8: (3-8: 3)", "8 :( 3 - 8 :3 )",
        "８：（３－８／３）", r"8 \div (3 - 8 \div 3)", "8/(3-8/3)=8/0.33=24",
    ]);
}

#[test]
fn digits_of_other_scripts_and_styles() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "(١+٢+٣)×٤", "(۱+۲+۳)×۴", "१*२*३*४", "①×②×③×④", "❶×❷×❸×❹", "𝟏*𝟐*𝟑*𝟒", "1️⃣*️⃣2️⃣*️⃣3️⃣*️⃣4️⃣",
        ":one::heavy_multiplication_x::two: :x: :three: :asterisk: :four:",
    ]);
    assert_all("correct", "4 4 10 10", &["(🔟✖️1️⃣0️⃣➖4️⃣)➗4️⃣", "(:keycap_ten:x⑩-4)/4"]);
}

#[test]
fn words_letters_and_suits() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "One times two times three times FOUR", "ace x two x three x four", "Ax2x3x4", "4x3x2xa",
        "open bracket 1 plus 2 plus 3 close bracket multiplied by 4 equals twenty-four",
        "1times2times3times4", "A (2*3*4)", "2*3*4*a lol", "A♠️ * 2♥️ * 3:clubs: * ♦4",
        "A*2h*3d*4c",
    ]);
    assert_all(
        "correct",
        "11 12 12 13",
        &["king plus jack plus queen take away queen", "(K+J)xQ:Q"],
    );
    assert_all("correct", "305 21 → 284", &["three hundred and five minus twenty one"]);
}

#[test]
fn markdown() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "*1*2*3*4*", "***1*2*3*4***", "__**1*2*3*4**__", "_1*2*3*4_", "||**`1*2*3*4`**||",
        "**1*2*3*4** = 24", "1*2*3*4 = **24**", "**1*2*3*4** = **24**", "**Answer:** 1*2*3*4",
        "**1**x**2**x**3**x**4**", "**(1+2+3)***4", "*sigh* 1*2*3*4", "1*2*3*4 *finally*",
        "*1*2*3*4* is it", "*(1+2+3)*4", "> 1*2*3*4", ">>> 1*2*3*4", "# 1*2*3*4", "-# 1*2*3*4",
        "- 1*2*3*4", "* 1*2*3*4", "• 1*2*3*4", "1. 1*2*3*4", "1) 1*2*3*4", "> - **1*2*3*4**",
        "```rust\r\n1*2*3*4\r\n```", "``1*2*3*4``", "\"1*2*3*4\"", "“1*2*3*4”", "'1*2*3*4'",
        "~~1+2+3+4~~ (1+2+3)*4", "`1+2+3+4` `(1+2+3)*4`", "||1+2+3+4|| ||(1+2+3)*4||",
        "<@!12> <#34> <a:yay:56> <t:78:R> 1*2*3*4", "@ann99 (1+2+3)*4", "<@12> - 1*2*3*4",
    ]);
    assert_all("correct", "1 1 3 7", &["- (1-7)*(1+3)"]);
}

#[test]
fn equations() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "1*2*3*4=", "1*2*3*4 = ?", "1*2*3*4 == 24", "1*2*3*4 => 24", "1*2*3*4 → 24", "1*2*3*4=24!",
        "x = 1*2*3*4", "24 = 6*4 = (1+2+3)*4", "(1+2+3)*4\n= 6*4\n= 24", "(1*2*3*4=24)",
        "1*2*3*4 (=24)", "1*2*3*4 24", "4*(1+2+3) 24", "24: (1+2+3)*4", "24 (1+2+3)*4",
        "1*2*3*4 = 25", "(1+2+3)*\n4",
    ]);
    assert_all("correct", "2 3 4 6", &["(4*6)*(3-2) = 24*1 = 24", "4*6*(3-2)\n24*1\n24"]);
}

#[test]
fn sentences() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "I got 1*2*3*4 in 5 seconds", "what a (1+2+3)*4", "1*2*3*4 a classic", "1*2*3*4 - a classic",
        "this one (1+2+3)*4", "don't you see (1+2+3)*4", "k 1*2*3*4", "easy - 1*2*3*4",
        "1*2*3*4 - easy", "1*2*3*4—I think", "answer:1*2*3*4", "it's 1*2*3*4.", "hmm...1*2*3*4...",
        "1*2*3*4 (I think)", "(maybe 1*2*3*4)", "1*2*3*4 :)", "1*2*3*4:)", "1*2*3*4 :(",
        "1*2*3*4 :D", "1*2*3*4 :3", "1*2*3*4 ^^", "1*2*3*4 <3", "1*2*3*4 x", "1*2*3*4 xD",
        "1*2*3*4 -_-", "1*2*3*4 :tada:", "1*2*3*4 :100:", "1*2*3*4!!! 2 easy", "1*2*3*4 100% sure",
        "game over 1*2*3*4", "just multiply 1*2*3*4", "round 2 1*2*3*4", "4*(1+2+3) 2nd try",
        "player1 (1+2+3)*4", "1 2 3 4: 1*2*3*4", "1 2 3 4 1*2*3*4", "`1 2 3 4` (1+2+3)*4",
        "at 10:30 I saw 1*2*3*4", "1*2*3*4, I play 24/7", "答案是(1+2+3)*4。", "ответ 1*2*3*4",
        "1*2*3*4 https://example.com/5+5", "1*2*3*4 - Ann",
        "1*2*3*4 -- easy", "1*2*3*4 - so easy", "1*2*3*4 T_T", "1*2*3*4 /s", "a) 1*2*3*4", 
    ]);
    let long_story = format!("{} 1*2*3*4", "well now, ".repeat(150));
    assert_all("correct", "1 2 3 4", &[&long_story]);
}

#[test]
fn one_right_try_among_several() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "1+2+3+4 or 1*2*3*4", "1*2*3*4, 1+2+3+4", "1+2+3+4=10\n1*2*3*4=24", "(1+2, no, 1*2*3*4",
        "- 1*2*3*4\n- 1+2+3+4", "1*2*3*4\n-1+2+3+4", "1+2+3+4 1*2*3*4", "1*2*3*4 and (1+3)(2+4)",
        "1+2=3, 3*3=9, no wait. 1+3=4, 2+4=6, 4*6=24",
    ]);
}

#[test]
fn other_hands_and_targets() {
    assert_all("correct", "3 8", &["3x8", "8(3)"]);
    assert_all("correct", "0 0 5 → 0", &["0*5+0", "0*5=0, 0+0=0"]);
    assert_all("correct", "1000 1000 → 1000000", &["1,000 x 1,000", "1000*1000 = 1,000,000"]);
    assert_all("correct", "1 2 3 4 5 6 → 720", &["1*2*3*4*5*6", "1*2=2*3=6*4=24*5=120*6=720"]);
    assert_all("correct", "2 10 12 → 0", &["12-2-10"]);
    assert_all("correct", "8 2 2 → 2", &["8:2:2"]);
}

#[test]
fn eight_cards_are_judged_exactly() {
    let verdict = |cards: &[u32], target: u32, message: &str| {
        judge_cards(cards, Target::try_from(target).unwrap(), message)
    };
    let steps = "1+2=3, 3+3=6, 6+4=10, 10+5=15, 15+6=21, 21+7=28, 28+8=36";
    for message in ["1+2+3+4+5+6+7+8", steps] {
        assert!(verdict(&[1, 2, 3, 4, 5, 6, 7, 8], 36, message).is_correct(), "{message}");
    }
    let product = ["1000"; 7].join("*");
    let cards = [0, 1000, 1000, 1000, 1000, 1000, 1000, 1000];
    assert!(verdict(&cards, 0, &format!("{product}*0")).is_correct());
    assert!(verdict(&cards, 0, &format!("0/({product})")).is_correct());
    let largest = verdict(&[1000; 8], 24, &format!("{product}*1000")).to_string();
    assert!(largest.ends_with(&format!("makes 1{}.", "000".repeat(8))), "{largest}");
    let nearly = verdict(&[1000; 8], 1000, "1000+1000/1000/1000/1000/1000/1000/1000");
    assert_eq!(nearly.name(), "wrong_value");
    assert_eq!(verdict(&[1000; 8], 24, &format!("{product}*{product}")).name(), "wrong_cards");
}
