//! `convert`, and a sheet as the game of any other command.

use super::*;

#[test]
fn the_game_file_builds_the_same_page_as_its_sheet() {
    let folder = Folder::with("garden.xlsx", saved("garden.xlsx"));
    folder.run("build garden.xlsx --strict").exits(0).says("output/garden.html");
    folder.run("convert garden.xlsx -o game.json").exits(0).says("Wrote game.json");
    assert_eq!(folder.run("build game.json -o -").exits(0).out, folder.read("output/garden.html"));
    for game in ["game.json", "output/garden.html"] {
        assert_eq!(folder.run(&format!("convert {game}")).exits(0).out, folder.read("game.json"));
    }
    folder.run("diff garden.xlsx game.json").exits(0);
}

#[test]
fn edits_apply_and_standard_input_is_read() {
    let flags = "--set title=Ours --unset board.snakes.41 --set board.squares.6=Up";
    let game = Folder::new().run_with_input(&format!("convert - {flags}"), "6\t25\tYou share\n41\t13\n").json();
    assert_eq!([&game["title"], &game["board"]["snakes"]], [&json!("Ours"), &json!({})]);
    assert_eq!(game["board"]["squares"], json!({ "6": "Up" }));
}

#[test]
fn another_file_is_replaced_only_by_force() {
    let folder = Folder::with("board.csv", "6,25\n");
    folder.write("game.json", "mine");
    folder.run("convert board.csv -o game.json").exits(2).says("--force");
    assert_eq!(folder.read("game.json"), "mine");
    folder.run("convert board.csv -o game.json --force").exits(0);
    assert_has(&folder.read("game.json"), "\"6\": 25");
    folder.run("convert game.json -o board.csv --force").exits(2).says("no sheet");
    assert_eq!(folder.read("board.csv"), "6,25\n");
}

#[test]
fn no_command_writes_over_the_sheet_that_it_reads() {
    for name in ["garden.xlsx", "garden.ods", "garden-windows.csv"] {
        let folder = Folder::with(name, saved(name));
        for command in ["convert", "build", "export poster", "export matrix", "repair", "design --turns 12"] {
            folder.run(&format!("{command} {name} -o ./{name} --force")).exits(2).says("not replaced");
        }
        folder.run(&format!("repair {name} --write")).exits(2);
        assert_eq!(std::fs::read(folder.path(name)).unwrap(), saved(name));
    }
}
