//! The best scores: when a run counts towards them, and those that another copy of the game has set.

use bevy::prelude::*;

use super::{Game, Session, daily};
use crate::content::Service;
use crate::storage::score_key;

pub(crate) fn campaign_key(campaign: &str, dungeon: &str) -> String {
    format!("campaign {campaign} {dungeon}")
}

pub(crate) fn co_op_key(name: &str) -> String {
    format!("{name} co-op")
}

/// What the run's score is kept under, if it is to be kept now. It counts at a defeat, and at each clear from the
/// dungeon's last. One played by a bot or from a picked stage does not.
fn key_of(game: &Game, session: &Session) -> Option<String> {
    let (stage, content) = (&session.sim.setup().stage, &game.library.content);
    let is_in_dungeon = stage.wave.is_none() && session.run.stage < content.town.dungeon_ends;
    let is_midway = is_in_dungeon || session.run.campaign.is_some();
    let goes_on = session.is_cleared() && is_midway && session.stage_after(&game.library).is_some();
    let dungeon = content.rules.dungeons.name(session.run.loadout.dungeon);
    let course = if stage.wave.is_some() { Service::Arena.id() } else { dungeon };
    let name = match &session.run.campaign {
        Some(campaign) => campaign_key(campaign, dungeon),
        None if session.is_altered_by_packs() => format!("{course} with packs"),
        None => course.to_owned(),
    };
    let name = if session.run.was_co_op { co_op_key(&name) } else { name };
    (!goes_on && session.picked.is_none() && session.is_played_by_hand())
        .then(|| score_key(&name, session.run.was_gentle))
}

pub fn submit(game: &mut Game, session: &mut Session) {
    if session.daily.is_some() && session.is_played_by_hand() {
        return daily::submit(game, session);
    }
    let Some(key) = key_of(game, session) else { return };
    let (mut before, score) = (game.records.clone(), session.score());
    session.is_new_best |= score > game.records.best(&key);
    game.records.note(&key, score);
    game.output.writer.write(move || before.submit(&key, score));
}

/// On entering a screen that speaks of a best score.
pub fn catch_up(mut game: ResMut<Game>, session: Option<ResMut<Session>>) {
    game.records.catch_up();
    game.dailies.catch_up();
    let Some(mut session) = session.filter(|session| session.is_new_best) else { return };
    let best = match &session.daily {
        Some(daily) => {
            game.dailies.best(&score_key(&daily.date.to_string(), session.run.was_gentle)).map(|it| it.score)
        }
        None => key_of(&game, &session).map(|key| game.records.best(&key)),
    };
    session.is_new_best = best <= Some(session.score());
}
