use ninefold_protocol::{Preferences, PreferencesChange};
use serde_json::{Map, Value, json};

use super::{entities::preference, players};
use crate::prelude::*;

const DAMAGED: CorruptLog = CorruptLog("a player's preferences cannot be read");

type Choices = Map<String, Value>;

impl Store {
    pub async fn preferences(&self, player: Uuid) -> Result<Preferences> {
        with_defaults(stored(&self.reader, player).await?)
    }

    /// Gives them all as they now are, or `None` if the player has been deleted.
    pub async fn change_preferences(
        &self,
        player: Uuid,
        change: PreferencesChange,
    ) -> Result<Option<Preferences>> {
        self.transact(async |tx| {
            if players::lock_living(&tx, player).await?.is_none() {
                return Ok(None);
            }
            let mut choices = stored(&tx, player).await?;
            choices.extend(as_choices(json!(change)));
            let sql = "INSERT INTO preferences (player_id, choices) VALUES ($1, $2)
                ON CONFLICT (player_id) DO UPDATE SET choices = $2";
            list::query(&tx, sql.to_owned(), [player.into(), json!(choices).to_string().into()])
                .await?;
            with_defaults(choices).map(Some)
        })
        .await
    }
}

async fn stored(database: &impl ConnectionTrait, player: Uuid) -> Result<Choices> {
    let row = preference::Entity::find_by_id(player).one(database).await?;
    Ok(serde_json::from_str(row.as_ref().map_or("{}", |row| &row.choices)).or(Err(DAMAGED))?)
}

fn with_defaults(choices: Choices) -> Result<Preferences> {
    let mut all = as_choices(json!(Preferences::default()));
    all.extend(choices);
    Ok(serde_json::from_value(all.into()).or(Err(DAMAGED))?)
}

fn as_choices(object: Value) -> Choices {
    serde_json::from_value(object).expect("it is made from a struct")
}
