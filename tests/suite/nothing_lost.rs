#![cfg(unix)]

use crate::harness::*;

fn with_a_page() -> (Folder, String) {
    let folder = Folder::new();
    folder.run("init").exits(0);
    folder.run("build -o page.html").exits(0);
    let page = folder.read("page.html");
    (folder, page)
}

#[test]
fn the_old_page_outlives_a_bad_game_a_warning_a_failed_write_and_a_kill() {
    let (folder, page) = with_a_page();
    folder.run("build -o page.html --set board.rows=0").exits(2);
    folder.run("build -o page.html --strict --set board.ladders.3=13").exits(1);
    // A limit on file size fails the write halfway, as a full disk does; unless ignored, it kills.
    let limited = "ulimit -f 8; snakes build -o page.html --set title=New";
    folder.shell(&format!("trap '' XFSZ; {limited}")).exits(2).says("cannot write page.html");
    assert_eq!(folder.shell("ls -A").out, "page.html\nsnakes.json\n");
    assert_ne!(folder.shell(limited).status, Some(0));
    assert_eq!(folder.read("page.html"), page);
}

#[test]
fn nothing_replaces_what_it_reads_by_any_path() {
    let (folder, page) = with_a_page();
    let game = folder.read("snakes.json");
    folder.shell("ln -s snakes.json soft && ln snakes.json hard && mkdir sub && ln -s .. sub/up").exits(0);
    for command in [
        "build -o snakes.json",
        "build -o ./sub/../snakes.json",
        "build -o not-yet/../snakes.json",
        "build -o sub/up/snakes.json",
        "build -o soft",
        "build soft -o hard",
        "build - -o snakes.json < snakes.json",
        "build --preset classic -o snakes.json",
        "export svg -o snakes.json",
        "export iframe -o snakes.json",
        "build page.html -o page.html",
        "extract page.html -o page.html --force",
    ] {
        folder.shell(&format!("snakes {command}")).exits(2).says("is not replaced");
    }
    assert_eq!((folder.read("snakes.json"), folder.read("page.html")), (game, page));
}

#[test]
fn a_game_file_in_mid_edit_is_not_replaced_and_a_page_is_not_offered_up() {
    let (folder, _) = with_a_page();
    folder.write("draft.json", "{ \"board\": ");
    folder.run("build -o draft.json").exits(2).says("is not replaced");
    assert_eq!(folder.read("draft.json"), "{ \"board\": ");
    folder.run("init page.html").exits(2).says("snakes extract");
}

#[test]
fn init_and_extract_replace_a_file_only_by_force() {
    let (folder, _) = with_a_page();
    for command in ["init mine.json", "extract page.html -o mine.json"] {
        folder.write("mine.json", "my notes");
        folder.run(command).exits(2).says("--force");
        folder.run(&edited(command, "mine.json", "not-yet/../mine.json")).exits(2).says("--force");
        assert_eq!(folder.read("mine.json"), "my notes");
        folder.run(&format!("{command} --force")).exits(0);
        assert_eq!(folder.read("mine.json"), folder.read("snakes.json"));
    }
}

#[test]
fn a_link_is_written_through() {
    let (folder, _) = with_a_page();
    folder
        .shell("ln -s page.html link.html && snakes build -o link.html --set title=New && test -L link.html")
        .exits(0);
    assert_has(&folder.read("page.html"), "<title>New");
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let folder = Folder::new();
    for command in ["build --preset chutes -o -", "analyze --preset chutes --json", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran: Ran = folder.command(command).stdout(writer).output().unwrap().into();
        assert_eq!(ran.exits(0).err, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_is_refused_in_bounded_memory() {
    let folder = Folder::new();
    let within = |megabytes: usize, input: &str| {
        folder.shell(&format!("{input} | (ulimit -d {}; snakes trace -)", megabytes * 1024))
    };
    within(100, "yes").exits(2).says("larger than 1 MiB");
    within(100, "yes '<p>'").exits(2).says("larger than 64 MiB");
    within(100, "yes '<div>' | head -n 1000000").exits(2).says("too deep");
    within(100, "yes '<p>x</p>' | head -n 5000000").exits(2).says("too many elements");
    within(100, "yes '[' | head -n 400000").exits(2).says("32 levels");
    within(100, "(echo '{\"players\":['; yes '[0],' | tr -d '\\n' | head -c 490000; echo ']}')")
        .exits(2)
        .says("1 to 8 players");
}
