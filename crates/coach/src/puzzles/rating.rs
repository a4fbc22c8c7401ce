//! The player's puzzle rating, on Elo's scale.

/// Among the mates in one.
pub const FIRST_RATING: i32 = 600;

/// The rating after one more puzzle. It moves fast at first, so that a strong player soon leaves
/// the easy puzzles behind.
pub fn rating_after(player: i32, puzzles_tried: u32, puzzle: i32, solved: bool) -> i32 {
    let expected = 1.0 / (1.0 + 10f64.powf(f64::from(puzzle - player) / 400.0));
    let stride = 40.0 + 160.0 / (1.0 + f64::from(puzzles_tried) / 5.0);
    let change = stride * (f64::from(u8::from(solved)) - expected);
    (player + change.round() as i32).clamp(100, 3_000)
}
