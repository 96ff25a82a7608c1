//! Cuts simplified text into tokens, in one pass.

use super::budget::{Budget, price};
use super::characters::{is_common_letter, is_common_mark};
use super::markup::{self, run_length};
use super::number::Number;
use super::token::{Cue, Forbidden, Reading, Symbol, Token};
use super::{characters, words};
use crate::Op;
use crate::puzzle::cards::letter_value;

/// A length in bytes, and the token it makes. Decoration makes none.
type Piece = (usize, Option<Symbol>);

/// All the tokens, or `None` if there are more than the budget pays for.
pub(super) fn tokenise<'a>(
    text: &'a str,
    reading: Reading,
    budget: &Budget,
) -> Option<Vec<Token<'a>>> {
    let mut tokens: Vec<Token> = Vec::with_capacity(text.len().min(32));
    let (mut position, mut spaced, mut at_line_start) = (0, true, true);
    let (mut last_start, mut follows_sign) = (0, false);
    while let Some(c) = text[position..].chars().next() {
        let (done, rest) = text.split_at(position);
        if c.is_whitespace() && c != '\n' {
            (position, spaced) = (position + c.len_utf8(), true);
            continue;
        }
        budget.spend(if is_usual(c) { price::PIECE } else { price::UNUSUAL_PIECE })?;
        if at_line_start && let Some(length) = markup::line_marker(text, rest, reading) {
            position += length;
            continue;
        }
        let previous = done.bytes().next_back().unwrap_or(b' ');
        let follows_frac = tokens.last().is_some_and(|token| token.kind == Symbol::Cue(Cue::Frac));
        let (length, kind) =
            Position { rest, previous, reading, follows_sign, follows_frac }.read(c);
        match (kind, tokens.last_mut()) {
            // One token stands for a whole stretch of prose.
            (Some(Symbol::Prose), Some(last)) if last.is_wordy() => {
                last.text = &text[last_start..position + length];
            }
            (Some(kind), _) => {
                budget.spend(price::TOKEN)?;
                let token = Token { kind, text: &rest[..length], spaced };
                follows_sign |= token.may_operate();
                last_start = position;
                tokens.push(token);
            }
            (None, _) => {}
        }
        spaced = c == '\n' || (spaced && kind.is_none());
        at_line_start = c == '\n';
        position += length;
    }
    Some(tokens)
}

fn is_usual(c: char) -> bool {
    c.is_ascii() || matches!(c, '×' | '÷') || is_common_letter(c) || is_common_mark(c)
}

/// A place in the text where a token may start.
#[derive(Clone, Copy)]
struct Position<'a> {
    rest: &'a str,
    previous: u8,
    reading: Reading,
    /// Whether any sign or verb came earlier in the message.
    follows_sign: bool,
    follows_frac: bool,
}

impl Position<'_> {
    fn read(self, c: char) -> Piece {
        let (length, kind) = match c {
            // `\frac15` is a fifth.
            '0'..='9' if self.follows_frac => {
                (1, Symbol::Number(Number::from_digits(&self.rest[..1], "")))
            }
            '0'..='9' => self.number(),
            '.' if self.is_digit(1) && self.may_start_decimal() => self.number(),
            'a'..='z' | 'A'..='Z' => return self.letters(),
            _ if c.is_ascii() => return self.markup(c).unwrap_or_else(|| self.ascii_sign(c)),
            _ if is_common_letter(c) => {
                (self.rest.find(|c| !is_common_letter(c)).unwrap_or(self.rest.len()), Symbol::Prose)
            }
            _ => (c.len_utf8(), other_sign(c)),
        };
        (length, Some(kind))
    }

    fn is_digit(self, index: usize) -> bool {
        self.rest.as_bytes().get(index).is_some_and(u8::is_ascii_digit)
    }

    /// Whether a point here is that of `.5`, unlike those of `so...5` and `(1+2).5`.
    fn may_start_decimal(self) -> bool {
        let multiplies = self.reading == Reading::Dotted && self.previous.is_ascii_digit();
        !(multiplies || self.previous.is_ascii_alphabetic() || b".)]}".contains(&self.previous))
    }

    /// Whether the next byte is all that parts two digits, as in `4e5` or `4&1`.
    fn is_between_digits(self) -> bool {
        self.previous.is_ascii_digit() && self.is_digit(1)
    }

    fn number(self) -> (usize, Symbol) {
        let digits_from = |start: usize| run_length(&self.rest[start..], |b| b.is_ascii_digit());
        let is_at = |index: usize, mark: char| self.rest[index..].starts_with(mark);
        let commas_join = self.reading == Reading::Literal;

        let mut point = digits_from(0);
        while commas_join && !is_at(0, '0') && is_at(point, ',') && digits_from(point + 1) == 3 {
            point += ",000".len();
        }
        let dot_multiplies =
            self.reading == Reading::Dotted && point > 0 && !self.rest[point..].starts_with(".0");
        let has_point =
            (is_at(point, '.') && !dot_multiplies) || (commas_join && is_at(point, ','));
        let (decimals, end) = match has_point.then(|| digits_from(point + 1)) {
            Some(places @ 1..) => (&self.rest[point + 1..][..places], point + 1 + places),
            _ => ("", point),
        };
        (end, Symbol::Number(Number::from_digits(&self.rest[..point], decimals)))
    }

    fn letters(self) -> Piece {
        let first = self.rest.as_bytes()[0];
        if self.rest[1..].starts_with('_')
            && let Some(length) = markup::face(self.rest, self.reading)
        {
            return (length, Some(Symbol::Break));
        }
        if let Some(kind) = self.card_or_times() {
            return (1, Some(kind));
        }
        if self.is_between_digits() && first.eq_ignore_ascii_case(&b'e') {
            return (1, Some(Symbol::Forbidden(Forbidden::Other)));
        }
        // The suits of `8s/(3h-8d/3c)`.
        let stands_alone = !self.rest[1..].starts_with(|c: char| c.is_ascii_alphanumeric());
        if self.previous.is_ascii_digit() && b"shdc".contains(&first) && stands_alone {
            return (1, None);
        }
        if b"hHwW".contains(&first)
            && let Some(length) = markup::link(self.rest)
        {
            return (length, Some(Symbol::Prose));
        }
        let (length, kind) = words::read(self.rest);
        let is_prose = match kind {
            // Most chat has no sign for "it" or "by" to belong to.
            Symbol::Cue(cue) => {
                !(cue.operates() || self.follows_sign) || self.rest[length..].starts_with('\'')
            }
            _ => kind == Symbol::Prose,
        };
        if is_prose {
            (length + word_tail(&self.rest[length..]), Some(Symbol::Prose))
        } else {
            (length, Some(kind))
        }
    }

    /// One letter of a word in which cards and `x` take turns, such as `K` or `TxT`.
    fn card_or_times(self) -> Option<Symbol> {
        const LONGEST: usize = 2 * super::MOST_CARDS;
        let is_times = |letter: &u8| letter.eq_ignore_ascii_case(&b'x');
        let card = |letter: &u8| letter_value(char::from(*letter));
        let bytes = self.rest.as_bytes();
        let kind = match card(&bytes[0]) {
            Some(value) => words::number(value.into()),
            None => is_times(&bytes[0]).then_some(Symbol::MaybeOp(Op::Mul))?,
        };
        let length = bytes.iter().take(LONGEST + 1).take_while(|b| b.is_ascii_alphabetic()).count();
        let takes_turns = bytes[..length].windows(2).all(|pair| {
            let (times, other) = if is_times(&pair[0]) { (0, 1) } else { (1, 0) };
            is_times(&pair[times]) && card(&pair[other]).is_some()
        });
        (takes_turns && length <= LONGEST).then_some(kind)
    }

    fn markup(self, c: char) -> Option<Piece> {
        let face =
            || markup::face(self.rest, self.reading).map(|length| (length, Some(Symbol::Break)));
        match c {
            '<' => markup::tag(self.rest).map(|length| (length, Some(Symbol::Break))).or_else(face),
            '@' if !self.is_between_digits() => {
                Some((markup::handle(self.rest), Some(Symbol::Break)))
            }
            ':' => markup::shortcode(self.rest).or_else(face),
            ';' | '=' | '^' | '\\' => face(),
            '`' | '|' if self.reading.is_casual() => {
                markup::gap_between_spans(self.rest).map(|length| (length, Some(Symbol::Break)))
            }
            '(' | '-' | '/' if self.previous.is_ascii_whitespace() => face(),
            _ => None,
        }
    }

    fn ascii_sign(self, c: char) -> Piece {
        let run = || run_length(self.rest, |byte| char::from(byte) == c);
        let next = self.rest.as_bytes().get(1).copied().unwrap_or(b' ');
        let (length, kind) = match (c, next) {
            ('-' | '=', b'>') => (2, Symbol::Break),
            ('-' | '=', _) if self.rest[1..].starts_with(c) && self.rest[2..].starts_with('>') => {
                (3, Symbol::Break)
            }
            ('+', _) => (1, Symbol::Op(Op::Add)),
            ('-', _) => (1, Symbol::Op(Op::Sub)),
            ('*', _) => (run(), Symbol::Stars(run())),
            ('\\', b'*') => (2, Symbol::Op(Op::Mul)),
            ('/', b'/') => (2, Symbol::Forbidden(Forbidden::FloorDivision)),
            ('/', _) => (1, Symbol::Op(Op::Div)),
            (':', _) => (1, Symbol::MaybeOp(Op::Div)),
            ('(' | '[' | '{', _) => (1, Symbol::Open),
            (')' | ']' | '}', _) => (1, Symbol::Close),
            ('=', _) => (1, Symbol::Equals),
            ('!', b'=') if self.previous == b' ' => (2, Symbol::Prose),
            ('!', _) => (run(), Symbol::Exclamation),
            ('^', _) => (1, Symbol::Forbidden(Forbidden::Power)),
            ('%', _) => (1, Symbol::Forbidden(Forbidden::Percent)),
            ('<', b'<') | ('>', b'>') if self.previous.is_ascii_digit() => {
                (2, Symbol::Forbidden(Forbidden::Other))
            }
            ('&' | '#' | '@' | '$' | '~' | '\\', _) if self.is_between_digits() => {
                (1, Symbol::Forbidden(Forbidden::Other))
            }
            // Whether `3,4` is two steps is settled as it is for `3 4`.
            (',', _) if self.is_between_digits() => return (1, None),
            ('|', b'|') => return (2, None),
            ('\\', b'\\') if !self.previous.is_ascii_digit() => (2, Symbol::Break),
            ('\\', _) => return (markup::latex_layout(self.rest), None),
            ('`' | '_' | '"' | '\'' | '$', _) => return (1, None),
            ('<' | '#', _) => (1, Symbol::Prose),
            _ => (1, Symbol::Break),
        };
        (length, Some(kind))
    }
}

/// What still belongs to a word after its letters: the `'t` of "don't", the `8` of "gr8".
fn word_tail(rest: &str) -> usize {
    if let Some(ending) = rest.strip_prefix('\'') {
        return 1 + run_length(ending, |byte| byte.is_ascii_alphabetic());
    }
    let digits = run_length(rest, |byte| byte.is_ascii_digit());
    let next = rest[digits..].trim_start_matches(' ');
    let is_operand = next.starts_with(['+', '-', '*', '/', '×', '÷', 'x', '='])
        || rest[digits..].starts_with(['(', ':', '\\']);
    if is_operand { 0 } else { digits }
}

fn other_sign(c: char) -> Symbol {
    match c {
        _ if is_common_mark(c) => Symbol::Break,
        '×' | '•' => Symbol::Op(Op::Mul),
        '÷' => Symbol::Op(Op::Div),
        '√' | '∛' | '∜' => Symbol::Forbidden(Forbidden::Root),
        '≠' | '≤' | '≥' => Symbol::Prose,
        '∴' | '∵' => Symbol::Break,
        // Unicode's two blocks of mathematical operators, and a few signs outside them.
        '∀'..='⋿' | '⨀'..='⫿' | '⌈'..='⌋' | '±' | 'π' | '‰' => {
            Symbol::Forbidden(Forbidden::Other)
        }
        _ if c.is_alphabetic() => Symbol::Prose,
        _ => match characters::fraction(c) {
            Some((above, below)) => Symbol::Number(Number::Fraction(above, below)),
            None if c.is_numeric() => Symbol::Forbidden(Forbidden::Other),
            None => Symbol::Break,
        },
    }
}
