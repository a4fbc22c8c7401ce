//! What online play leaves in a sample of the database, and how it must be found again.

use komadai_app::online::{Online, Options};
use komadai_app::{Events, Store};

use super::device::{Device, LOOPBACK, SHORT_MATE, move_of, play_plies};

/// One ended game, and one with a move that has not been sent.
#[tokio::main]
pub async fn play_online(store: &Store) {
    let (mut host, mut friend) = (
        Device::on(store.clone(), tempfile::tempdir().unwrap(), |_| {}),
        Device::new(),
    );
    host.online.host("Sen").await.unwrap();
    for plies in [7, 2] {
        let place = host.create(Some(10)).await;
        friend.join(&host.online.invite(&place).unwrap().link).await;
        play_plies(&mut host, &mut friend, 0..plies).await;
        host.sees(|view| view.place == place && view.board.moves.len() == plies)
            .await;
    }
    friend.online.shut_down().await;
    host.online.shut_down().await;
    let place = host.online.lobby().unwrap().boards.remove(0).place;
    host.online.act(&place, move_of(SHORT_MATE[2])).unwrap();
}

#[tokio::main]
pub async fn assert_online_play_is_found(store: Store, folder: &std::path::Path) {
    let mut options = Options::new(folder);
    options.host_on = LOOPBACK;
    let lobby = Online::new(
        store,
        Events::new(drop),
        options,
        tokio::runtime::Handle::current(),
    )
    .lobby()
    .unwrap();
    assert_eq!((lobby.name.as_deref(), lobby.is_known), (Some("Sen"), true));
    assert_eq!(
        (lobby.boards[0].sending, lobby.boards[0].view.ply),
        (true, 3)
    );
}
