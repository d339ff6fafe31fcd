//! The migration that follows a change in which names count as one.

use ninefold_rules::names::key;

use super::entities::player::{Column, Entity};
use crate::prelude::*;

/// Accounts whose names have become one name are all kept, as twins.
pub(crate) async fn renew_name_keys(tx: &Transaction) -> Result<()> {
    let (mut after, mut twins) = (Uuid::nil(), Vec::new());
    loop {
        let columns = [Column::Id, Column::Name, Column::NameKey, Column::GuestKey];
        let page = Entity::find().select_only().columns(columns).filter(Column::Id.gt(after));
        let page = page.order_by_asc(Column::Id).limit(MAX_LIST as u64);
        let rows: Vec<(Uuid, String, Option<String>, Option<String>)> =
            page.into_tuple().all(tx).await?;
        let Some(last) = rows.last() else { break };
        after = last.0;
        for (id, name, name_key, guest_key) in rows {
            let new = key(&name);
            if guest_key.is_some_and(|old| old != new) {
                list::query(tx, set("guest_key = $2"), [id.into(), new.into()]).await?;
            } else if name_key.is_some_and(|old| old != new) {
                // Its new key may be the old one of an account that is still to come.
                let values = [id.into(), format!("{new} {id}").into(), new.into()];
                list::query(tx, set("name_key = $2, twin_key = $3"), values).await?;
                twins.push(id);
            }
        }
    }
    let if_free =
        " AND NOT EXISTS (SELECT 1 FROM players others WHERE others.name_key = players.twin_key)";
    for id in twins {
        list::query(tx, set("name_key = twin_key, twin_key = NULL") + if_free, [id.into()]).await?;
    }
    Ok(())
}

fn set(assignments: &str) -> String {
    format!("UPDATE players SET {assignments} WHERE id = $1")
}
