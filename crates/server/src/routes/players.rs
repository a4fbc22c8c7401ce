use axum::extract::State;
use axum::http::HeaderMap;
use axum::{Extension, Json};
use komadai_protocol::online::{
    Credentials, NewGuest, Profile, ServerRefusalCode as Code, Session, Standing,
};
use serde_json::{Value, json};

use super::Shared;
use super::extract::{Address, Body, token};
use crate::failure::Failure;
use crate::judge::Player;
use crate::name::Name;
use crate::secrets::{hash_password, password_matches};

pub(super) async fn add_guest(
    State(node): Shared,
    Extension(Address(address)): Extension<Address>,
    Body(guest): Body<NewGuest>,
) -> Result<Json<Session>, Failure> {
    let name = Name::new(&guest.name)?;
    node.limits.guests.spend(address)?;
    let token = node.store.add_guest(&name, node.pulse.now().unix).await?;
    Ok(Json(Session {
        token,
        name: name.as_str().to_owned(),
    }))
}

/// The guest becomes the account, and so keeps its games, its rating and its token.
pub(super) async fn open_account(
    State(node): Shared,
    Extension(Address(address)): Extension<Address>,
    player: Player,
    Body(credentials): Body<Credentials>,
) -> Result<Json<Profile>, Failure> {
    let name = Name::new(&credentials.name)?;
    node.limits.sign_ins.spend(address)?;
    let hash = hash_password(&credentials.password).await?;
    match node.store.open_account(&player.id, &name, &hash).await {
        Ok(true) => Ok(Json(
            node.store
                .profile(Player {
                    name: name.as_str().to_owned(),
                    ..player
                })
                .await?,
        )),
        Ok(false) => Err(Code::HasAccount.into()),
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
            Err(Code::NameTaken.into())
        }
        Err(error) => Err(error.into()),
    }
}

pub(super) async fn sign_in(
    State(node): Shared,
    Extension(Address(address)): Extension<Address>,
    Body(credentials): Body<Credentials>,
) -> Result<Json<Session>, Failure> {
    let name = Name::new(&credentials.name)?;
    node.limits.sign_ins.spend(address)?;
    node.limits.sign_ins_by_account.spend(name.account())?;
    // An unknown name may fail sooner than a wrong password: accounts' names are public anyway.
    let (id, name, hash) = node
        .store
        .account(&name)
        .await?
        .ok_or(Code::WrongPassword)?;
    if !password_matches(&credentials.password, hash).await? {
        return Err(Code::WrongPassword.into());
    }
    Ok(Json(Session {
        token: node.store.add_token(&id, node.pulse.now().unix).await?,
        name,
    }))
}

pub(super) async fn sign_out(
    State(node): Shared,
    _: Player,
    headers: HeaderMap,
) -> Result<Json<Value>, Failure> {
    node.store.remove_token(token(&headers)?).await?;
    Ok(Json(json!({})))
}

pub(super) async fn profile(State(node): Shared, player: Player) -> Result<Json<Profile>, Failure> {
    Ok(Json(node.store.profile(player).await?))
}

pub(super) async fn leaderboard(
    State(node): Shared,
    player: Player,
) -> Result<Json<Vec<Standing>>, Failure> {
    Ok(Json(node.store.leaderboard(&player.id).await?))
}
