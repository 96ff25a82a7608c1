//! The real binary on a database, through crashes and outages.
