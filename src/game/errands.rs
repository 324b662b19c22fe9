//! What the screens round the stages ask for. The rules are in `profile`; this calls them, and saves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::flow::seed_for;
use super::{Game, Hero, Latch, Request, Screen, Session, Stroll};
use crate::content::{Dungeon, Id, Service, Ware};
use crate::profile::{Answer, Character, Deed, Guide};
use crate::sim::{Button, Choice};
use crate::text::{Phrase, grouped};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Errand {
    /// A character with the typed name.
    Create,
    SuggestName,
    /// A character, by its place in the roster.
    Play(usize),
    Delete(usize),
    /// A place, by its number on the menu.
    Visit(usize),
    Do(Deed),
    Depart(Id<Dungeon>),
    Expedition(Id<Dungeon>),
    EnterArena,
    /// By its place among those on offer.
    TakeBoon(usize),
    SkipFirstSteps,
    /// Ends the run at a camp.
    GoHome,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Answered(pub Answer);

pub fn read_roster(mut game: ResMut<Game>) {
    game.read_roster();
}

pub fn choose_character(
    mut commands: Commands,
    mut errands: MessageReader<Errand>,
    mut game: ResMut<Game>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Some(&errand @ (Errand::Create | Errand::SuggestName | Errand::Play(_) | Errand::Delete(_))) =
        errands.read().last()
    else {
        return;
    };
    let game = &mut *game;
    let id = |index: usize| game.roster.get(index).map(|save| save.id.clone()).unwrap_or_default();
    let opened = match errand {
        Errand::Play(index) if game.online.conflicts().iter().any(|conflict| conflict.local.id == id(index)) => {
            game.online.disputed = Some(id(index));
            return screen.set(Screen::Conflict);
        }
        Errand::Play(index) => game.saves.open(&id(index), &mut game.notices).map(Some),
        Errand::Delete(index) => game.saves.delete(&id(index), &mut game.notices).map(|()| None),
        Errand::SuggestName => {
            let names = game.lang.text("suggested-names");
            let mut names = names
                .split(' ')
                .cycle()
                .take(99)
                .skip_while(|name| *name != game.typed_name)
                .skip(1)
                .chain(names.split(' '));
            game.typed_name = names.next().unwrap_or_default().to_owned();
            Ok(None)
        }
        _ => {
            let name =
                Some(Character::tidy_name(&std::mem::take(&mut game.typed_name))).filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| game.lang.text("usual-name"));
            Ok(Some((game.saves.create(), Character::new(&name, rand::random(), &game.library.content))))
        }
    };
    match opened {
        Ok(Some((slot, character))) => {
            let mut hero = Hero::new(slot, character);
            hero.save(game);
            game.typed_seed.clear();
            commands.insert_resource(hero);
            screen.set(Screen::Town);
        }
        Ok(None) => game.read_roster(),
        Err(notice) => game.complain(notice),
    }
}

#[derive(SystemParam)]
pub struct Outlets<'w> {
    screen: ResMut<'w, NextState<Screen>>,
    requests: MessageWriter<'w, Request>,
    answers: MessageWriter<'w, Answered>,
    latch: ResMut<'w, Latch>,
}

pub fn run_errands(
    mut errands: MessageReader<Errand>,
    mut game: ResMut<Game>,
    mut hero: If<ResMut<Hero>>,
    session: Option<Res<Session>>,
    mut stroll: Option<ResMut<Stroll>>,
    mut outlets: Outlets,
) {
    for &errand in errands.read() {
        let (hero, library) = (&mut **hero, game.library.clone());
        let (content, in_town) = (&library.content, hero.character.run.is_none());
        match errand {
            Errand::Visit(number) => {
                if let Some(stroll) = &mut stroll {
                    visit(number, stroll, hero, &game, &mut outlets)
                }
            }
            Errand::Do(deed) => {
                let answer = carry_out(deed, hero, session.as_deref(), &game, &mut outlets);
                if !answer.is_refusal() && session.is_none() {
                    hero.save(&mut game);
                }
            }
            Errand::Depart(dungeon) if in_town => {
                let Some(first) = library.stock_stages().next() else {
                    game.complain(Phrase::new("no-such-stage").with("stage", 1));
                    continue;
                };
                hero.character.guide.see(Service::Arena);
                hero.character.guide.see(Service::Curses);
                hero.character.depart(dungeon, seed_for(&game), first.number, content);
                outlets.requests.write(Request::NextStage);
            }
            Errand::EnterArena if in_town && hero.character.guide.is_open(Service::Arena, content) => {
                let Some(&first) = library.waves.keys().next() else { continue };
                hero.character.guide.see(Service::Arena);
                hero.character.enter_arena(seed_for(&game), first, content);
                outlets.requests.write(Request::NextStage);
            }
            Errand::SkipFirstSteps => {
                hero.guides().for_each(Guide::skip);
                hero.save(&mut game);
            }
            Errand::Expedition(dungeon) if in_town => {
                hero.report = hero.character.send_expedition(dungeon, content);
                if hero.report.is_some() {
                    hero.save(&mut game);
                    outlets.screen.set(Screen::Expedition);
                } else {
                    hero.reply = Some((Phrase::new("gate-no-expedition"), true));
                    outlets.answers.write(Answered(Answer::CannotDoThat));
                }
            }
            Errand::GoHome if !in_town => {
                hero.go_home(&mut game);
                outlets.screen.set(Screen::Report);
            }
            _ => {}
        }
    }
}

fn visit(number: usize, stroll: &mut Stroll, hero: &mut Hero, game: &Game, outlets: &mut Outlets) {
    let place = number.checked_sub(1).and_then(|index| stroll.site().spots.get(index)).map(|spot| spot.service);
    if let Some(place) = place.filter(|&place| !hero.character.guide.is_open(place, &game.library.content)) {
        hero.reply = Some((Phrase::new("town-shut").with("place", game.lang.name("place", place.id())), true));
        outlets.answers.write(Answered(Answer::Locked));
        return;
    }
    let Some(service) = number.checked_sub(1).and_then(|index| stroll.go_to(index)) else {
        hero.reply = Some((
            Phrase::new("town-no-such-number").with("number", number).with("most", stroll.site().spots.len()),
            true,
        ));
        outlets.answers.write(Answered(Answer::CannotDoThat));
        return;
    };
    hero.character.guide.see(service);
    outlets.screen.set(match service {
        Service::Status => Screen::Status,
        Service::Shop => Screen::Shop,
        Service::Inn => Screen::Inn,
        Service::Gate | Service::Arena | Service::Curses => Screen::Gate,
        Service::Bestiary => Screen::Bestiary,
        Service::Shrine => Screen::Shrine,
        Service::Smithy => Screen::Smithy,
        Service::Gumiho => Screen::Gumiho,
        Service::Gallery => Screen::Gallery,
        Service::Home => Screen::Homeward,
        Service::Onward => {
            outlets.requests.write(Request::NextStage);
            return;
        }
    });
}

fn carry_out(deed: Deed, hero: &mut Hero, session: Option<&Session>, game: &Game, outlets: &mut Outlets) -> Answer {
    let content = &game.library.content;
    let subject = match deed {
        Deed::Buy(index) => content.town.goods.get(index).map(|good| game.lang.name("item", good.ware.id(content))),
        Deed::BuyArms(index) => content.town.arms.get(index).map(|good| game.lang.name("item", good.ware.id(content))),
        Deed::Forge(weapon) => Some(content.weapons.all.title(weapon, game.lang)),
        Deed::Offer(upgrade) => Some(content.shrine.upgrades.title(upgrade, game.lang)),
        Deed::BuySoul(soul) | Deed::RaiseSoul(soul) | Deed::TakeSoul(Some(soul)) => {
            Some(content.souls.title(soul, game.lang))
        }
        Deed::BuyCharm(charm) => Some(content.gumiho.charms.title(charm, game.lang)),
        Deed::Become(class) => Some(content.classes.title(class, game.lang)),
        Deed::Summon(beast) => Some(content.enemies.species.title(content.bestiary.beasts[beast].species, game.lang)),
        Deed::Improve(upgrade) => Some(content.gallery.upgrades.title(upgrade, game.lang)),
        _ => {
            deed.slot().and_then(|slot| hero.character.inventory.stacks().get(slot)).map(|stack| stack.title(game.lang))
        }
    };
    let answer = match session {
        Some(session) => in_stage(deed, &mut hero.character, session, outlets),
        None => hero.character.attempt(deed, content),
    };
    let gold = if let Answer::Sold(gold) = answer { gold } else { 0 };
    hero.reply = Some((
        Phrase::new(answer.message()).with("item", subject.unwrap_or_default()).with("gold", grouped(gold, 1)),
        answer.is_refusal(),
    ));
    hero.reply.take_if(|_| matches!(answer, Answer::Chosen | Answer::Cursed));
    outlets.answers.write(Answered(answer));
    answer
}

/// The stage hears of a deed by a command, so that a recording has it too.
fn in_stage(deed: Deed, character: &mut Character, session: &Session, outlets: &mut Outlets) -> Answer {
    let (content, player) = (&session.sim.arena().content, session.sim.player());
    let ware = deed.slot().and_then(|slot| character.inventory.stacks().get(slot)?.ware(content));
    let potion = if let Some(Ware::Item(item)) = ware { content.items.potion(item) } else { None };
    let answer = match (deed, potion, ware.and_then(|ware| ware.teaches(content))) {
        (Deed::Sort(..), ..) => return character.attempt(deed, content),
        (Deed::Equip(_) | Deed::Unequip(_), ..) => {
            let (answer, loadout) = (character.attempt(deed, content), character.loadout(content));
            outlets.latch.choose(Choice::Wield(loadout.weapon.index() as u16));
            outlets.latch.choose(Choice::Wear(loadout.armour.map(|armour| armour.index() as u16)));
            return answer;
        }
        (Deed::Use(_), Some(potion), _) if !player.can_drink(potion) => return Answer::NotReady,
        (Deed::Use(_), Some(potion), _) => {
            outlets.latch.tap(Button::POTIONS[potion as usize]);
            Answer::Drank
        }
        (Deed::Use(_) | Deed::Relearn { .. }, _, Some(skill)) => {
            let answer = character.attempt(deed, content);
            if answer.is_refusal() {
                return answer;
            }
            outlets.latch.choose(Choice::Read(skill.index() as u16));
            if let Deed::Relearn { forget, .. } = deed {
                outlets.latch.choose(Choice::Replace(forget as u8));
            }
            answer
        }
        _ => return Answer::NotInAStage,
    };
    outlets.screen.set(Screen::Playing);
    answer
}
