//! Choosing boons and spending sand between stages, with a character or without.

use bevy::prelude::*;

use super::{Answered, Game, Hero, Screen, Session, TownRequest};
use crate::content::{Boon, Id};
use crate::profile::{Answer, CharacterAction, Loadout, Purchase};

/// The player's loadout and the run's seed, if a stage is behind her and another ahead.
pub(crate) fn between_stages(game: &Game, session: Option<&Session>, hero: Option<&Hero>) -> Option<(Loadout, u64)> {
    let content = &game.library.content;
    match (session, hero) {
        (Some(session), _) if !session.is_cleared() || session.is_watched() => None,
        (_, Some(hero)) => {
            let run = hero.character.run.as_ref().filter(|run| !run.entered)?;
            Some((hero.character.loadout(content), run.seed))
        }
        (Some(session), None) => {
            session.stage_after(&game.library)?;
            let carried = session.carried();
            let health = carried.health.max(content.rules.player.least_starting_health);
            Some((Loadout { health, ..carried }, session.run.seed))
        }
        (None, None) => None,
    }
}

/// The player's loadout and the boons that she may pick from now. `None` if none is owed.
pub fn on_offer(game: &Game, session: Option<&Session>, hero: Option<&Hero>) -> Option<(Loadout, Vec<Id<Boon>>)> {
    let (loadout, seed) = between_stages(game, session, hero)?;
    let offer = loadout.boons_on_offer(seed, &game.library.content);
    (!offer.is_empty()).then_some((loadout, offer))
}

pub fn spend_sand(
    mut requests: MessageReader<TownRequest>,
    mut game: ResMut<Game>,
    (mut session, mut hero): (Option<ResMut<Session>>, Option<ResMut<Hero>>),
    mut next: ResMut<NextState<Screen>>,
    mut answers: MessageWriter<Answered>,
) {
    for &request in requests.read() {
        let TownRequest::SpendSand(purchase) = request else { continue };
        let Some((mut loadout, _)) = between_stages(&game, session.as_deref(), hero.as_deref()) else { continue };
        let answer = loadout.buy(purchase, &game.library.content);
        answers.write(Answered(answer));
        if answer.is_refusal() {
            continue;
        }
        if let Some(hero) = &mut hero {
            hero.character.attempt(CharacterAction::BuyWithSand(purchase), &game.library.content);
            hero.save(&mut game);
        } else if let Some(session) = &mut session {
            session.carried_on = Some(loadout);
            game.set_changed();
        }
        if purchase == Purchase::Boon {
            (*next).set_if_neq(Screen::Boons);
        }
    }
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
    let Some((mut loadout, offer)) = on_offer(&game, session.as_deref(), hero.as_deref()) else {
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
        loadout.pick_boon(boon);
        session.carried_on = Some(loadout);
        game.set_changed();
    }
    answers.write(Answered(Answer::Blessed));
}
