//! The boards that are connected. Each has one link and one task, which lasts while it is needed.

use std::sync::Arc;

use komadai_protocol::online::OnlineBoard;
use tokio::task::AbortHandle;

use super::link::Link;
use super::rows::{self, Known};
use super::{Connection, Online, OnlineError, Place};
use crate::{lock, now_ms};

pub(super) struct Running {
    link: Arc<Link>,
    task: AbortHandle,
}

impl Online {
    pub(super) fn link(&self, place: &Place) -> Option<Arc<Link>> {
        self.attach(place, None, 0)
    }

    /// Counts a screen for the board, whose link is made from `board` if there is none.
    pub(super) fn show(&self, place: &Place, board: Option<OnlineBoard>) -> Option<Arc<Link>> {
        self.attach(place, board.map(just_seen), 1)
    }

    /// Takes the server's word on a board, and stays connected if the player has a game there.
    pub(super) fn follow(&self, place: &Place, board: OnlineBoard) -> Result<(), OnlineError> {
        let link = self.attach(place, Some(just_seen(board.clone())), 0);
        link.map_or(Ok(()), |link| link.take_board(board, false))
    }

    /// Connects every stored board that is not connected, and returns all, newest first.
    pub(super) fn resume(&self) -> Result<Vec<Arc<Link>>, OnlineError> {
        // No link can be let go between the reading and the connecting, and so be revived from a stale row.
        let mut links = lock(&self.0.links);
        let stored = self.0.store.read(rows::open_boards)?;
        let resumed = stored.into_iter().map(|(place, known)| {
            let running = links
                .entry(place)
                .or_insert_with_key(|place| self.run(place, known));
            Arc::clone(&running.link)
        });
        Ok(resumed.collect())
    }

    /// Replaces every socket now. For when the device wakes, which leaves them dead but open.
    pub fn reconnect(&self) {
        for Running { link, .. } in lock(&self.0.links).values() {
            lock(&link.state).is_in_doubt = true;
            link.changed.notify_one();
        }
    }

    /// Ends every connection to `server`, or to any.
    pub(super) fn disconnect(&self, server: Option<&str>) {
        let mut links = lock(&self.0.links);
        for (_, running) in
            links.extract_if(|place, _| server.is_none_or(|server| place.server == server))
        {
            running.task.abort();
        }
    }

    /// Returns whether the link has been let go. The list's lock keeps a screen from taking it up
    /// between the decision and the removal.
    pub(super) fn release_if_idle(&self, link: &Arc<Link>) -> bool {
        let mut links = lock(&self.0.links);
        let is_idle = !lock(&link.state).needs_connection();
        if is_idle
            && links
                .get(&link.place)
                .is_some_and(|running| Arc::ptr_eq(&running.link, link))
        {
            links.remove(&link.place);
        }
        is_idle
    }

    fn attach(&self, place: &Place, known: Option<Known>, screens: usize) -> Option<Arc<Link>> {
        let mut links = lock(&self.0.links);
        if links
            .get(place)
            .is_none_or(|running| lock(&running.link.state).connection == Connection::Gone)
        {
            links.insert(place.clone(), self.run(place, known?));
        }
        let link = Arc::clone(&links[place].link);
        if screens > 0 {
            lock(&link.state).screens += screens;
            link.changed.notify_one();
        }
        Some(link)
    }

    fn run(&self, place: &Place, known: Known) -> Running {
        let link = Arc::new(Link::new(
            place.clone(),
            known,
            self.0.store.clone(),
            self.0.events.clone(),
        ));
        let task = self
            .0
            .runtime
            .spawn(self.clone().keep_connected(Arc::clone(&link)))
            .abort_handle();
        Running { link, task }
    }
}

fn just_seen(board: OnlineBoard) -> Known {
    Known {
        board,
        seen_at: now_ms(),
        pending: None,
    }
}
