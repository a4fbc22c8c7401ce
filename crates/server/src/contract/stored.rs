use serde_json::json;

use super::club::{Club, assert_refused};
use super::table::{Table, move_command};
use crate::{Database, Server, StartError};

on_both_databases![
    a_board_in_the_first_format_opens,
    a_damaged_board_holds_up_no_other,
    a_database_from_a_later_release_is_refused,
];

/// A game in progress as the first release stored it. It must open in every later one.
const FIRST_FORMAT: &str = include_str!("board-format-1.json");

async fn overwrite(club: &Club, table: &Table, state: &str) {
    let query = sqlx::query("UPDATE boards SET state = $1 WHERE code = $2")
        .bind(state)
        .bind(&table.code);
    query
        .execute(club.servers[0].node.store.pool())
        .await
        .unwrap();
}

async fn a_board_in_the_first_format_opens(club: Club) {
    let table = Table::waiting(&club, json!({})).await;
    overwrite(&club, &table, FIRST_FORMAT).await;
    let board = table.board().await;
    assert_eq!(
        (&board["moves"], &board["players"]["white"]["name"]),
        (&json!(["7g7f", "3c3d"]), &json!("Go"))
    );
    assert_eq!(board["clocks"], json!({"black": 55_000, "white": 60_000}));
}

async fn a_damaged_board_holds_up_no_other(club: Club) {
    let (damaged, sound) = (
        Table::joined(&club, json!({})).await,
        Table::joined(&club, json!({})).await,
    );
    overwrite(&club, &damaged, "{").await;
    let first = move_command(1, "7g7f");
    let (answer, ()) = tokio::join!(
        damaged.send(&damaged.black, &first),
        sound.accept(&sound.black, &first)
    );
    assert_refused(answer, 409, "other");

    let node = &club.servers[0].node;
    overwrite(&club, &damaged, "a-dead-node").await;
    assert!(node.retire("a-dead-node", 0).await.unwrap());
}

async fn a_database_from_a_later_release_is_refused(club: Club) {
    let pool = club.servers[0].node.store.pool();
    sqlx::query("UPDATE _sqlx_migrations SET version = 1000 WHERE version = 1")
        .execute(pool)
        .await
        .unwrap();
    let refusal = Server::start(club.config.clone()).await.err();
    assert!(
        matches!(&refusal, Some(StartError::Database(cause)) if cause.contains("newer")),
        "{refusal:?}"
    );
}

/// `format-1.db` is a club's database as the first release left it: an account that has won one
/// game and has the move in another.
#[tokio::test]
async fn an_sqlite_database_in_the_first_format_opens_whole() {
    let (mut club, folder) = (Club::on_sqlite().await, tempfile::tempdir().unwrap());
    let file = folder.path().join("format-1.db");
    std::fs::write(&file, include_bytes!("format-1.db")).unwrap();
    club.restart_with(|config| config.database = Database::Sqlite(file))
        .await;

    let mut player = club.visitor(0);
    let credentials = json!({"name": "Sen", "password": "ranging rook"});
    let session = player.post("/api/v1/sessions", &credentials).await.unwrap();
    player.token = session.body["token"].as_str().map(str::to_owned);
    let get = async |path| player.get(path).await.unwrap().body;
    assert_eq!(get("/api/v1/me").await["history"][0]["rating"], 1662);
    assert_eq!(
        get("/api/v1/me/games").await["boards"][0]["outcome"]["reason"],
        "resignation"
    );

    let code = get("/api/v1/me/boards").await["boards"][0]["code"]
        .as_str()
        .unwrap()
        .to_owned();
    let table = Table {
        code,
        black: player.clone(),
        white: player.clone(),
    };
    table.play(&["2g2f"]).await;
    assert_eq!(
        table.board().await["moves"],
        json!(["7g7f", "3c3d", "2g2f"])
    );
}
