use ninefold_protocol::{Preferences, PreferencesChange, Theme};
use sea_orm::{ConnectionTrait, EntityTrait, IntoActiveModel, sea_query::OnConflict};
use uuid::Uuid;

use super::{Result, Store, entities::preference, players};

impl Store {
    /// The defaults, for a player who has changed none.
    pub async fn preferences(&self, player: Uuid) -> Result<Preferences> {
        self.read(stored(&self.reader, player)).await
    }

    /// Gives them all as they now are, or `None` if the player has been deleted.
    pub async fn change_preferences(
        &self,
        player: Uuid,
        change: PreferencesChange,
    ) -> Result<Option<Preferences>> {
        self.write(async {
            let transaction = self.begin().await?;
            if players::lock_living(&transaction, player).await?.is_none() {
                return Ok(None);
            }
            let old = stored(&transaction, player).await?;
            let row = preference::Model {
                player_id: player,
                theme: theme_name(change.theme.unwrap_or(old.theme)).to_owned(),
                timer_shown: change.timer_shown.unwrap_or(old.timer_shown),
                errors_highlighted: change.errors_highlighted.unwrap_or(old.errors_highlighted),
                related_highlighted: change.related_highlighted.unwrap_or(old.related_highlighted),
            };
            let new = from_row(&row);
            use preference::Column as Key;
            let replace = OnConflict::column(Key::PlayerId)
                .update_columns([
                    Key::Theme,
                    Key::TimerShown,
                    Key::ErrorsHighlighted,
                    Key::RelatedHighlighted,
                ])
                .to_owned();
            preference::Entity::insert(row.into_active_model())
                .on_conflict(replace)
                .exec_without_returning(&transaction)
                .await?;
            transaction.commit().await?;
            Ok(Some(new))
        })
        .await
    }
}

async fn stored(database: &impl ConnectionTrait, player: Uuid) -> Result<Preferences> {
    let row = preference::Entity::find_by_id(player).one(database).await?;
    Ok(row.as_ref().map(from_row).unwrap_or_default())
}

fn from_row(row: &preference::Model) -> Preferences {
    let theme = [Theme::Light, Theme::Dark].into_iter().find(|&it| theme_name(it) == row.theme);
    Preferences {
        theme: theme.unwrap_or(Theme::System),
        timer_shown: row.timer_shown,
        errors_highlighted: row.errors_highlighted,
        related_highlighted: row.related_highlighted,
    }
}

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    }
}
