//! What a node does unasked: it beats, and it ends the games whose time has run out.

use futures_util::future::join_all;
use komadai_protocol::online::{BoardCode, ServerRefusalCode as Code};

use crate::judge::Action;
use crate::node::Node;

/// A node that is this far behind the sweeping one is taken for dead.
const SILENCE_MS: i64 = 2000;

impl Node {
    pub(crate) async fn beat(&self) -> sqlx::Result<()> {
        let judged_to = self
            .writer
            .flush()
            .await
            .ok_or(sqlx::Error::WorkerCrashed)?;
        self.pulse.beat(&self.store, &self.id, judged_to).await
    }

    /// Sweeps only as far as every node has judged, so that a move which arrived in time, here or
    /// elsewhere, cannot lose to the sweep.
    pub(crate) async fn sweep(&self) -> sqlx::Result<()> {
        let nodes = self.store.nodes().await?;
        let Some(&(_, own)) = nodes.iter().find(|(id, _)| *id == self.id) else {
            return Ok(());
        };
        let mut judged_to = own;
        for (id, theirs) in nodes {
            let is_gone = own - theirs > SILENCE_MS && self.retire(&id, theirs).await?;
            if !is_gone {
                judged_to = judged_to.min(theirs);
            }
        }
        let due = self.store.boards_due(judged_to).await?;
        self.apply_to_all(due, Action::Sweep { judged_to }).await;
        Ok(())
    }

    /// Disconnects and refunds the players of a node that has been silent `since` that game time.
    /// Returns whether all were reached; until then the node stays listed and holds up the sweep.
    pub(crate) async fn retire(&self, node: &str, since: i64) -> sqlx::Result<bool> {
        let codes = self.store.boards_connected_to(node).await?;
        tracing::info!(node, boards = codes.len(), "a node has gone");
        let reached_all = self
            .apply_to_all(
                codes,
                Action::LoseNode {
                    node: node.to_owned(),
                    since,
                },
            )
            .await;
        if reached_all {
            self.store.remove_node(node).await?;
        }
        Ok(reached_all)
    }

    async fn apply_to_all(&self, codes: Vec<BoardCode>, action: Action) -> bool {
        let answers = join_all(
            codes
                .into_iter()
                .map(|code| self.writer.submit(code, action.clone())),
        );
        let mut failures = answers.await.into_iter().filter_map(Result::err);
        // Any other failure is a verdict, which asking again would not change.
        !failures.any(|failure| failure.code() == Code::Unavailable)
    }
}
