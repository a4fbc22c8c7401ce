use serde_json::{Value, json};

use super::club::{Club, DAY, SECOND, assert_refused};
use super::table::{SHORT_MATE, Table, board_where, command, move_command};

on_both_databases![
    clocks_start_once_each_side_has_moved_and_only_one_runs,
    a_fallen_flag_loses_though_nobody_asks,
    a_deadline_that_moves_have_put_off_is_looked_at_once_and_then_kept,
    a_late_move_flags_its_maker_and_not_the_opponent,
    byoyomi_starts_when_main_time_ends_and_is_whole_for_every_move,
    a_mate_on_the_move_that_enters_byoyomi_wins,
    an_increment_is_added_after_each_move,
    lag_is_refunded_but_a_liar_gains_only_the_quota,
    the_lag_quota_holds_seven_gains,
    a_move_made_in_time_survives_its_lag,
    the_limit_for_a_first_move_starts_when_both_are_connected,
    the_win_may_be_claimed_from_an_absent_opponent,
    an_untimed_game_waits_for_days,
];

/// In a one-minute game the lag quota gains 150 ms and 0.4% of the minute.
const LAG_GAIN: i64 = 390;

fn lagged(ply: usize, usi: &str, think_ms: i64) -> Value {
    let mut command = move_command(ply, usi);
    command["thinkMs"] = json!(think_ms);
    command
}

async fn clocks_start_once_each_side_has_moved_and_only_one_runs(club: Club) {
    let table = Table::joined(&club, json!({"minutes": 1})).await;
    for usi in &SHORT_MATE[..2] {
        club.pass(100 * SECOND).await;
        table.play(&[usi]).await;
    }
    club.pass(7 * SECOND).await;
    assert_eq!(
        table.board().await["clocks"],
        json!({"black": 53_000, "white": 60_000})
    );
    table.play(&SHORT_MATE[2..3]).await;
    club.pass(2 * SECOND).await;
    table.accept(&table.black, &command("resign")).await;
    club.pass(5 * SECOND).await;
    let board = table.board().await;
    assert_eq!(board["clocks"], json!({"black": 53_000, "white": 58_000}));
    assert_eq!(board["moveTimesMs"], json!([0, 0, 7000]));
}

async fn a_fallen_flag_loses_though_nobody_asks(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1})).await;
    club.pass(60 * SECOND + 3 * LAG_GAIN).await;
    assert_eq!(table.board().await["outcome"], Value::Null);
    club.pass(1).await;
    let board = table.board().await;
    assert_eq!(
        board["outcome"],
        json!({"winner": "white", "reason": "timeout"})
    );
    assert_eq!(board["clocks"], json!({"black": 0, "white": 60_000}));
}

async fn a_deadline_that_moves_have_put_off_is_looked_at_once_and_then_kept(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1})).await;
    for usi in &SHORT_MATE[2..4] {
        club.pass(20 * SECOND).await;
        table.play(&[usi]).await;
    }
    // This is past the moment at which Sente's flag would have fallen without those moves.
    club.pass(40 * SECOND).await;
    assert_eq!(table.board().await["outcome"], Value::Null);
    let node = &club.servers[0].node;
    let due = node.store.boards_due(node.pulse.now().game).await;
    assert_eq!(due.unwrap(), []);

    club.pass(4 * LAG_GAIN + 1).await;
    assert_eq!(table.board().await["outcome"]["reason"], "timeout");
}

async fn a_late_move_flags_its_maker_and_not_the_opponent(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1})).await;
    club.wait(60 * SECOND + 1).await;
    let late = move_command(3, SHORT_MATE[2]);
    assert_refused(table.send(&table.black, &late).await, 409, "out_of_time");
    assert_refused(table.send(&table.black, &late).await, 409, "game_over");
    let board = table.board().await;
    assert_eq!(
        board["outcome"],
        json!({"winner": "white", "reason": "timeout"})
    );
    assert_eq!(board["moves"], json!(SHORT_MATE[..2]));
}

async fn byoyomi_starts_when_main_time_ends_and_is_whole_for_every_move(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1, "byoyomiSeconds": 10})).await;
    club.pass(69 * SECOND).await;
    table.play(&SHORT_MATE[2..4]).await;
    club.pass(10 * SECOND).await;
    table.play(&SHORT_MATE[4..6]).await;
    assert_eq!(
        table.board().await["clocks"],
        json!({"black": 0, "white": 60_000})
    );
    club.pass(13 * SECOND).await;
    assert_eq!(
        table.board().await["outcome"],
        json!({"winner": "white", "reason": "timeout"})
    );
}

async fn a_mate_on_the_move_that_enters_byoyomi_wins(club: Club) {
    let table = Table::joined(&club, json!({"minutes": 1, "byoyomiSeconds": 10})).await;
    table.play(&SHORT_MATE[..6]).await;
    club.pass(65 * SECOND).await;
    table.play(&SHORT_MATE[6..]).await;
    club.pass(100 * SECOND).await;
    assert_eq!(
        table.board().await["outcome"],
        json!({"winner": "black", "reason": "checkmate"})
    );
}

async fn an_increment_is_added_after_each_move(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1, "incrementSeconds": 5})).await;
    club.pass(2 * SECOND).await;
    table.play(&SHORT_MATE[2..4]).await;
    assert_eq!(
        table.board().await["clocks"],
        json!({"black": 63_000, "white": 65_000})
    );
}

async fn lag_is_refunded_but_a_liar_gains_only_the_quota(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1})).await;
    club.pass(5 * SECOND).await;
    table
        .accept(&table.black, &lagged(3, SHORT_MATE[2], 4800))
        .await;
    club.pass(5 * SECOND).await;
    table
        .accept(&table.white, &lagged(4, SHORT_MATE[3], 0))
        .await;
    table.play(&SHORT_MATE[4..5]).await;
    club.pass(5 * SECOND).await;
    table
        .accept(&table.white, &lagged(6, SHORT_MATE[5], 0))
        .await;
    assert_eq!(
        table.board().await["moveTimesMs"],
        json!([0, 0, 4800, 5000 - 3 * LAG_GAIN, 0, 5000 - LAG_GAIN])
    );
}

async fn the_lag_quota_holds_seven_gains(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1})).await;
    table
        .play(&[
            "1g1f", "1c1d", "2g2f", "2c2d", "3g3f", "3c3d", "4g4f", "4c4d", "5g5f", "5c5d", "9g9f",
            "9c9d",
        ])
        .await;
    club.pass(5 * SECOND).await;
    table.accept(&table.black, &lagged(15, "6g6f", 0)).await;
    assert_eq!(table.board().await["moveTimesMs"][14], 5000 - 7 * LAG_GAIN);
}

async fn a_move_made_in_time_survives_its_lag(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1})).await;
    club.pass(60_500).await;
    table
        .accept(&table.black, &lagged(3, SHORT_MATE[2], 59_900))
        .await;
    assert_eq!(table.board().await["clocks"]["black"], 100);
}

async fn the_limit_for_a_first_move_starts_when_both_are_connected(club: Club) {
    let table = Table::joined(&club, json!({"minutes": 5})).await;
    let _guest = table.connect(&table.white).await;
    club.pass(600 * SECOND).await;
    let _host = table.connect(&table.black).await;
    club.pass(29 * SECOND).await;
    table.play(&["7g7f"]).await;
    club.pass(29 * SECOND).await;
    assert_eq!(table.board().await["firstMoveInMs"], 1000);
    club.pass(SECOND).await;
    assert_eq!(
        table.board().await["outcome"],
        json!({"winner": null, "reason": "aborted"})
    );
}

async fn the_win_may_be_claimed_from_an_absent_opponent(club: Club) {
    for (minutes, absence) in [(9, 60 * SECOND), (10, 120 * SECOND)] {
        let table = Table::started(&club, json!({"minutes": minutes})).await;
        let leaver = table.connect(&table.black).await;
        let mut stayer = table.connect(&table.white).await;
        club.pass(absence).await;
        assert_refused(
            table.send(&table.white, &command("claim")).await,
            409,
            "too_early_to_claim",
        );

        drop(leaver);
        board_where(&mut stayer, |board| board["claimInMs"] == absence).await;
        club.pass(absence - 1).await;
        assert_refused(
            table.send(&table.white, &command("claim")).await,
            409,
            "too_early_to_claim",
        );
        club.pass(1).await;
        table.accept(&table.white, &command("claim")).await;
        assert_eq!(
            table.board().await["outcome"],
            json!({"winner": "white", "reason": "abandonment"})
        );
    }
}

async fn an_untimed_game_waits_for_days(club: Club) {
    let table = Table::started(&club, json!({"minutes": null})).await;
    club.pass(6 * DAY).await;
    assert_refused(
        table.send(&table.white, &command("claim")).await,
        409,
        "too_early_to_claim",
    );
    club.pass(300 * DAY).await;
    assert_refused(
        table.send(&table.black, &command("claim")).await,
        409,
        "too_early_to_claim",
    );
    table.accept(&table.white, &command("claim")).await;
}
