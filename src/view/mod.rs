//! What people read and see.

pub mod picture;
