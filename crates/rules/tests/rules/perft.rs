use komadai_rules::perft;

#[test]
fn the_published_perft_counts_are_exact() {
    for (sfen, depth, lines) in [
        (
            "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
            5,
            19_861_490,
        ),
        (
            "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
            4,
            516_925_165,
        ),
        (
            "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1",
            3,
            53_393_368,
        ),
    ] {
        assert_eq!(perft(&sfen.parse().unwrap(), depth), lines, "{sfen}");
    }
}
