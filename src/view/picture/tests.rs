//! Decodes the finished files and looks at their pixels.

use std::collections::HashSet;
use std::io::Cursor;

use super::palette::{BLACK, BLUE, GOLD, Ink, PAPER, RED};
use super::{chart_png, hand_png};
use crate::puzzle::cards::{Card, Suit};

const SIZE_LIMIT: usize = 40 * 1024;

fn rows_of(file: &[u8]) -> Vec<Vec<Ink>> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.chunks(frame.width as usize).map(<[Ink]>::to_vec).collect()
}

/// The (x, y) of every pixel of this ink, from the top.
fn places_of(ink: Ink, file: &[u8]) -> Vec<(usize, usize)> {
    let mut places = Vec::new();
    for (y, row) in rows_of(file).iter().enumerate() {
        places.extend((0..row.len()).filter(|&x| row[x] == ink).map(|x| (x, y)));
    }
    places
}

fn hand(values: &[u32]) -> Vec<u8> {
    let cards = values.iter().zip(Suit::ALL.into_iter().cycle());
    hand_png(&cards.map(|(&value, suit)| Card { value, suit }).collect::<Vec<_>>())
}

fn count_patches(places: Vec<(usize, usize)>) -> u32 {
    let mut unseen: HashSet<_> = places.iter().copied().collect();
    let mut patches = 0;
    for start in places {
        patches += u32::from(unseen.contains(&start));
        let mut edge = vec![start];
        while let Some((x, y)) = edge.pop() {
            if unseen.remove(&(x, y)) {
                edge.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
    }
    patches
}

#[test]
fn a_number_card_has_as_many_separate_pips_as_its_value() {
    for value in 2..=10 {
        let red = places_of(RED, &hand_png(&[Card { value, suit: Suit::Hearts }]));
        let in_each_corner = if value == 10 { 3 } else { 2 };
        assert_eq!(count_patches(red), value + 2 * in_each_corner, "{value}");
    }
}

#[test]
fn each_suit_has_its_own_sign_and_colour() {
    let files = Suit::ALL.map(|suit| hand_png(&[Card { value: 5, suit }]));
    for (suit, file) in Suit::ALL.iter().zip(&files) {
        assert_eq!(places_of(RED, file).is_empty(), !suit.is_red());
        assert_eq!(places_of(BLACK, file).is_empty(), suit.is_red());
    }
    assert_eq!(HashSet::from(files).len(), 4);
}

#[test]
fn no_two_values_look_alike() {
    let values: Vec<_> = (0..=14).chain([100, 1000, u32::MAX]).collect();
    let files: HashSet<_> = values.iter().map(|&value| hand(&[value])).collect();
    assert_eq!(files.len(), values.len());
}

#[test]
fn the_table_is_transparent_and_holds_at_most_six_cards() {
    assert!(rows_of(&hand(&[])).concat().iter().all(|pixel| pixel[3] == 0));
    assert_eq!(hand(&[2; 9]), hand(&[2; 6]));
    assert_ne!(hand(&[2; 5]), hand(&[2; 6]));
}

#[test]
fn the_busiest_pictures_fit_the_size_limit() {
    let courts = [[11, 12, 13, 11, 12, 13], [13, 12, 11, 12, 13, 11], [13; 6], [12; 6], [11; 6]];
    for values in courts {
        for count in [3, 4, 6] {
            let size = hand(&values[..count]).len();
            assert!(size < SIZE_LIMIT, "{:?}: {size} bytes", &values[..count]);
        }
    }
    assert!(chart_png(&[1_000, 600_000].repeat(15)).len() < SIZE_LIMIT);
}

#[test]
fn the_best_time_is_marked_where_it_came() {
    let marker_x = |times_ms: &[u32]| places_of(GOLD, &chart_png(times_ms)).last().unwrap().0;
    assert!(marker_x(&[2_000, 5_000, 6_000]) < 150);
    assert!(marker_x(&[6_000, 5_000, 2_000]) > 650);
}

#[test]
fn an_outlier_is_flagged_and_moves_no_other_time() {
    let usual = chart_png(&[4_000, 7_000, 5_000, 6_000, 7_500]);
    let with_outlier = chart_png(&[4_000, 7_000, 5_000, 6_000, 600_000]);
    assert_eq!(places_of(GOLD, &usual), places_of(GOLD, &with_outlier));
    assert!(places_of(RED, &usual).is_empty());
    assert!(!places_of(RED, &with_outlier).is_empty());
}

#[test]
fn a_chart_takes_any_times() {
    let empty = chart_png(&[]);
    assert!(!places_of(PAPER, &empty).is_empty() && places_of(BLUE, &empty).is_empty());
    for times_ms in [&[0][..], &[u32::MAX], &[0, 0, 0, u32::MAX]] {
        assert!(!places_of(GOLD, &chart_png(times_ms)).is_empty(), "{times_ms:?}");
    }
    let many: Vec<_> = (0..100).map(|round| round * 500).collect();
    assert_eq!(chart_png(&many), chart_png(&many[70..]));
}
