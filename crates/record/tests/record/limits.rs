use komadai_record::limits::{MAX_BYTES, MAX_DEPTH, MAX_HEADERS, MAX_MOVES};
use komadai_record::{Fault, Format, decode};

use crate::{fault, game, written};

/// A KI2 in which the kings step about, and each variation leaves the one before it.
fn nested(depth: usize) -> String {
    let steps = ["▲５八玉", "△５二玉", "▲５九玉", "△５一玉"];
    let asides = ["▲９六歩", "△９四歩"];
    let mut text = String::from("▲９六歩\n");
    for ply in 1..=depth {
        text += &format!(
            "変化：{ply}手\n{}{}\n",
            steps[(ply - 1) % 4],
            asides[ply % 2]
        );
    }
    text
}

#[test]
fn variations_nest_to_the_limit_in_every_format_on_a_small_stack() {
    let on_small_stack = std::thread::Builder::new()
        .stack_size(256 * 1024)
        .spawn(|| {
            let record = game(&nested(MAX_DEPTH));
            assert_eq!(record.move_count(), 1 + 2 * MAX_DEPTH);
            for format in [Format::Kifu, Format::Ki2u, Format::Jkf] {
                assert!(game(written(&record, format).text()) == record, "{format}");
            }
        });
    on_small_stack.unwrap().join().unwrap();
}

#[test]
fn deeper_variations_are_refused() {
    let too_deep = Fault::TooDeep { limit: MAX_DEPTH };
    assert_eq!(*fault(&nested(MAX_DEPTH + 1)).fault(), too_deep);
    assert_eq!(
        *fault(&format!(
            r#"{{"moves":[{}"#,
            r#"{"forks":[["#.repeat(100_000)
        ))
        .fault(),
        too_deep
    );
}

#[test]
fn endless_brackets_under_an_unknown_key_are_refused() {
    let error = fault(&format!(r#"{{"x":{}"#, "[".repeat(1_000_000)));
    assert!(matches!(error.fault(), Fault::BadJson { .. }));
}

#[test]
fn a_game_may_have_a_million_moves_and_no_more() {
    let text = format!(
        "startpos moves{} 7g7f",
        " 5i5h 5a5b 5h5i 5b5a".repeat(MAX_MOVES / 4)
    );
    let error = fault(&text);
    assert_eq!(*error.fault(), Fault::TooManyMoves { limit: MAX_MOVES });
    assert_eq!(error.into_record_before().unwrap().move_count(), MAX_MOVES);
}

#[test]
fn too_many_headers_or_bytes_are_refused() {
    let headers = "備考：x\n".repeat(MAX_HEADERS + 1);
    assert_eq!(
        *fault(&headers).fault(),
        Fault::TooManyHeaders { limit: MAX_HEADERS }
    );
    let error = decode(&vec![0; MAX_BYTES + 1]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the file is larger than the limit of 64 MB"
    );
}

#[test]
fn a_message_repeats_only_the_start_of_a_long_line() {
    assert!(
        fault(&format!("startpos moves {}", "x".repeat(100_000)))
            .to_string()
            .len()
            < 200
    );
}
