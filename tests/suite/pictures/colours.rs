//! A picture looks in a game as it did outside.

use image::{GenericImageView, Rgba, RgbaImage};
use img_parts::jpeg::markers::{APP2, APP14};
use snakes::{Export, Game};

use super::jpeg::{jpeg_parts, segment};
use super::preparing::prepared;
use super::*;
use crate::harness::*;

const CLEAR: [u8; 4] = [0; 4];

#[test]
fn what_cannot_be_seen_leaves_no_fringe_on_a_shrunk_picture() {
    for width in [1100, 2900] {
        let stripes = RgbaImage::from_fn(width, 12, |x, _| Rgba(if x % 37 < 20 { [240, 200, 60, 255] } else { CLEAR }));
        let picture = image::load_from_memory(&prepared(&encoded(&stripes.into(), ImageFormat::Png))).unwrap();
        let edges = Vec::from_iter(picture.pixels().map(|(.., pixel)| pixel.0).filter(|it| (64..255).contains(&it[3])));
        assert!(!edges.is_empty());
        for edge in edges {
            assert!(edge.iter().zip([240, 200, 60]).all(|(found, right)| found.abs_diff(right) < 6), "{edge:?}");
        }
    }
}

/// The profile of a press that prints the same grey, of half the lightness, whatever the inks, unless there is black.
fn grey_press() -> Vec<u8> {
    let ramp = Vec::from_iter(0..=u8::MAX);
    let identity = [1, 0, 0, 0, 1, 0, 0, 0, 1].map(|one: u32| (one << 16).to_be_bytes()).concat();
    let corners = [[128, 128, 128], [0, 128, 128]].repeat(8).concat();
    let table = [&b"mft1\0\0\0\0\x04\x03\x02\0"[..], &identity, &ramp.repeat(4), &corners, &ramp.repeat(3)].concat();
    let mut header = [0; 128];
    header[..4].copy_from_slice(&(144 + table.len() as u32).to_be_bytes());
    header[8..24].copy_from_slice(b"\x02\x10\0\0prtrCMYKLab ");
    header[36..40].copy_from_slice(b"acsp");
    [&header[..], b"\0\0\0\x01A2B0\0\0\0\x90", &(table.len() as u32).to_be_bytes(), &table].concat()
}

#[test]
fn a_cmyk_photo_gets_the_colours_that_its_profile_gives() {
    // Much cyan, and no black.
    for (transform, samples) in [(0, [20, 255, 255, 255]), (2, [60, 40, 220, 255])] {
        let mut parts = jpeg_parts(1000, &samples);
        parts.insert(1, segment(APP14, &[&b"Adobe\0\x64\0\0\0\0"[..], &[transform]].concat()));
        parts.insert(1, segment(APP2, &[&b"ICC_PROFILE\0\x01\x01"[..], &grey_press()].concat()));
        let found = image::load_from_memory(&prepared(&parts.concat())).unwrap().get_pixel(400, 3).0;
        assert!(found[..3].iter().all(|channel| channel.abs_diff(119) < 6), "{found:?}");
    }
}

#[test]
fn only_a_picture_that_would_be_lost_on_white_gets_a_dark_ground_and_it_keeps_its_bytes() {
    let (white, black, red) = ([255; 4], [0, 0, 0, 255], [220, 30, 30, 255]);
    for (stripes, is_pale) in [
        ([CLEAR, white, white, white, CLEAR], true),
        ([red, red, CLEAR, white, CLEAR], true),
        ([CLEAR, black, white, black, CLEAR], false),
        ([black, black, CLEAR, white, CLEAR], false),
        ([white; 5], false),
        ([CLEAR; 5], false),
    ] {
        let logo = encoded(&RgbaImage::from_fn(50, 20, |x, _| Rgba(stripes[x as usize / 10])).into(), ImageFormat::Png);
        assert!(prepared(&logo) == logo);
        let game = load(
            &json!({ "board": { "rows": 5, "columns": 5 }, "questions": ["Why?"], "look": { "logo": uri(&logo) } }),
        );
        for kind in [Export::Page, Export::POSTER, Export::Cards, Export::Svg] {
            let file = String::from_utf8(game.export(&kind).unwrap().bytes).unwrap();
            assert_eq!(file.contains("#343c4a"), is_pale, "{stripes:?} in {kind:?}");
        }
        assert!(Game::load(game.page().unwrap().as_bytes()).unwrap() == game);
    }
}
