//! The boards that this node's sockets listen to.
//!
//! A listener is only ever handed the latest board, never a queue, so a slow one costs no memory.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use komadai_protocol::online::BoardCode;
use tokio::sync::{Notify, watch};

use crate::judge::Board;
use crate::lock;

/// Who has a socket open.
pub(crate) struct Listener {
    pub code: BoardCode,
    pub player: String,
    pub address: IpAddr,
}

struct Room {
    latest: watch::Sender<Arc<Board>>,
    sockets_by_player: HashMap<String, usize>,
}

impl Room {
    fn update(&self, board: Arc<Board>) {
        if self.latest.borrow().seq() < board.seq() {
            self.latest.send_replace(board);
        }
    }
}

#[derive(Default)]
pub(crate) struct Hub {
    rooms: Mutex<HashMap<BoardCode, Room>>,
    sockets_by_address: Mutex<HashMap<IpAddr, usize>>,
    /// Changes that other nodes have yet to hear of. `None` until a relay asks for them.
    news: Mutex<Option<HashMap<BoardCode, u64>>>,
    has_news: Notify,
}

impl Hub {
    pub(crate) fn enter(&self, listener: &Listener, board: Board) -> watch::Receiver<Arc<Board>> {
        *lock(&self.sockets_by_address)
            .entry(listener.address)
            .or_default() += 1;
        let board = Arc::new(board);
        let mut rooms = lock(&self.rooms);
        let room = rooms.entry(listener.code).or_insert_with(|| Room {
            latest: watch::Sender::new(Arc::clone(&board)),
            sockets_by_player: HashMap::new(),
        });
        room.update(board);
        *room
            .sockets_by_player
            .entry(listener.player.clone())
            .or_default() += 1;
        room.latest.subscribe()
    }

    /// `on_last` runs if this was the player's last socket here, before another can enter.
    pub(crate) fn leave(&self, listener: &Listener, on_last: impl FnOnce()) {
        count_down(&mut lock(&self.sockets_by_address), &listener.address);
        let mut rooms = lock(&self.rooms);
        let Some(room) = rooms.get_mut(&listener.code) else {
            return;
        };
        if count_down(&mut room.sockets_by_player, &listener.player) == 0 {
            on_last();
        }
        if room.sockets_by_player.is_empty() {
            rooms.remove(&listener.code);
        }
    }

    pub(crate) fn sockets_from(&self, address: IpAddr) -> usize {
        lock(&self.sockets_by_address)
            .get(&address)
            .copied()
            .unwrap_or(0)
    }

    /// Wakes a board's listeners, unless they have seen this state or a later one.
    pub(crate) fn publish(&self, board: Arc<Board>) {
        if let Some(room) = lock(&self.rooms).get(&board.code()) {
            room.update(board);
        }
    }

    pub(crate) fn codes(&self) -> Vec<BoardCode> {
        lock(&self.rooms).keys().copied().collect()
    }

    /// Whether somebody here listens to the board and has not seen `seq` yet.
    pub(crate) fn is_behind(&self, code: BoardCode, seq: u64) -> bool {
        lock(&self.rooms)
            .get(&code)
            .is_some_and(|room| room.latest.borrow().seq() < seq)
    }

    /// Notes changes that this node has committed, for the other nodes.
    pub(crate) fn announce(&self, boards: Vec<&Board>) {
        if let Some(news) = lock(&self.news).as_mut() {
            news.extend(boards.iter().map(|board| (board.code(), board.seq())));
            self.has_news.notify_one();
        }
    }

    /// Waits for changes to announce, and takes them.
    pub(crate) async fn take_news(&self) -> HashMap<BoardCode, u64> {
        lock(&self.news).get_or_insert_default();
        self.has_news.notified().await;
        lock(&self.news).replace(HashMap::new()).unwrap_or_default()
    }
}

/// Returns the count that remains, and forgets the key at zero.
fn count_down<K: std::hash::Hash + Eq>(counts: &mut HashMap<K, usize>, key: &K) -> usize {
    let Some(count) = counts.get_mut(key) else {
        return 0;
    };
    *count -= 1;
    let left = *count;
    if left == 0 {
        counts.remove(key);
    }
    left
}
