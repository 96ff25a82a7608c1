//! Declares the stored twin of a plain live type, with the conversions both ways.
//!
//! The twin lists its own fields, so a change to the live type stops the build instead of
//! quietly changing what is stored.

macro_rules! stored_enum {
    ($row:ident for $live:ident { $($variant:ident),+ }) => {
        #[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(super) enum $row { $($variant),+ }

        impl From<$live> for $row {
            fn from(live: $live) -> Self {
                match live { $($live::$variant => Self::$variant),+ }
            }
        }

        impl From<$row> for $live {
            fn from(row: $row) -> Self {
                match row { $($row::$variant => Self::$variant),+ }
            }
        }
    };
}

macro_rules! stored_struct {
    ($(#[$meta:meta])* $row:ident for $live:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        $(#[$meta])*
        pub(super) struct $row { $(pub $field: $type),+ }

        impl From<$live> for $row {
            fn from($live { $($field),+ }: $live) -> Self {
                Self { $($field: $field.into()),+ }
            }
        }

        impl From<$row> for $live {
            fn from($row { $($field),+ }: $row) -> Self {
                Self { $($field: $field.into()),+ }
            }
        }
    };
}

pub(super) use {stored_enum, stored_struct};
