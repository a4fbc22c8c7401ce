use std::fs;

use crate::{failure, komadai_cli, stderr};

#[test]
fn a_record_is_converted_to_standard_output() {
    let output = komadai_cli(
        &["convert", "-", "--to", "usi"],
        "▲７六歩△３四歩".as_bytes(),
    );
    assert_eq!(output.stdout, b"position startpos moves 7g7f 3c3d\n");
    assert_eq!(stderr(&output), "");
}

#[test]
fn what_the_format_cannot_hold_is_warned_of() {
    let output = komadai_cli(&["convert", "-", "--to", "kif"], "▲７六歩\n*☗".as_bytes());
    assert!(output.status.success());
    assert!(stderr(&output).starts_with("warning: Shift_JIS lacks the characters \"☗\""));
}

#[test]
fn the_output_file_is_written_only_if_every_game_was_read() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.usi");
    let arguments = ["convert", "-", "--to", "usi", "-o", out.to_str().unwrap()];
    komadai_cli(&arguments, b"startpos");
    failure(&arguments, "startpos moves 7g7f\nstartpos moves 7g7e");
    assert_eq!(fs::read_to_string(&out).unwrap(), "position startpos\n");
}

#[test]
fn an_unknown_format_is_refused_with_the_known_ones() {
    assert!(failure(&["convert", "-", "--to", "pgn"], "startpos").contains("kif, kifu, ki2"));
}
