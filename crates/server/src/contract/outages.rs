use serde_json::{Value, json};

use super::club::{Club, SECOND};
use super::table::{SHORT_MATE, Table, board_where, move_command};

on_both_databases![
    a_crash_costs_no_move_and_no_time,
    a_freeze_is_refunded_once_and_before_the_next_move_is_judged,
    the_sweep_waits_for_a_node_that_may_hold_a_move,
    a_player_whose_node_dies_is_refunded_while_others_play_on,
    a_node_wrongly_taken_for_dead_brings_its_players_back,
    a_graceful_stop_closes_sockets_and_leaves_no_node_behind,
];

async fn a_crash_costs_no_move_and_no_time(mut club: Club) {
    let mut table = Table::started(&club, json!({"minutes": 1})).await;
    let last = move_command(3, SHORT_MATE[2]);
    let answer = table.send(&table.black, &last).await;
    club.pass(10 * SECOND).await;

    club.servers.clear();
    club.stall(3600 * SECOND);
    club.run_nodes(1).await;
    table.return_to(&club);
    club.pass(3 * SECOND).await;

    assert_eq!(table.send(&table.black, &last).await, answer);
    let board = table.board().await;
    assert_eq!(
        (&board["moves"], &board["outcome"]),
        (&json!(SHORT_MATE[..3]), &Value::Null)
    );
    assert_eq!(board["clocks"], json!({"black": 60_000, "white": 47_000}));
    club.pass(60 * SECOND).await;
    assert_eq!(
        table.board().await["outcome"],
        json!({"winner": "black", "reason": "timeout"})
    );
}

async fn a_freeze_is_refunded_once_and_before_the_next_move_is_judged(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1})).await;
    club.pass(10 * SECOND).await;
    club.stall(3600 * SECOND);
    table.play(&SHORT_MATE[2..3]).await;
    club.beat().await;
    club.pass(5 * SECOND).await;
    assert_eq!(
        table.board().await["clocks"],
        json!({"black": 50_000, "white": 55_000})
    );
}

async fn the_sweep_waits_for_a_node_that_may_hold_a_move(mut club: Club) {
    club.run_nodes(2).await;
    let table = Table::started(&club, json!({"minutes": 1})).await;
    club.pass(61 * SECOND).await;
    club.stall(900);
    let sweeper = &club.servers[1].node;
    sweeper.beat().await.unwrap();
    sweeper.sweep().await.unwrap();
    assert_eq!(table.board().await["outcome"], Value::Null);

    club.servers[0].node.beat().await.unwrap();
    sweeper.sweep().await.unwrap();
    assert_eq!(table.board().await["outcome"]["reason"], "timeout");
}

async fn a_player_whose_node_dies_is_refunded_while_others_play_on(mut club: Club) {
    club.run_nodes(2).await;
    let mut table = Table::started(&club, json!({"minutes": 1})).await;
    let _socket = table.connect(&table.black).await;
    club.pass(59 * SECOND).await;

    club.servers.remove(0);
    table.return_to(&club);
    club.pass(10 * SECOND).await;
    let board = table.board().await;
    assert_eq!(
        (&board["outcome"], &board["players"]["black"]["connected"]),
        (&Value::Null, &json!(false))
    );
    // The second that was left, and two in which to reconnect.
    assert_eq!(board["clocks"]["black"], 3000);
}

async fn a_node_wrongly_taken_for_dead_brings_its_players_back(mut club: Club) {
    club.run_nodes(2).await;
    let table = Table::started(&club, json!({"minutes": 1})).await;
    let mut socket = table.connect(&table.black).await;
    let seq = table.board().await["seq"].as_u64().unwrap();

    let (slow, other) = (&club.servers[0].node, &club.servers[1].node);
    other
        .retire(&slow.id, other.pulse.now().game)
        .await
        .unwrap();
    slow.poll().await.unwrap();
    let board = board_where(&mut socket, |board| board["seq"] == seq + 2).await;
    assert_eq!(board["players"]["black"]["connected"], true);
}

async fn a_graceful_stop_closes_sockets_and_leaves_no_node_behind(mut club: Club) {
    let mut table = Table::started(&club, json!({"minutes": 1})).await;
    let mut socket = table.connect(&table.black).await;
    club.restart_with(|_| {}).await;
    while socket.receive::<Value>().await.is_ok() {}

    table.return_to(&club);
    assert_eq!(table.board().await["players"]["black"]["connected"], false);
    assert_eq!(
        table.black.get("/healthz").await.unwrap().body,
        json!({"status": "ok", "nodes": 1})
    );
}

#[tokio::test]
async fn a_move_outlasts_postgres_dropping_every_connection() {
    let club = Club::on_postgres().await;
    let table = Table::joined(&club, json!({})).await;
    let mut socket = table.connect(&table.black).await;
    let drop_all = "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
        WHERE datname = current_database() AND pid != pg_backend_pid()";
    let other_node = club.servers[1].node.store.pool();
    sqlx::query(drop_all).execute(other_node).await.unwrap();

    socket.send(&move_command(1, "7g7f")).await.unwrap();
    board_where(&mut socket, |board| board["moves"] == json!(["7g7f"])).await;
}
