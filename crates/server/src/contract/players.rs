use futures_util::future::join_all;
use komadai_drill::Client;
use reqwest::Method;
use serde_json::{Value, json};

use super::club::{Club, DAY, assert_refused};
use super::table::{SHORT_MATE, Table, command};

on_both_databases![
    a_rated_game_changes_both_ratings_once,
    games_that_end_together_all_count,
    casual_and_unstarted_games_change_no_rating,
    a_pair_has_ten_rated_games_a_day,
    an_account_carries_a_guests_games_to_another_device,
    names_stay_text,
];

async fn profile(player: &Client) -> Value {
    player.get("/api/v1/me").await.unwrap().ok().unwrap()
}

/// A new game between the same two, with the first moves made.
async fn another_game(table: &Table) -> Table {
    let next = Table::between(table.black.clone(), table.white.clone(), json!({})).await;
    next.join(&next.white).await;
    next.play(&SHORT_MATE[..2]).await;
    next
}

async fn a_rated_game_changes_both_ratings_once(club: Club) {
    let table = Table::started(&club, json!({"minutes": 1})).await;
    let resign = command("resign");
    table.accept(&table.white, &resign).await;
    table.accept(&table.white, &resign).await;
    club.pass(DAY).await;

    // Glicko-2 moves two new players by 162.3 points.
    let players = &table.board().await["players"];
    assert_eq!(
        (
            &players["black"]["ratingChange"],
            &players["white"]["ratingChange"]
        ),
        (&json!(162), &json!(-162))
    );
    let winner = profile(&table.black).await;
    assert_eq!(
        (&winner["rating"], &winner["ratedGames"]),
        (&json!({"value": 1662, "provisional": true}), &json!(1))
    );
    assert_eq!(winner["history"][0]["rating"], 1662);

    let leaders = table.white.get("/api/v1/leaderboard").await.unwrap().body;
    let lines: Vec<_> = leaders
        .as_array()
        .unwrap()
        .iter()
        .map(|line| json!([line["name"], line["you"]]))
        .collect();
    assert_eq!(lines, [json!(["Sen", false]), json!(["Go", true])]);
}

async fn games_that_end_together_all_count(club: Club) {
    let first = Table::started(&club, json!({})).await;
    let tables = join_all((0..6).map(|_| another_game(&first))).await;
    let resigns = tables.iter().enumerate().map(async |(number, table)| {
        table
            .accept(
                if number.is_multiple_of(2) {
                    &table.black
                } else {
                    &table.white
                },
                &command("resign"),
            )
            .await;
        table.board().await["players"]["black"]["ratingChange"]
            .as_i64()
            .unwrap()
    });
    let total: i64 = join_all(resigns).await.iter().sum();
    let profile = profile(&first.black).await;
    assert_eq!(
        (&profile["ratedGames"], &profile["rating"]["value"]),
        (&json!(6), &json!(1500 + total))
    );
}

async fn casual_and_unstarted_games_change_no_rating(club: Club) {
    for table in [
        Table::started(&club, json!({"rated": false})).await,
        Table::joined(&club, json!({})).await,
    ] {
        table.accept(&table.white, &command("resign")).await;
        assert_eq!(
            table.board().await["outcome"],
            json!({"winner": "black", "reason": "resignation"})
        );
        assert_eq!(profile(&table.black).await["ratedGames"], 0);
    }
}

async fn a_pair_has_ten_rated_games_a_day(club: Club) {
    let pair = Table::joined(&club, json!({})).await;
    let is_waived = async || {
        let table = another_game(&pair).await;
        table.accept(&table.white, &command("resign")).await;
        table.board().await["ratingWaived"] == true
    };
    for game in 1..=11 {
        assert_eq!(is_waived().await, game == 11);
    }
    club.pass(DAY).await;
    assert!(!is_waived().await);
    assert_eq!(profile(&pair.black).await["ratedGames"], 11);
}

async fn an_account_carries_a_guests_games_to_another_device(club: Club) {
    let table = Table::started(&club, json!({})).await;
    table.accept(&table.white, &command("resign")).await;
    let open = async |player: &Client, name, password| {
        player
            .post(
                "/api/v1/accounts",
                &json!({"name": name, "password": password}),
            )
            .await
            .unwrap()
    };
    assert_refused(
        open(&table.black, "Mika", "short").await,
        400,
        "bad_password",
    );
    assert_eq!(
        open(&table.black, "Mika", "ranging rook").await.body["hasAccount"],
        true
    );
    assert_refused(
        open(&table.white, "ＭＩＫＡ", "static rook").await,
        409,
        "name_taken",
    );

    let mut device = club.visitor(1);
    let sign_in = async |password| {
        device
            .post(
                "/api/v1/sessions",
                &json!({"name": "mika", "password": password}),
            )
            .await
    };
    assert_refused(sign_in("static rook").await.unwrap(), 401, "wrong_password");
    device.token = sign_in("ranging rook").await.unwrap().body["token"]
        .as_str()
        .map(str::to_owned);
    assert_eq!(profile(&device).await["rating"]["value"], 1662);
    assert_eq!(
        device.get("/api/v1/me/games").await.unwrap().body["boards"][0]["code"],
        table.code
    );

    assert_eq!(
        Client::send(device.request(Method::DELETE, "/api/v1/sessions"))
            .await
            .unwrap()
            .status,
        200
    );
    assert_refused(device.get("/api/v1/me").await.unwrap(), 401, "unauthorized");
    assert_eq!(profile(&table.black).await["name"], "Mika");

    let stored: (String, String) = sqlx::query_as(
        "SELECT hash, password FROM tokens JOIN players ON id = player WHERE account = 'mika'",
    )
    .fetch_one(club.servers[0].node.store.pool())
    .await
    .unwrap();
    assert_ne!(Some(stored.0), table.black.token);
    assert!(stored.1.starts_with("$argon2id$"));
}

async fn names_stay_text(club: Club) {
    for name in [
        "<img src=x onerror=alert(1)>",
        "'); DROP TABLE players; --",
        "\"羽生\" \\ $1 %s 🐉",
    ] {
        let table = Table::between(club.guest(name, 0).await, club.visitor(1), json!({})).await;
        let invitation = table
            .white
            .get(&table.path("/invitation"))
            .await
            .unwrap()
            .body;
        assert_eq!(invitation["players"]["black"]["name"], name);
    }
}
