use komadai_protocol::online::{Profile, RatingPoint, Standing};
use skillratings::glicko2::Glicko2Rating;
use uuid::Uuid;

use super::Store;
use super::ratings::{ESTABLISHED_DEVIATION, shown};
use crate::judge::Player;
use crate::name::Name;
use crate::secrets::{hash_token, new_token};

const LEADERBOARD_LINES: i64 = 100;
const HISTORY_POINTS: i64 = 500;

impl Store {
    /// Returns the new guest's token.
    pub(crate) async fn add_guest(&self, name: &Name, now: i64) -> sqlx::Result<String> {
        let id = Uuid::new_v4().simple().to_string();
        let Glicko2Rating {
            rating,
            deviation,
            volatility,
        } = Glicko2Rating::new();
        let mut write = self.begin().await?;
        sqlx::query(
            "INSERT INTO players (id, name, rating, deviation, volatility, created_at)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(&id)
        .bind(name.as_str())
        .bind(rating)
        .bind(deviation)
        .bind(volatility)
        .bind(now)
        .execute(&mut *write)
        .await?;
        let token = insert_token(&mut write, &id, now).await?;
        write.commit().await?;
        Ok(token)
    }

    pub(crate) async fn add_token(&self, player: &str, now: i64) -> sqlx::Result<String> {
        insert_token(&mut *self.writers.acquire().await?, player, now).await
    }

    pub(crate) async fn remove_token(&self, token: &str) -> sqlx::Result<()> {
        let query = sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash_token(token));
        query.execute(&self.writers).await.map(drop)
    }

    pub(crate) async fn player_with(&self, token: &str) -> sqlx::Result<Option<Player>> {
        let row: Option<(String, String, f64, f64)> = sqlx::query_as(
            "SELECT id, name, rating, deviation FROM players
             WHERE id = (SELECT player FROM tokens WHERE hash = $1)",
        )
        .bind(hash_token(token))
        .fetch_optional(&self.readers)
        .await?;
        Ok(row.map(|(id, name, rating, deviation)| Player {
            id,
            name,
            rating: shown(rating, deviation),
        }))
    }

    /// Turns a guest into an account. False if it is one already; a taken name is a unique violation.
    pub(crate) async fn open_account(
        &self,
        player: &str,
        name: &Name,
        hash: &str,
    ) -> sqlx::Result<bool> {
        let done = sqlx::query(
            "UPDATE players SET name = $1, account = $2, password = $3 WHERE id = $4 AND account IS NULL",
        )
        .bind(name.as_str())
        .bind(name.account())
        .bind(hash)
        .bind(player)
        .execute(&self.writers)
        .await?;
        Ok(done.rows_affected() == 1)
    }

    /// An account's player id, name and password hash.
    pub(crate) async fn account(
        &self,
        name: &Name,
    ) -> sqlx::Result<Option<(String, String, String)>> {
        sqlx::query_as("SELECT id, name, password FROM players WHERE account = $1")
            .bind(name.account())
            .fetch_optional(&self.readers)
            .await
    }

    pub(crate) async fn profile(&self, player: Player) -> sqlx::Result<Profile> {
        let (account, rated_games): (Option<String>, i64) =
            sqlx::query_as("SELECT account, rated_games FROM players WHERE id = $1")
                .bind(&player.id)
                .fetch_one(&self.readers)
                .await?;
        let history: Vec<(i64, f64)> = sqlx::query_as(
            "SELECT at, rating FROM rating_changes WHERE player = $1 AND game > $2 ORDER BY game",
        )
        .bind(&player.id)
        .bind(rated_games - HISTORY_POINTS)
        .fetch_all(&self.readers)
        .await?;
        let point = |(at, rating): (i64, f64)| RatingPoint {
            at,
            rating: rating.round() as i32,
        };
        Ok(Profile {
            name: player.name,
            has_account: account.is_some(),
            rating: player.rating,
            rated_games: rated_games as u32,
            history: history.into_iter().map(point).collect(),
        })
    }

    /// Provisional ratings come last, so that one lucky game does not lead the club.
    pub(crate) async fn leaderboard(&self, reader: &str) -> sqlx::Result<Vec<Standing>> {
        let rows: Vec<(String, String, Option<String>, f64, f64, i64)> = sqlx::query_as(
            "SELECT id, name, account, rating, deviation, rated_games FROM players
             WHERE rated_games > 0 ORDER BY deviation > $1, rating DESC, id LIMIT $2",
        )
        .bind(ESTABLISHED_DEVIATION)
        .bind(LEADERBOARD_LINES)
        .fetch_all(&self.readers)
        .await?;
        let standings = rows
            .into_iter()
            .map(|(id, name, account, rating, deviation, games)| Standing {
                name,
                has_account: account.is_some(),
                rating: shown(rating, deviation),
                rated_games: games as u32,
                you: id == reader,
            });
        Ok(standings.collect())
    }
}

async fn insert_token(
    db: &mut sqlx::AnyConnection,
    player: &str,
    now: i64,
) -> sqlx::Result<String> {
    let token = new_token();
    sqlx::query("INSERT INTO tokens (hash, player, created_at) VALUES ($1, $2, $3)")
        .bind(hash_token(&token))
        .bind(player)
        .bind(now)
        .execute(db)
        .await?;
    Ok(token)
}
