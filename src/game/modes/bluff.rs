//! `bluff`: some hands have no solution, and saying so is an answer.

use unicode_normalization::UnicodeNormalization;

use crate::game::round::{Round, Stage};
use crate::game::turn::Turn;
use crate::game::{Asker, Ending, Notice, Scope, Session, UserId};

/// About what a real deck gives for four cards and 24.
pub const UNSOLVABLE_SHARE: f64 = 0.2;
/// What the button says for its player.
pub const CALL: &str = "no solution";

/// Whether a whole message says "no solution". A false call costs the hand, so a question, or
/// these words inside a sentence, is not one.
pub fn is_call(text: &str) -> bool {
    if text.len() > 100 {
        return false;
    }
    let text = text.nfkc().flat_map(char::to_lowercase);
    let letters: String = text.filter(|&c| c.is_alphanumeric() || c == '?').collect();
    let claim =
        ["thereis", "theres", "thereare"].iter().find_map(|lead| letters.strip_prefix(lead));
    ["nosolution", "nosolutions", "unsolvable"].contains(&claim.unwrap_or(&letters))
}

pub(in crate::game) fn call(round: &mut Round, asker: &Asker, turn: &mut Turn) -> Option<Ending> {
    if !round.options.bluff {
        turn.whisper(asker, Notice::NotABluff);
        return None;
    }
    if !round.puzzle.is_solvable() {
        return round.right(asker, None, turn);
    }
    let entrant = round.entrant(&asker.who);
    entrant.wrong += 1;
    entrant.shut_out = true;
    turn.changed = true;
    round.miss(asker, Notice::FalseCall(asker.who.clone()).into(), turn);
    None
}

/// Ends a hand from which false calls have shut out all who may play it.
pub(in crate::game) fn all_out(session: &Session, scope: Scope) -> Option<Ending> {
    let round = session.round().filter(|round| round.stage == Stage::Open)?;
    let is_out = |user: UserId| round.entrants.get(&user).is_some_and(|entrant| entrant.shut_out);
    let nobody_left = match (scope, session.duel()) {
        (Scope::Dm(user), _) => is_out(user),
        (_, Some(duel)) => duel.players.iter().all(|player| is_out(player.id)),
        _ => false,
    };
    nobody_left.then_some(Ending::AllOut)
}
