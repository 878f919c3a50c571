//! Grids from literals, files and standard input, and what happens to bad ones.

use std::io::Read;
use std::process::Stdio;

use crate::sandbox::Sandbox;

#[test]
fn a_grid_reads_the_same_from_anywhere() {
    let sandbox = Sandbox::new();
    let utf16: Vec<u8> =
        "\u{feff}1\t2\r\n3\t8\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox.write("sheet.txt", utf16);
    sandbox.write("sheet 2.csv", b"H\xf6hen;\r\n1;2\r\n3;8\r\n;\r\n");
    sandbox.write("case.in", "2 2\n1 2\n3 8");
    let expected = sandbox.run(&["solve", "1631", "[[1,2],[3,8]]"]).exits(0).stdout;
    for grid in ["sheet.txt", "sheet 2.csv", "case.in", "1,2\\n3,8", "-"] {
        assert_eq!(
            sandbox.run_with_input(&["solve", "1631", grid], "1 2 / 3 8").stdout,
            expected,
            "{grid}"
        );
    }
    assert!(
        sandbox
            .run(&["solve", "1631", "sheet 2.csv"])
            .stderr
            .contains("sheet 2.csv:1: taken for a title")
    );
}

#[test]
fn a_first_line_of_two_numbers_is_whichever_gives_a_legal_grid() {
    let sandbox = Sandbox::new();
    let size = |words: &[&str]| {
        sandbox.run(&[&["solve", "1368", "--json"], words].concat()).exits(0).json()["matrix"]
            .as_array()
            .unwrap()
            .len()
    };
    sandbox.run(&["solve", "1368", "1 2\n4 3"]).refuses("--header or --no-header");
    assert_eq!((size(&["1 2\n4 3", "--header"]), size(&["1 2\n4 3", "--no-header"])), (1, 2));
    // 5 is no arrow, so this can only be a header.
    assert_eq!(size(&["5 2\n1 1\n1 1\n1 1\n1 1\n1 1"]), 5);
    sandbox.write("case.in", "1 2\n4 3\n");
    assert_eq!(size(&["case.in"]), 1);
}

#[test]
fn bad_input_is_refused_with_its_place_cause_and_next_step() {
    let sandbox = Sandbox::new();
    sandbox.write("grid.txt", "1 2 3\n1 5 3\n");
    sandbox.write("sheet.xlsx", b"PK\x03\x04\x14\0\0\0\x08\0\0\0\0\0");
    std::fs::File::create(sandbox.path().join("huge.txt")).unwrap().set_len(33 << 20).unwrap();
    let refusals = [
        ("grid.txt", "grid.txt:2:3: cell (1,1) is 5, but this problem's values are 1 to 4"),
        ("missing.txt", "no such file"),
        (".", "this is a folder"),
        ("sheet.xlsx", "not a text file"),
        ("huge.txt", "limit of 32 MiB"),
        ("[[1,\x1b[31m]]", "GRID:1:"),
    ];
    for (grid, cause) in refusals {
        assert!(!sandbox.run(&["solve", "1368", grid]).refuses(cause).stderr.contains('\x1b'));
    }
    assert!(!sandbox.run(&["solve\x1b]0;title\x07"]).exits(2).stderr.contains(['\x1b', '\x07']));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&["gen", "1631", "--seed", "1", "--count", "1000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
