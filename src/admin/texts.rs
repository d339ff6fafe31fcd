//! What a host writes: the banner, the About and privacy texts, and the words to refuse.

use ninefold_protocol::{About, Texts, TextsChange};
use ninefold_store::Store;

use super::{Admin, Subject, plain_text};
use crate::reply::Result;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Text {
    /// One line at the top of every page
    Banner,
    /// Who runs the server, and how to reach them
    About,
    /// What the server keeps about its players
    Privacy,
    /// What no new name may hold, one on each line
    RefusedWords,
}

impl Text {
    /// Its key in requests and among the stored settings, and its most characters.
    fn key_and_limit(self) -> (&'static str, usize) {
        match self {
            Self::Banner => ("banner", 300),
            Self::About => ("about", 10_000),
            Self::Privacy => ("privacy", 10_000),
            Self::RefusedWords => ("refused_words", 20_000),
        }
    }

    pub async fn read(self, store: &Store) -> Result<Option<String>> {
        Ok(store.setting(self.key_and_limit().0).await?)
    }
}

impl Admin {
    pub async fn texts(&self) -> Result<Texts> {
        Ok(Texts {
            banner: Text::Banner.read(&self.store).await?,
            about: Text::About.read(&self.store).await?,
            privacy: Text::Privacy.read(&self.store).await?,
            refused_words: Text::RefusedWords.read(&self.store).await?,
        })
    }

    pub async fn change_texts(&self, change: TextsChange) -> Result<()> {
        let given = [
            (Text::Banner, change.banner),
            (Text::About, change.about),
            (Text::Privacy, change.privacy),
            (Text::RefusedWords, change.refused_words),
        ];
        let given = given.iter().filter_map(|(text, typed)| Some((*text, typed.as_deref()?)));
        self.set_texts(given.collect()).await
    }

    /// An empty one brings back the default. If one is refused, none is changed.
    pub async fn set_texts(&self, texts: Vec<(Text, &str)>) -> Result<()> {
        let checked = texts.into_iter().map(|(text, typed)| {
            let (key, limit) = text.key_and_limit();
            Ok((key, Some(plain_text(key, typed, limit)?).filter(|it| !it.is_empty())))
        });
        for (key, value) in checked.collect::<Result<Vec<_>>>()? {
            if self.store.setting(key).await? != value {
                self.store.save_setting(key, value.as_deref()).await?;
                self.log("text", Subject::detail(key)).await?;
            }
        }
        Ok(())
    }
}

/// What the default texts have to know to be true of this server.
pub struct Facts {
    pub private: bool,
    pub has_webhooks: bool,
    /// How many daily backups it keeps by itself.
    pub daily_backups: u32,
}

pub async fn about(store: &Store, facts: Facts) -> Result<About> {
    let about = "This is a Ninefold server: realtime Sudoku, free software under the MIT licence. \
                 Whoever gave you its address can tell you who hosts it.";
    Ok(About {
        about: Text::About.read(store).await?.unwrap_or_else(|| about.to_owned()),
        privacy: Text::Privacy.read(store).await?.unwrap_or_else(|| default_privacy(facts)),
    })
}

fn default_privacy(Facts { private, has_webhooks, daily_backups }: Facts) -> String {
    let readers = if private { "Everyone who has been let in" } else { "Anyone" };
    let backups = match daily_backups {
        0 => "The host may keep backups, which deleting an account does not change.".to_owned(),
        days => format!(
            "Deleting an account does not change backups. The server keeps one for each of the last \
             {days} days that it ran, one for each of four weeks before those, and one from before \
             each of its last three upgrades. The host may keep more."
        ),
    };
    let paragraphs = [
        "The server stores your name, your games with every move and its time, your ratings, \
         friends, clubs, preferences and notices, and reports by or about you. If you sign up, it \
         stores a hash of your password, or the id that your sign-in provider gives you. It asks \
         for no e-mail address.",
        "It uses your network address to limit requests, and stores only hashes of it, to slow \
         down guesses at passwords. A proxy in front of the server may log addresses.",
        "A cookie keeps you signed in, and your browser stores your settings and unsent moves. \
         There are no adverts and no analytics, and the pages load nothing from other sites. If you \
         turn on notifications, the server stores your browser’s push address, and sends them \
         through its maker’s push service.",
        &format!(
            "{readers} can see your name, ratings and places on the leaderboards, and can watch a game \
             with others, or a daily that has closed, if they have its link. Your \
             friends and clubmates also see when you are online, and your pace in the daily. Admins can see all your \
             finished games and your reports, and the \
             host can read all that is stored."
        ),
        if has_webhooks {
            "Your notices, with the names in them, are also sent to a service that the host chose."
        } else {
            ""
        },
        "In Settings you can export your data and delete your account. Games that you played with \
         others then stay, without your name. Otherwise games are kept for good. A guest who never \
         played is deleted when their sign-in ends, a year after its last use.",
        &backups,
    ];
    paragraphs.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n\n")
}
