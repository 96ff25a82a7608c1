//! Habits of writing that look like other arithmetic, each with the wrong answers nearest to it.

use super::{assert_all, assert_none_wins, verdict};

#[test]
fn a_colon_after_arithmetic() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "aim for 6*4: (1+2+3)*4", "6*4:(1+2+3)*4", "6 x 4 : (1+2+3) x 4", "6*4=24: (1+2+3)*4",
        "24:(1+2+3)*4", "24 : 1*2*3*4", "目标6*4：(1+2+3)*4", "start with 1+2: (1+2+3)*4",
        "this makes 24: 1*2*3*4", "= 24: 1*2*3*4", "(1+2+3)*4: 6*4", "(1+2+3)*4: 24", "1*2*3*4: 6*4=24",
        "not 1+2+3+4: 1*2*3*4", "1+2+3+4=10: 1*2*3*4", "at 10:30: 1*2*3*4", "4*6: 1+3=4, 2+4=6, 4*6=24",
        "1+2=3\nplus 3: 3+3=6\ntimes 4: 6*4=24", "1+2=3, add 3: 3+3, multiply by 4: 6*4",
        "1+2: 3, plus 3: 6, times 4: 24", "add 1 and 2: 1+2=3\nadd 3 to it: 3+3=6\nx4: 6x4=24",
        "1+2=3: 3+3=6: 6*4=24", "**6*4:** (1+2+3)*4", "aim for 6*4:\n(1+2+3)*4", "6*4: -4*-(1+2+3)",
    ]);
    assert_all("correct", "3 3 8 8", &["aim for 8*3: 8:(3-8:3)", "so 8/(1/3): 8 : (3 - 8: 3)"]);
    assert_all("wrong_value", "2 2 4 8", &["4*2: 2*8", "8: 2+2+4", "8+4: 2+2"]);
    #[rustfmt::skip]
    assert_none_wins("1 2 3 4", &[
        "1*2*3*4: 2+3", "1*2*3*4: (1+1)", "1*2*3*4:24", "48:(1*2*3*4)", "5+5 : 1*2*3*4", "6*4: 1+2+3+4",
        "6*4: 1*2*3*4+5", "1+2+3=6, 6*4: 2", "1*2*3*4=24: 2=12", "1*2*3*4：2", "1+2: 4, plus 3: 6, x4",
        "1+2+3=6\nnow times 4: 6*4=24\nnow plus 1: 24+1=25",
    ]);
}

#[test]
fn a_right_expression_wins_whatever_follows_the_equals_sign() {
    #[rustfmt::skip]
    assert_all("correct", "3 3 7 7", &[
        "7*(3+3/7) = 7*(3.428…) = 24", "7*(3+3/7) = 3.428... * 7 = 24", "7*(3+3/7) = 7*(3 3/7",
        "7*(3+3/7) = 7*3.(428571) = 24", "7*(3+3/7) = 4!= 24", "7*(3+3/7) = 24)", "7*(3+3/7) = 7*",
        "7*(3+3/7) = 7*(about 3.4) = 24", "7*(3+3/7) = 2^3*3", "7*(3+3/7) = 21 3 = 24",
        "7*(3+3/7) = 7*~3.43", "7*(3+3/7) = √576", "7*(3+3/7) = 7*(24/7) = 24", "4! = 7*(3+3/7)",
        "24 = 7*(3 3/7) = 7*(3+3/7)", "7*(3+3/7) = (3.43...)*7 = 24", "7*(3+3/7) = 7*3,43 = 24",
        "7*(3+3/7) = 7*343% = 24", "7*(3+3/7)\n= 7*(3.43..)\n= 24",
    ]);
    #[rustfmt::skip]
    assert_none_wins("3 3 7 7", &[
        "7*(3+3/7) = 24^2", "7*(3+3/7) = 24+(1", "7*(3+3/7)+ = 24", "7*(3+3/7 = 24", "7+3+3+7 = 4! = 24",
        "7*(3+3/7) = 24 = 24 squared", "7*(3+3/7) = 24, +5", "7*(3+3/7)^1 = 24",
    ]);
}

#[test]
fn mixed_numbers() {
    #[rustfmt::skip]
    assert_all("correct", "1 5 5 5", &[
        "5-1/5=4⅘, 4⅘*5=24", "5-1/5 = 4 ⅘, 5 x 4 ⅘ = 24", "5-1/5 = 4 4/5, 5*(4 4/5) = 24",
        "5-1/5 = 4 4/5 * 5 = 24", "5 - 1/5 is 4 and 4/5, times 5 is 24", "5-1/5 = 4 4/5 = 24/5, 24/5*5",
        "- 5-1/5 = 4 4/5\n- 4 4/5 x 5 = 24", "4 4/5 = 5-1/5, 24 = 5 * 4 4/5", "5-1/5=4 4⁄5, x5",
        r"5-\frac{1}{5} = 4\frac{4}{5}, 4\frac{4}{5} \times 5 = 24", "5-1/5=4 4/5 4 4/5*5=24",
        "1/5-5 = -4 4/5, -4 4/5 * -5 = 24", "5-1/5 = 4 4/5, multiply 4 4/5 by 5",
    ]);
    assert_all("correct", "3 3 7 7", &["3/7+3 = 3 3/7; 7 x 3 3/7 = 24"]);
    assert_all("correct", "1 5 8 12", &["5-1=4 4/8=0.5 12/0.5=24"]);
    assert_all("wrong_value", "1 5 5 5", &["5-1/5 = 4 3/5, 4 3/5 x 5 = 24"]);
    assert_all("malformed", "1 2 3 4", &["4 1/2*3"]);
    // Cards side by side are no sum.
    assert_none_wins("3 3 7 7", &["3 3/7 * 7", "7*(3 3/7) = 24", "3 and 3/7 times 7 is 24"]);
}

#[test]
fn verbs_that_come_first() {
    #[rustfmt::skip]
    assert_all("correct", "2 3 5 9", &[
        "subtract 5 from 9, multiply by 2, multiply by 3", "Take 5 from 9, times it by 2, times that by 3",
        "take 5 away from 9, then multiply the result by 2 and then by 3",
        "take away 5 from 9 and multiply that by 2, then times by 3", "multiply 9-5 by 2*3",
        "start with 9, subtract 5, multiply by 2, now multiply by 3", "multiply 9 minus 5 by 2 by 3",
        "take 9 and subtract 5 from it. Multiply 2 by 3. Multiply them together.",
        "multiply 2 and 3 to get 6, subtract 5 from 9 to get 4, multiply the 6 with the 4",
        "multiply the difference between 9 and 5 by the product of 2 and 3",
        "Subtracting 5 from 9 gives 4. Multiplying 4 by 2 gives 8. Multiplying 8 by 3 gives 24!",
        "9-5=4 multiply it by 2 = 8 multiply that by 3 = 24", "multiply (9-5) by 2, then multiply 3 by that",
        "first subtract 5 from 9, which is 4, then you multiply by 2 and finally multiply it by 3",
    ]);
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "add 1, 2 and 3, then multiply by 4", "add 1, 2, and 3 together and multiply the sum by 4",
        "multiply 1, 2, 3, 4", "multiply 1 2 3 4", "add up 1 and 2 and 3, times 4", "the product of 1, 2, 3 and 4",
        "add 1 to 2, add 3 to that, multiply by 4", "multiply 4 by the sum of 1, 2 and 3",
        "add 1 and 3, add 2 and 4, multiply the results", "1+2, add 3 and 6*4=24",
        "4 times the sum of 1, 2 and 3",
        "multiply 1+2+3 by 4 with 5 seconds left", "1*2*3*4, and please add 5 points", "take 1*2*3*4", "just multiply 1*2*3*4, 5 seconds",
        "round 2, just multiply 1*2*3*4", "1*2*3*4 - that's it", "1*2*3*4 is 1 way", "1*2*3*4 add it up",
    ]);
    #[rustfmt::skip]
    assert_all("correct", "3 3 8 8", &[
        "divide 8 by 3, subtract it from 3, divide 8 by that", "8/3, 3 minus that, 8 divided by the result",
        "divide 3 into 8 to get 8/3, take that from 3 to get 1/3, divide the other 8 by 1/3",
    ]);
    let swapped = verdict("2 3 5 9", "subtract 9 from 5, multiply by 2, multiply by 3");
    assert_eq!(swapped.to_string(), "(5 − 9) × 2 × 3 makes −24.");
    #[rustfmt::skip]
    assert_none_wins("1 2 3 4", &[
        "multiply 1*2*3*4 by 2", "subtract 5 from 1*2*3*4", "subtract 1*2*3*4 from 30", "add 1*2*3*4 and 5",
        "1*2*3*4, now multiply it by 2", "1*2*3*4 is 24, then add 5 to get 29", "divide 48 by 1*2*3*4",
        "add 1, 2 and 3, multiply by 4 to get 24, and then you add 5", "add 1 and 2 to get 4, add 3, times 4",
        "add 1, 2 and 3, multiply it by it", "multiply 2 by 3, multiply it by 4", "the sum of 5 and 1*2*3*4",
    ]);
    #[rustfmt::skip]
    assert_all("chat", "1 2 3 4", &[
        "add me", "take 2", "add 2 to the list", "it takes 1 to 2 or 3 to 4 days", "1+2+3+4 is 10",
        "I take 1 from 2 to 3 pm, and 4", "divide them", "that is it",
    ]);
}

#[test]
fn latex() {
    #[rustfmt::skip]
    assert_all("correct", "3 3 8 8", &[
        r"\frac{8}{3-\frac{8}{3}}", r"$$\dfrac{8}{3 - \tfrac{8}{3}} = 24$$", r"\(8 \div (3-\frac83)\)",
        r"\[ \boxed{\frac{8}{3-8/3}} \]", r"8 \, / \, \Big(3 - \frac 8 3\Big)", r"\cfrac8{3-\frac{8}3}",
        r"$3-\frac{8}{3}=\frac{1}{3}$, $\frac{8}{\frac{1}{3}}=24$", r"8\div\left\{3-\frac{8}{3}\right\}",
        r"\displaystyle\frac{8}{3-\frac{8}{3}}", r"3-\frac{8}{3} &= \frac13 \\ 8 \div \frac13 &= 24",
    ]);
    assert_all("correct", "1 5 5 5", &[r"5\cdot\left(5-\frac{1}{5}\right)", r"(5-\frac15) \ast 5"]);
    assert_all("correct", "2 4 4 8", &[r"\frac{8+4}{2}\cdot 4"]);
    assert_all("wrong_value", "1 5 5 5", &[r"$5 \times (5 - \frac{5}{1})$", r"\frac{5+5}{5}+1"]);
    assert_all("malformed", "1 5 5 5", &[r"5 \times (5 - \frac{1}) 5"]);
    assert_none_wins(
        "1 2 3 4",
        &[r"\frac{1*2*3*4}{2}", r"\frac{48}{1*2*3*4}", r"\frac{1*2*3*4}", r"\sqrt{1*2*3*4}"],
    );
}

#[test]
fn a_stray_number_after_a_whole_answer() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "1*2*3*4 666", "4*(1+2+3) 555", "4(1+2+3) 2333", "1*2*3*4 5", "1*2*3*4 1", "1*2*3*4 555 555",
        "4*(1+2+3) (24)", "1*2*3*4 [24]", "1*2*3*4 ( 24 ) lol", "1*2*3*4 = 24 100", "1*2*3*4 (24) 555",
        "1+2=3, 3+3=6, 6*4=24 555", "1+2, 3+3, 6*4 (24)", "**1*2*3*4** 42!", "(1+3)(2+4) 99 🎉",
    ]);
    assert_all("wrong_value", "1 2 3 4", &["1+2+3+4 555", "1+2+3+4 (24)"]);
    assert_all("malformed", "1 2 3 4", &["1*2*3 4"]);
    #[rustfmt::skip]
    assert_none_wins("1 2 3 4", &[
        "4*(1+2+3) 2", "1*2*3*4 (2)", "1*2*3*4(24)", "1*2*3*4 + 555", "1*2*3*4555", "1*2*3*4 000",
        "1*2*3*4 (24+1)", "2*3*4 1",
    ]);
}

#[test]
fn a_dot_for_times() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "4.(1+2+3)", "(1+3).(2+4)", "1.2.3.4", "(1+2+3) . 4", "4 . 3 . 2 . 1", "got it: (1+2+3).4!",
        "(1*2*3).4", "4.(1*2*3)", "1+2=3, 3+3=6, 6.4=24", "it's 1.2.3.4 = 24.", "1.(1+2+3)*4", "[1+2+3].4",
        "1+2=3.(3+3)*4=24", "(1+2+3)*4.(easy)",
    ]);
    assert_all("correct", "4 7 8 8", &["7.8-4.8", "I think 8.7 - 8.4"]);
    assert_all("correct", "1 2 4 10", &["maybe 2.10+4.1"]);
    assert_all("wrong_value", "1 2 3 4", &["(1+2).3+4", "(1+2).(3+4)"]);
    assert_all("chat", "1 2 3 4", &["version 1.2.3", "1.2", "it took 1.5 s", "1.2.4"]);
    assert_none_wins(
        "1 2 3 4",
        &["4*(1+2+3).5", "4(1+2+3).(5)", "1.2.3.4.5", "1.2.3.04", "1*2*3*4 . 2"],
    );
}

#[test]
fn slashes_between_steps() {
    #[rustfmt::skip]
    assert_all("correct", "1 2 3 4", &[
        "1+2=3/3+3=6/6*4=24", "1 + 2 = 3 / 3 + 3 = 6 / 6 x 4 = 24", "1+2=3 // 3+3=6 // 6*4=24",
        "1+2=3 / 3+3=6 / 6*4", "1+2 / 3+3 / 6*4", "3=1+2 / 6=3+3 / 24=6*4", r"1+2=3 \ 3+3=6 \ 6*4=24",
        "1+2=3 / +3=6 / *4=24", "1+2=3/ 3+3=6/ 6*4=24", "1+2+3+4 / 1*2*3*4", "1+2=3 ／ 3+3=6 ／ 6×4=24",
        "2*3=6 / 6*4=24 / 24*1=24", "4/1=4 / 2*3=6 / 4*6=24", "2 * 3 = 6 / 6 / 1 = 6 / 6 * 4 = 24",
    ]);
    assert_all("correct", "3 3 8 8", &["8/3=8/3 / 3-8/3=1/3 / 8/(1/3)=24", "24 = 8 / (3 - 8 / 3)"]);
    assert_all("correct", "1 2 6 8", &["6*8=48 / 2 = 24 / 1 = 24", "6*8=48 / 2*1 = 24"]);
    assert_all("wrong_value", "1 2 3 4", &["1+2=4 / 4+3=6 / 6*4=24", "1+2=3 / 3+3=6 / 6+4=10"]);
    #[rustfmt::skip]
    assert_none_wins("1 2 3 4", &[
        "1*2*3*4=24 / 2", "1*2*3*4=24 / 2+3=15", "1*2*3*4=24/2*1=12", "1*2*3*4 / 2+3", "(1*2*3*4) / (1+1)",
        "24 = 48 / 1*2*3*4", "5+5 / 1*2*3*4", "1+2=3 / 3+3=6 / 6*4=24 / 24+1=25", "1*2*3*4 / 2*12",
        "5+5 / 1*2*3*4 = 65",
    ]);
}

#[test]
fn a_question_with_exactly_the_cards_gets_its_reason() {
    #[rustfmt::skip]
    assert_all("wrong_value", "2 3 5 9", &[
        "what about 2*3+5+9?", "Is it 2*3+5+9", "maybe 2*3+5+9??", "does 2*3+5+9 work?", "2*3+5+9, right?",
        "is 2*3+5+9 = 24?", "could it be **2*3+5+9**? 🤔", "is this right? 2*3+5+9", "是2*3+5+9吗？",
        "¿es 2*3+5+9?", "is it 2*3=6, 6+5=11, 11+9=20?", "hmm, 2*3+5+9 is that it?", "how about 9+5+3+2",
        "is it 2*3+5+9? not sure", "is it 2*3+5+9!?", "does 2*3+5+9 make 24?",
    ]);
    assert_all("division_by_zero", "2 3 5 9", &["is it 9/(5-3-2)?"]);
    #[rustfmt::skip]
    assert_all("chat", "2 3 5 9", &[
        "is it 2*3+5?", "is it 2*3+5+9+1?", "is it 2 3 5 9?", "I tried 2*3+5+9 but no luck, any hints?",
        "I got 2*3+5+9. You?", "was it 2-3 or 5-9?", "who has it? I tried 2*3+5+9",
    ]);
    assert_all("chat", "10 11 12", &["are you free on 10/11/12?"]);
    assert_all("chat", "2 3", &["did we lose 2-3?"]);
}
