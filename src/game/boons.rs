//! Choosing boons and spending sand between stages, with a character or without.

use bevy::prelude::*;

use super::{Answered, Controller, Game, Hero, PartnerRequest, Screen, Session, TownRequest};
use crate::content::{Boon, Id};
use crate::profile::{Answer, CharacterAction, Loadout, Purchase, seed_of_seat};

/// A player's loadout and the seed of her offers, if a stage is behind her and another ahead.
pub(crate) fn between_stages(
    seat: usize,
    game: &Game,
    session: Option<&Session>,
    hero: Option<&Hero>,
) -> Option<(Loadout, u64)> {
    let content = &game.library.content;
    match (session, hero) {
        (Some(session), _) if !session.is_cleared() || session.is_watched() => None,
        (_, Some(hero)) => {
            let character = &hero.seat(seat).character;
            let run = character.run.as_ref().filter(|run| !run.entered)?;
            Some((character.loadout(content), run.seed_of_offers()))
        }
        (Some(session), None) => {
            session.stage_after(&game.library).filter(|_| seat == 0 || !session.run.is_for_one)?;
            let carried = session.carried_by(seat);
            let health = carried.health.max(content.rules.player.least_starting_health);
            Some((Loadout { health, ..carried }, seed_of_seat(session.run.seed, seat)))
        }
        (None, None) => None,
    }
}

/// The first player's loadout and the boons that she may pick from now. `None` if none is owed.
pub fn on_offer(game: &Game, session: Option<&Session>, hero: Option<&Hero>) -> Option<(Loadout, Vec<Id<Boon>>)> {
    offer_to(0, game, session, hero)
}

/// Like [`on_offer`], for any seat.
pub(crate) fn offer_to(
    seat: usize,
    game: &Game,
    session: Option<&Session>,
    hero: Option<&Hero>,
) -> Option<(Loadout, Vec<Id<Boon>>)> {
    let (loadout, seed) = between_stages(seat, game, session, hero)?;
    let offer = loadout.boons_on_offer(seed, &game.library.content);
    (!offer.is_empty()).then_some((loadout, offer))
}

/// To any person.
pub(super) fn are_owed(game: &Game, session: Option<&Session>, hero: Option<&Hero>) -> bool {
    game.co_op.people().any(|seat| offer_to(seat, game, session, hero).is_some())
}

/// In a run with no character, what the second player takes into the next stage. A bot picks its boons now.
pub(super) fn partner_goes_on(game: &Game, session: &Session) -> Loadout {
    let (mut loadout, seed) = (session.carried_by(1), seed_of_seat(session.run.seed, 1));
    while game.co_op.second == Some(Controller::Bot)
        && let Some(&boon) = loadout.boons_on_offer(seed, &game.library.content).first()
    {
        loadout.pick_boon(boon);
    }
    loadout
}

pub fn spend_sand(
    (mut requests, mut partners): (MessageReader<TownRequest>, MessageReader<PartnerRequest>),
    mut game: ResMut<Game>,
    (mut session, mut hero): (Option<ResMut<Session>>, Option<ResMut<Hero>>),
    mut next: ResMut<NextState<Screen>>,
    mut answers: MessageWriter<Answered>,
) {
    let in_menu = game.co_op.in_menu;
    let own = requests
        .read()
        .filter_map(|it| if let TownRequest::SpendSand(what) = *it { Some((in_menu, what)) } else { None });
    let hers =
        partners.read().filter_map(|it| if let PartnerRequest::SpendSand(what) = *it { Some((1, what)) } else { None });
    for (seat, purchase) in own.chain(hers) {
        let Some((mut loadout, _)) = between_stages(seat, &game, session.as_deref(), hero.as_deref()) else { continue };
        let answer = loadout.buy(purchase, &game.library.content);
        answers.write(Answered(answer));
        if answer.is_refusal() {
            continue;
        }
        // The host keeps the sand, whoever spends it.
        if let Some(hero) = &mut hero {
            hero.seat_mut(seat).character.attempt(CharacterAction::BuyWithSand(purchase), &game.library.content);
            hero.character.run.iter_mut().for_each(|run| run.sand = loadout.sand);
            hero.save(&mut game);
        } else if let Some(session) = &mut session {
            session.carried_on[0] = Some(Loadout { sand: loadout.sand, ..session.carried() });
            session.carried_on[seat] = Some(loadout);
            game.set_changed();
        }
        if purchase == Purchase::Boon {
            (*next).set_if_neq(Screen::Boons);
        }
    }
}

pub fn choose(
    (mut requests, mut partners): (MessageReader<TownRequest>, MessageReader<PartnerRequest>),
    mut game: ResMut<Game>,
    (mut session, mut hero): (Option<ResMut<Session>>, Option<ResMut<Hero>>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut answers: MessageWriter<Answered>,
) {
    let picks = [
        requests.read().filter_map(|it| if let TownRequest::TakeBoon(index) = *it { Some(index) } else { None }).last(),
        partners
            .read()
            .filter_map(|it| if let PartnerRequest::TakeBoon(index) = *it { Some(index) } else { None })
            .last(),
    ];
    // A game that was closed over the choice opens at the camp.
    let is_at_camp = *screen.get() == Screen::Town && screen.is_changed();
    if *screen.get() != Screen::Boons && !is_at_camp {
        return;
    }
    match (are_owed(&game, session.as_deref(), hero.as_deref()), is_at_camp) {
        (false, false) => return next.set(if session.is_some() { Screen::Results } else { Screen::Town }),
        (false, true) => return,
        (true, true) => return next.set(Screen::Boons),
        (true, false) => {}
    }
    for (seat, index) in game.co_op.people().filter_map(|seat| Some((seat, picks[seat]?))) {
        let Some((mut loadout, offer)) = offer_to(seat, &game, session.as_deref(), hero.as_deref()) else { continue };
        let Some(&boon) = offer.get(index) else { continue };
        if let Some(hero) = &mut hero {
            hero.seat_mut(seat).character.attempt(CharacterAction::TakeBoon(index), &game.library.content);
            hero.save(&mut game);
        } else if let Some(session) = &mut session {
            loadout.pick_boon(boon);
            session.carried_on[seat] = Some(loadout);
            game.set_changed();
        }
        answers.write(Answered(Answer::Blessed));
    }
}
