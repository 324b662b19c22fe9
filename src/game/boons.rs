//! Choosing boons between stages, with a character or without.

use bevy::prelude::*;

use super::{Answered, Game, Hero, Screen, Session, TownRequest};
use crate::content::{Boon, Id};
use crate::profile::{Answer, CharacterAction, Loadout};

/// The player's loadout and the boons that she may pick from now. `None` if none is owed.
pub fn on_offer(game: &Game, session: Option<&Session>, hero: Option<&Hero>) -> Option<(Loadout, Vec<Id<Boon>>)> {
    let content = &game.library.content;
    let (loadout, seed) = match (session, hero) {
        (Some(session), _) if !session.is_cleared() || session.is_watched() => return None,
        (_, Some(hero)) => {
            let run = hero.character.run.as_ref().filter(|run| !run.entered)?;
            (hero.character.loadout(content), run.seed)
        }
        (Some(session), None) => {
            game.library.after(&session.sim.setup().stage)?;
            (session.carried(), session.run.seed)
        }
        (None, None) => return None,
    };
    let offer = loadout.boons_on_offer(seed, content);
    (!offer.is_empty()).then_some((loadout, offer))
}

pub fn choose(
    mut requests: MessageReader<TownRequest>,
    mut game: ResMut<Game>,
    (mut session, mut hero): (Option<ResMut<Session>>, Option<ResMut<Hero>>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut answers: MessageWriter<Answered>,
) {
    let picked = requests
        .read()
        .filter_map(|request| if let TownRequest::TakeBoon(index) = request { Some(*index) } else { None })
        .last();
    // A game that was closed over the choice opens at the camp.
    let is_at_camp = *screen.get() == Screen::Town && screen.is_changed();
    if *screen.get() != Screen::Boons && !is_at_camp {
        return;
    }
    let Some((_, offer)) = on_offer(&game, session.as_deref(), hero.as_deref()) else {
        if !is_at_camp {
            next.set(if session.is_some() { Screen::Results } else { Screen::Town });
        }
        return;
    };
    if is_at_camp {
        return next.set(Screen::Boons);
    }
    let Some((index, &boon)) = picked.and_then(|index| Some((index, offer.get(index)?))) else { return };
    if let Some(hero) = &mut hero {
        hero.character.attempt(CharacterAction::TakeBoon(index), &game.library.content);
        hero.save(&mut game);
    } else if let Some(session) = &mut session {
        session.boons_taken.push(boon);
        game.set_changed();
    }
    answers.write(Answered(Answer::Blessed));
}
