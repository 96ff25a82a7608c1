//! The sentences, which are Fluent messages in `locales/`, compiled into the program.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::language::Language;

/// The words of a message, with its variables: `say!(voice, "points", count = 3)`.
/// As in `format!`, `count` alone is short for `count = count`.
macro_rules! say {
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
    ($voice:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $voice.catalogue().words($id, vec![$((stringify!($name), say!(@value $name $($value)?).into())),*])
    };
}

pub(super) use say;

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// The catalogue of a language. Each is read when it is first needed, and then kept.
    pub fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<Vec<OnceLock<Catalogue>>> =
            LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
        ALL[language.index()].get_or_init(|| Self::read(language))
    }

    pub fn read(language: Language) -> Self {
        Self::new(language.tag(), language.catalogue_text())
    }

    /// A faulty message is left out, and costs only itself. The tests let none through.
    pub(super) fn new(tag: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Fluent's isolation marks would end up inside code spans. Names isolate themselves.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, _)| sound_part));
        Self(bundle)
    }

    /// A message that this catalogue lacks comes from the English one.
    pub fn words(&self, id: &str, variables: Vec<(&'static str, FluentValue)>) -> String {
        let variables = FluentArgs::from_iter(variables);
        let english = || Self::of(Language::default()).own_words(id, &variables);
        let words = self.own_words(id, &variables).or_else(english);
        debug_assert!(words.is_some(), "{id} is missing, or lacks a variable");
        words.unwrap_or_else(|| id.to_owned())
    }

    fn own_words(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.0.get_message(id)?.value()?, Vec::new());
        let words = self.0.format_pattern(pattern, Some(variables), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }
}
