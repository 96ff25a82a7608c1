//! The sentences, which are Fluent messages in `locales/`, compiled into the program.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(super) const ENGLISH: &str = include_str!("../../locales/en.ftl");

/// The words of a message, with its variables: `say!(voice, "points", count = 3)`.
macro_rules! say {
    ($voice:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $voice.catalogue().words($id, vec![$((stringify!($name), $value.into())),*])
    };
}

pub(super) use say;

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    pub fn english() -> &'static Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", ENGLISH));
        &CATALOGUE
    }

    fn new(language: &str, source: &str) -> Self {
        let language = language.parse().expect("a valid language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // Fluent's isolation marks would end up inside code spans. Names isolate themselves.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned()).expect("a valid catalogue");
        bundle.add_resource(resource).expect("no message is defined twice");
        Self(bundle)
    }

    /// A missing message or variable stops a test. A player would get the nearest thing instead.
    pub fn words(&self, id: &str, variables: Vec<(&'static str, FluentValue)>) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "the catalogue lacks {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let (variables, mut errors) = (FluentArgs::from_iter(variables), Vec::new());
        let words = self.0.format_pattern(pattern, Some(&variables), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        words
    }
}
