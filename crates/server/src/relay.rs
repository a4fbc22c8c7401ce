//! How a node learns of changes that others committed: PostgreSQL's NOTIFY as a hint, and a poll
//! for whatever the hints missed.

use std::sync::Arc;
use std::time::Duration;

use komadai_protocol::online::BoardCode;
use sqlx::postgres::PgListener;

use crate::node::Node;

const CHANNEL: &str = "komadai_boards";

/// Keeps a payload well below PostgreSQL's 8000 bytes.
const BOARDS_A_NOTICE: usize = 200;

/// Lets news gather, so that a busy node sends a few notices where it would send thousands.
const NOTICE_PAUSE: Duration = Duration::from_millis(5);
const RECONNECT_AFTER: Duration = Duration::from_secs(1);

impl Node {
    pub(crate) async fn poll(&self) -> sqlx::Result<()> {
        let seqs = self.store.seqs(&self.hub.codes()).await?;
        self.catch_up(seqs).await
    }

    async fn catch_up(&self, seqs: Vec<(BoardCode, u64)>) -> sqlx::Result<()> {
        let behind = seqs
            .into_iter()
            .filter(|&(code, seq)| self.hub.is_behind(code, seq));
        let codes: Vec<BoardCode> = behind.map(|(code, _)| code).collect();
        for board in self.store.boards(&codes).await? {
            self.hub.publish(Arc::new(board));
        }
        Ok(())
    }

    pub(crate) async fn send_notices(self: Arc<Self>) {
        loop {
            let news = self.hub.take_news().await;
            let words: Vec<String> = news
                .iter()
                .map(|(code, seq)| format!("{code}:{seq}"))
                .collect();
            for chunk in words.chunks(BOARDS_A_NOTICE) {
                if let Err(error) = self.store.notify(CHANNEL, &chunk.join(" ")).await {
                    tracing::warn!(%error, "other nodes could not be notified");
                }
            }
            tokio::time::sleep(NOTICE_PAUSE).await;
        }
    }

    pub(crate) async fn hear_notices(self: Arc<Self>, url: String) {
        loop {
            let Err(error) = self.listen(&url).await;
            tracing::warn!(%error, "other nodes cannot be heard");
            tokio::time::sleep(RECONNECT_AFTER).await;
        }
    }

    async fn listen(&self, url: &str) -> sqlx::Result<std::convert::Infallible> {
        let mut listener = PgListener::connect(url).await?;
        listener.listen(CHANNEL).await?;
        loop {
            let notice = listener.recv().await?;
            self.catch_up(notice.payload().split(' ').filter_map(read_word).collect())
                .await?;
        }
    }
}

fn read_word(word: &str) -> Option<(BoardCode, u64)> {
    let (code, seq) = word.split_once(':')?;
    Some((code.parse().ok()?, seq.parse().ok()?))
}
