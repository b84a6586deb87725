//! The transition matrix, and the slider's frames.

use serde_json::{Value, json};

use super::{fraction, list, number};
use crate::harness::*;

pub struct Matrix {
    /// Those in which a turn is missed come after the finish, and are left out.
    pub squares: Vec<usize>,
    pub rows: Vec<Vec<f64>>,
}

impl Matrix {
    pub fn exported(file: &Value, flags: &str) -> Self {
        let csv =
            Folder::new().run_with_input(&format!("export matrix - {flags} -o -"), &file.to_string()).exits(0).out;
        let lines: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
        assert!(lines.iter().map(|line| line[0]).eq(lines[0].iter().copied()), "the first row and column differ");
        let chance = |cell: &&str| cell.parse().unwrap_or_else(|_| fraction(&json!(cell)));
        Self {
            squares: lines[0][1..].iter().map_while(|square| square.parse().ok()).collect(),
            rows: lines[1..].iter().map(|line| line[1..].iter().map(chance).collect()).collect(),
        }
    }

    /// The chance of each square after 0, 1 and more turns.
    pub fn turns(&self, start: usize) -> impl Iterator<Item = Vec<f64>> {
        let first = (0..self.rows.len()).map(|row| f64::from(self.squares.get(row) == Some(&start))).collect();
        std::iter::successors(Some(first), |now: &Vec<f64>| {
            Some((0..now.len()).map(|to| now.iter().zip(&self.rows).map(|(here, row)| here * row[to]).sum()).collect())
        })
    }
}

fn chutes() -> Value {
    let folder = Folder::new();
    folder.run("build --preset chutes -o chutes.html").exits(0);
    folder.run("extract chutes.html").json()
}

#[test]
fn the_matrix_gives_the_published_mean() {
    let matrix = Matrix::exported(&chutes(), "");
    assert_eq!((matrix.squares.len(), &matrix.squares[..3], matrix.squares[81]), (82, &[0, 2, 3][..], 100));
    assert_close(matrix.turns(0).take(1000).map(|now| now[..81].iter().sum::<f64>()).sum(), 39.22512231);
}

#[test]
fn the_matrix_is_the_same_in_fractions_and_gives_the_distribution_under_any_rules() {
    for_all(60, any_game(), |file| {
        let (matrix, exact) = (Matrix::exported(&file, ""), Matrix::exported(&file, "--exact"));
        assert_eq!(matrix.squares, exact.squares);
        for (row, exact) in matrix.rows.iter().zip(&exact.rows) {
            assert_close(row.iter().sum(), 1.0);
            row.iter().zip(exact).for_each(|(&chance, &exact)| assert_close(chance, exact));
        }
        let (odds, mut finished) = (load(&file).odds(), 0.0);
        let turns = matrix.turns(file["rules"]["start"].as_u64().unwrap_or(0) as usize).skip(1);
        for (now, chance) in turns.zip(list(&odds["turns"]["distribution"])).take(30) {
            finished += number(chance);
            assert_close(now[now.len() - 1], finished);
        }
    });
}

#[test]
fn a_row_of_the_matrix_is_a_whole_turn() {
    // From 0, a 2 goes on to 3 or to the finish. From 3, a 2 overshoots and rolls again until a 1 comes.
    let file = json!({ "board": { "rows": 1, "columns": 4 }, "rules": { "die": 2, "roll_again_on": [2] } });
    let csv = Folder::new().run_with_input("export matrix - --exact -o -", &file.to_string()).exits(0).out;
    assert_eq!(csv, ",0,1,2,3,4\n0,0,1/2,0,1/4,1/4\n1,0,0,1/2,0,1/2\n2,0,0,0,1/2,1/2\n3,0,0,0,0,1\n4,0,0,0,0,1\n");
}

#[test]
fn a_matrix_above_its_limit_is_refused() {
    let folder = Folder::new();
    let export = |flags: &str| folder.run(&format!("export matrix --preset chutes -o - {flags}"));
    export("--set board.rows=51 --set board.columns=50").exits(2).says("limit of 2,500 squares");
    export("--exact --set board.rows=63").exits(2).says("limit of 625 squares");
}

fn frames_block(file: Value) -> String {
    let page = load(&changed(file, json!({ "page": { "odds": true } }))).page().unwrap();
    let block = page.split_once("id=\"frames\"").unwrap().1;
    block.split_once('>').unwrap().1.split_once("</script>").unwrap().0.to_owned()
}

/// A square's letters, with their repeats written out.
fn unfolded(letters: &str) -> Vec<usize> {
    let letters: Vec<char> = letters.chars().collect();
    let runs = letters.chunk_by(|_, next| next.is_ascii_digit());
    runs.flat_map(|run| vec![run[0] as usize - 63; String::from_iter(&run[1..]).parse().unwrap_or(1)]).collect()
}

#[test]
fn the_sliders_frames_are_the_powers_of_the_matrix() {
    let percent =
        |text: &Value| text.as_str().unwrap().trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(0.0);
    let undone = json!({ "dice_per_roll": 2, "roll_again_on": "doubles", "third_in_a_row": "undo" });
    for file in [chutes(), changed(chutes(), json!({ "rules": undone }))] {
        let frames: Value = serde_json::from_str(&frames_block(file.clone())).unwrap();
        let letters: String = list(&frames["squares"]).iter().map(|piece| piece.as_str().unwrap()).collect();
        let looks: Vec<_> = letters.split(' ').map(unfolded).collect();
        let matrix = Matrix::exported(&file, "");
        assert!(list(&frames["finished"]).len() > 40);
        for (turn, (finished, now)) in list(&frames["finished"]).iter().zip(matrix.turns(0)).enumerate() {
            assert!((percent(finished) - 100.0 * now[now.len() - 1]).abs() <= 0.01);
            for (&square, chance) in matrix.squares.iter().zip(now) {
                let look = &frames["looks"][looks[square][turn]];
                let within = if chance < 0.0095 { 0.05 } else { 0.5 };
                assert!((percent(&look[2]) - 100.0 * chance).abs() <= within, "square {square}, turn {turn}");
                assert_eq!(look[0] == "#fff", chance == 0.0);
            }
        }
    }
}

#[test]
fn a_large_board_has_fewer_frames() {
    let block = frames_block(json!({ "board": { "rows": 50, "columns": 50 }, "page": { "live": true } }));
    let stops = list(&serde_json::from_str::<Value>(&block).unwrap()["finished"]).len();
    assert!((32..=81).contains(&stops) && block.len() < 100_000, "{stops} stops in {} bytes", block.len());
}
