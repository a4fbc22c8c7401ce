//! The values that take several columns of the table `games`.

use komadai_rules::{Outcome, TimeControl};
use rusqlite::Row;

use super::Code;

pub(crate) fn outcome_of(row: &Row) -> rusqlite::Result<Option<Outcome>> {
    let winner = row.get::<_, Option<Code<_>>>("winner")?.map(|code| code.0);
    let reason: Option<Code<_>> = row.get("reason")?;
    Ok(reason.map(|Code(reason)| Outcome { winner, reason }))
}

pub(crate) fn time_control_of(row: &Row) -> rusqlite::Result<Option<TimeControl>> {
    if row.get::<_, Option<i64>>("main_ms")?.is_none() {
        return Ok(None);
    }
    let ms = |column| row.get(column).map(i64::unsigned_abs);
    Ok(Some(TimeControl {
        main_ms: ms("main_ms")?,
        byoyomi_ms: ms("byoyomi_ms")?,
        increment_ms: ms("increment_ms")?,
    }))
}
