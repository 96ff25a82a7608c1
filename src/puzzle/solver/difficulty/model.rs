//! The fitted model. `examples/fit_difficulty.rs` writes this file from
//! the solve times that 4nums.com measured on its players.

/// Speed, in hands a minute, when every feature is 0.
pub const INTERCEPT: f64 = 14.1552;

/// The speed that one unit of each feature adds.
pub const WEIGHTS: [(&str, f64); 20] = [
    ("aces", 1.3144),
    ("court cards", 0.1509),
    ("cards above 1 that divide 24", -0.2359),
    ("different values", -1.3473),
    ("needs a fraction", -5.5504),
    ("log of the number of routes", 1.7332),
    ("the same, counting those with fractions", -0.6409),
    ("mean log size of the stops", -0.9549),
    ("greatest log size of the stops", 0.3060),
    ("log of the lowest peak", -0.5254),
    ("fewest stops above 24", 0.7668),
    ("fewest odd stops above 13", -1.0311),
    ("fewest stops that do not divide 24", -0.6848),
    ("most stops that do not divide 24", -0.2513),
    ("mean stops at 1", 0.8819),
    ("most stops at 1", 0.8865),
    ("share of routes that reach 24 early", -3.1899),
    ("share of routes that end in a product", -1.6016),
    ("mean multiplications", 1.3669),
    ("mean × and ÷ with no 1 in them", -0.8367),
];

/// The expected seconds at which medium, hard and expert begin.
pub const LEVEL_STARTS: [f64; 3] = [7.47, 10.38, 15.64];
