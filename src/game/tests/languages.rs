//! Which language a place speaks.

use super::{Harness, parse};
use crate::game::{Input, Request, Via};
use crate::language::Language;

fn spoken(h: &mut Harness) -> &'static str {
    h.wait(2);
    h.say("ann", "!24 help").posts[0].language.tag()
}

#[test]
fn a_moderators_choice_goes_before_the_servers_locale() {
    let mut h = Harness::new();
    h.feed(Input::Locale(h.place.scope, None));
    assert!(h.database.servers.is_empty());
    h.feed(Input::Locale(h.place.scope, Language::for_locale("pt-BR")));
    assert_eq!(spoken(&mut h), "pt-BR");
    h.set_up("language", &[("language", "th")]);
    h.restart_after(1);
    assert_eq!(spoken(&mut h), "th");
    h.set_up("language", &[("language", "auto")]);
    assert_eq!(spoken(&mut h), "pt-BR");
    h.feed(Input::Locale(h.place.scope, None));
    assert_eq!(spoken(&mut h), "en");
}

#[test]
fn a_dm_remembers_its_last_interaction_until_its_player_is_forgotten() {
    let mut h = Harness::in_dm("ann");
    for tag in ["de", "en", "ja"] {
        let mut asker = h.asker("ann", Via::Slash);
        asker.locale = Language::for_locale(tag);
        h.feed(Input::Request(Request { asker, command: parse("top", &[]), round: None }));
        h.restart_after(1);
        assert_eq!(spoken(&mut h), tag);
    }
    h.say("ann", "!24 forget confirm");
    assert!(h.database.servers.is_empty());
}
