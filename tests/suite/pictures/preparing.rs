//! What becomes of a picture on its way into a game.

use image::{GenericImageView, ImageFormat, Rgba, RgbaImage};
use img_parts::jpeg::{Jpeg, JpegSegment, markers};
use img_parts::png::{Png, PngChunk};
use img_parts::{Bytes, ImageEXIF};
use serde_json::{Value, json};
use snakes::{Edit, Export, Game, Loader};

use super::jpeg::{jpeg_parts, segment};
use super::*;
use crate::harness::*;

const PLACE: &[u8] = b"51.4769 N, 0.0005 W";

pub fn prepared(bytes: &[u8]) -> Vec<u8> {
    let file: Value = serde_json::from_str(&load(&showing(&uri(bytes))).to_file()).unwrap();
    bytes_at(&file["board"]["squares"]["2"]["picture"])
}

fn refusal(file: &Value) -> String {
    let problems = Game::load(file.to_string().as_bytes()).unwrap_err().problems();
    format!("{} {}", problems[0].message, problems[0].hint.as_deref().unwrap_or_default())
}

fn tells_the_place(bytes: &[u8]) -> bool {
    bytes.windows(PLACE.len()).any(|part| part == PLACE)
}

/// With a place in its Exif, and the orientation that this number stands for.
fn photo(width: u32, height: u32, orientation: u8) -> Vec<u8> {
    let mut jpeg = Jpeg::from_bytes(encoded(&halves(width, height, [RED, BLUE]), ImageFormat::Jpeg).into()).unwrap();
    let entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
    jpeg.set_exif(Some([b"MM\0*\0\0\0\x08\0\x01", &entry[..], &[0; 4], PLACE].concat().into()));
    jpeg.encoder().bytes().into()
}

#[test]
fn a_phones_photo_is_turned_upright_shrunk_and_stripped() {
    for (stored, shown) in [((2800, 2100), (600, 800)), ((80, 60), (60, 80))] {
        for (orientation, top) in [(6, RED), (8, BLUE)] {
            let bytes = prepared(&photo(stored.0, stored.1, orientation));
            let picture = image::load_from_memory(&bytes).unwrap();
            assert_eq!(picture.dimensions(), shown);
            let found = picture.get_pixel(10, 10).0;
            assert!(found.iter().zip(top).all(|(found, right)| found.abs_diff(right) < 12), "{found:?}");
            assert!(!tells_the_place(&bytes));
            assert!(prepared(&bytes) == bytes, "a picture that is ready stays as it is");
        }
    }
}

#[test]
fn metadata_goes_wherever_it_was_kept() {
    let plain = encoded(&halves(80, 60, [RED, BLUE]), ImageFormat::Jpeg);
    let in_segment = |marker| {
        let mut jpeg = Jpeg::from_bytes(plain.clone().into()).unwrap();
        jpeg.segments_mut().insert(1, JpegSegment::new_with_contents(marker, Bytes::from_static(PLACE)));
        jpeg.encoder().bytes().to_vec()
    };
    for marker in [markers::APP1, markers::APP2, markers::APP13, markers::COM] {
        assert!(prepared(&in_segment(marker)) == plain, "nothing else changes, so no quality is lost");
    }
    let mut labelled = Png::from_bytes(png(RED).into()).unwrap();
    labelled.chunks_mut().insert(1, PngChunk::new(*b"tEXt", [b"Place\0", PLACE].concat().into()));
    for bytes in [labelled.encoder().bytes().to_vec(), [&plain, PLACE].concat(), [&png(RED), PLACE].concat()] {
        assert!(tells_the_place(&bytes) && !tells_the_place(&prepared(&bytes)));
    }
}

#[test]
fn a_jpeg_of_several_scans_loses_its_metadata_at_every_joint_and_nothing_else() {
    let parts = jpeg_parts(8, &[60, 40, 200]);
    let clean = parts.concat();
    assert!(prepared(&clean) == clean);
    let exif = [b"Exif\0\0", PLACE].concat();
    let notes = [
        segment(markers::APP1, &exif),
        // A thumbnail has an end of its own.
        segment(markers::APP1, &[b"\xff\xd8\xff\xd9", PLACE].concat()),
        segment(markers::APP2, &[b"ICC_PROFILE\0\x01\x01", PLACE].concat()),
        segment(markers::APP13, PLACE),
        [&segment(markers::COM, b""), &b"\xff\xff"[..], &segment(markers::COM, PLACE)].concat(),
    ];
    for (joint, note) in (1..=parts.len()).flat_map(|joint| notes.iter().map(move |note| (joint, note))) {
        let marked = [parts[..joint].concat(), note.clone(), parts[joint..].concat()].concat();
        assert!(prepared(&marked) == clean, "{note:?} after part {joint}");
    }
}

#[test]
fn no_other_format_keeps_a_note_after_its_pixels() {
    for kind in [b"eXIf", b"tEXt", b"prVt", b"IEND"] {
        let mut marked = Png::from_bytes(png(RED).into()).unwrap();
        let end = marked.chunks().len() - 1;
        marked.chunks_mut().insert(end, PngChunk::new(*kind, PLACE.into()));
        assert!(prepared(&marked.encoder().bytes()) == png(RED), "{kind:?}");
    }
    for format in [ImageFormat::Gif, ImageFormat::WebP] {
        let marked = [&encoded(&halves(80, 60, [RED, BLUE]), format), PLACE].concat();
        assert!(!tells_the_place(&prepared(&marked)), "{format:?}");
    }
}

#[test]
fn each_format_is_read_and_what_can_be_seen_through_stays_so() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP] {
        let cut_out = RgbaImage::from_fn(1000, 10, |x, _| Rgba([220, 30, 30, if x < 500 { 0 } else { 255 }]));
        let picture = image::load_from_memory(&prepared(&encoded(&cut_out.into(), format))).unwrap();
        assert_eq!(picture.dimensions(), (800, 8));
        assert_eq!((picture.get_pixel(5, 4)[3], picture.get_pixel(795, 4).0), (0, [220, 30, 30, 255]));
    }
}

#[test]
fn no_picture_stays_too_heavy_for_twenty_to_be_mailed() {
    let heavy = encoded(&noise(700, 1), ImageFormat::Png);
    assert!(heavy.len() > 1 << 20 && prepared(&heavy).len() <= 250_000);
}

#[test]
fn a_picture_that_cannot_be_used_says_why_and_what_to_do() {
    let jpeg = encoded(&noise(64, 1), ImageFormat::Jpeg);
    let mut vast = Png::from_bytes(png(RED).into()).unwrap();
    vast.chunks_mut()[0] = PngChunk::new(*b"IHDR", Bytes::from_static(b"\0\0\xff\0\0\0\xff\0\x08\x02\0\0\0"));
    for (written, cause, advice) in [
        (uri(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\0"), "HEIC", "save it as a JPEG"),
        (uri(b"<?xml version=\"1.0\"?><svg onload=\"alert(1)\"/>"), "SVG", "save it as a PNG"),
        ("data:image/svg+xml,<svg/>".to_owned(), "SVG", "save it as a PNG"),
        (uri(b"%PDF-1.7 and so on, and so on"), "is not a PNG, JPEG, GIF or WebP", "save it as a PNG"),
        (uri(&jpeg[..jpeg.len() / 2]), "damaged or cut off", "copy it again"),
        (uri(&png(RED)[..60]), "damaged or cut off", "copy it again"),
        (uri(&png(RED)) + "\"><script>", "damaged or cut off", "copy it again"),
        (uri(&vast.encoder().bytes()), "120 megapixels", "smaller copy"),
        ("cat.png".to_owned(), "without a folder", "beside its pictures"),
    ] {
        let report = Game::load(showing(&written).to_string().as_bytes()).unwrap_err();
        let [problem] = &report.problems()[..] else { panic!("{report}") };
        assert_eq!(problem.path.as_deref(), Some("board.squares.2.picture"));
        assert_has(&problem.message, cause);
        assert_has(problem.hint.as_deref().unwrap(), advice);
    }
}

fn illustrated(picture: &str) -> Value {
    let squares = json!({ "2": { "picture": picture }, "7": { "text": "<b>cat</b>", "picture": picture } });
    json!({
        "board": { "rows": 5, "columns": 5, "squares": squares },
        "questions": [{ "picture": picture, "answer": "cat" }],
        "look": { "logo": picture },
    })
}

#[test]
fn every_file_stores_a_picture_once_and_the_page_is_still_the_save() {
    let picture = uri(&encoded(&noise(100, 2), ImageFormat::Png));
    let game = load(&illustrated(&picture));
    for kind in [Export::Page, Export::POSTER, Export::Cards, Export::Svg] {
        let file = String::from_utf8(game.export(&kind).unwrap().bytes).unwrap().replace('\n', "");
        assert_eq!((file.matches(&picture).count(), file.matches("base64").count()), (1, 1), "{kind:?}");
    }
    let page = game.page().unwrap();
    assert!(page.is_ascii() && page.lines().all(|line| line.len() <= 998));
    assert_has(&page, "img-src data:");
    for copy in [page.clone(), page.replace('\n', "\r\n")] {
        assert_eq!(snakes::verify(copy.as_bytes()).unwrap(), [""; 0]);
        assert!(Game::load(copy.as_bytes()).unwrap().page().unwrap() == page);
    }
    assert_eq!(game.to_file().matches(&picture).count(), 4);
}

#[test]
fn a_page_without_pictures_has_nothing_for_them() {
    for name in ["lesson", "habits", "quiz"] {
        let page = Game::preset(name).unwrap().page().unwrap();
        assert!(!page.contains("img-src") && !page.contains(".picture"), "{name}");
    }
}

#[test]
fn verify_finds_a_picture_that_was_exchanged_or_taken_out() {
    let page = load(&showing(&uri(&png(RED)))).page().unwrap();
    for other in [uri(&png(BLUE)), String::new()] {
        let faults = snakes::verify(edited(&page, &uri(&png(RED)), &other).as_bytes()).unwrap();
        assert_has(&faults.join("\n"), "a picture was changed after the page was built");
    }
}

#[test]
fn pictures_have_a_limit_of_their_own_beside_the_game_files() {
    let picture = uri(&encoded(&noise(280, 3), ImageFormat::Png));
    let deck = |cards| changed(showing(&picture), json!({ "questions": vec![json!({ "picture": "a" }); cards] }));
    let read = |cards| {
        let file = deck(cards).to_string();
        Loader::new().picture_files(|_| Some(bytes_at(&json!(picture)))).read("game", file.as_bytes())
    };
    let game = read(5).unwrap().game;
    let file = game.to_file();
    let wide: Vec<u8> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(file.len() > 1 << 20);
    for bytes in [file.as_bytes(), &wide] {
        assert!(Game::load(bytes).unwrap() == game);
    }
    assert_has(&read(120).unwrap_err().to_string(), "limit of 32 MiB");
    assert_has(&refusal(&changed(showing(&picture), json!({ "intro": "a".repeat(1 << 20) }))), "larger than 1 MiB");
}

#[test]
fn a_look_is_read_as_people_type_it_or_refused_with_its_cause() {
    let look = |look: Value| changed(showing(&uri(&png(RED))), json!({ "look": look }));
    let tidy = load(&look(json!({ "theme": "jungle", "colors": ["#ffd95e"] })));
    assert!(load(&look(json!({ "Theme": " Jungle", "colors": "FFD95E" }))) == tidy);
    assert!(Game::load(tidy.to_file().as_bytes()).unwrap() == tidy);
    for (wrong, cause) in [
        (json!({ "theme": "jungel" }), "jungle"),
        (json!({ "colours": ["#ffd95e"] }), "colors"),
        (json!({ "colors": ["red"] }), "a colour such as"),
        (json!({ "colors": ["#fff\" onload=\""] }), "a colour such as"),
        (json!({ "colors": [] }), "1 to 6 colours, not 0"),
        (json!({ "colors": vec!["#ffd95e"; 7] }), "1 to 6 colours, not 7"),
    ] {
        assert_has(&refusal(&look(wrong)), cause);
    }
}

#[test]
fn another_layout_leaves_a_picture_boards_order_but_takes_along_a_ladders_own_pictures() {
    let designed = |pictured: &[u8], seed: u8| {
        let squares =
            Value::from_iter(pictured.iter().map(|&at| (at.to_string(), json!({ "picture": uri(&png([at; 3])) }))));
        let board = json!({ "rows": 5, "columns": 5, "ladders": { "3": 11, "9": 18 }, "snakes": { "14": 6, "22": 12 }, "squares": squares });
        let folder = Folder::with("game.json", json!({ "board": board }).to_string());
        (folder.run(&format!("design game.json --turns 12 --seed {seed}")).json()["board"].take(), squares)
    };
    let boards = [1, 2].map(|seed| designed(&Vec::from_iter(1..25), seed));
    assert!(boards.iter().all(|(board, squares)| board["squares"] == *squares));
    assert_ne!(boards[0].0["ladders"], boards[1].0["ladders"]);

    let (board, squares) = designed(&[3, 11], 1);
    let is_the_pair = |(foot, top): (&String, &Value)| {
        [&board["squares"][foot], &board["squares"][top.to_string()]] == [&squares["3"], &squares["11"]]
    };
    assert!(board["ladders"].as_object().unwrap().iter().any(is_the_pair));
}

#[test]
fn an_edit_gives_words_a_picture_and_takes_it_away_again() {
    let picture = uri(&png(RED));
    let after =
        |file: &Value, edit| Loader::new().edits(&[edit]).read("game", file.to_string().as_bytes()).unwrap().game;
    let with = |words: Value| json!({ "board": { "rows": 5, "columns": 5, "squares": { "2": words } } });
    let (plain, both) = (with(json!("cat")), with(json!({ "text": "cat", "picture": picture })));
    assert!(after(&plain, Edit::set("board.squares.2.picture", &picture)) == load(&both));
    assert!(after(&both, Edit::unset("board.squares.2.picture")) == load(&plain));
}
