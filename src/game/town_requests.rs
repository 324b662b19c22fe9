//! What the screens round the stages ask for. The rules are in `profile`; this calls them, and saves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::flow::seed_for;
use super::{Game, Hero, Latch, PartnerRequest, Request, Screen, Session, TownWalk};
use crate::content::{Dungeon, Firing, Gear, Id, Service, Ware};
use crate::profile::{Answer, Character, CharacterAction, Guide, Purchase};
use crate::sim::{Button, Choice};
use crate::text::{Phrase, grouped};

/// What a menu asks to have done with the roster or the open character.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum TownRequest {
    /// A character with the typed name.
    Create,
    SuggestName,
    /// A character, by its place in the roster.
    Play(usize),
    Delete(usize),
    /// A place, by its number on the menu.
    Visit(usize),
    Do(CharacterAction),
    Depart(Id<Dungeon>),
    Expedition(Id<Dungeon>),
    EnterArena,
    /// By its place among those on offer.
    TakeBoon(usize),
    SkipFirstSteps,
    /// Ends the run at a camp.
    GoHome,
    SpendSand(Purchase),
    /// Like `Create`, and then straight into a run on the easiest dungeon.
    CreateAndDepart,
    TryWeapon(Id<Gear<Firing>>),
    /// By its place among the library's campaigns.
    BeginCampaign(usize),
    /// The stage to play, of those that the campaign's next step has.
    TakeRoute(u32),
    /// After the ending: another lap with the same build.
    FlyOn,
}

/// The message that announces an [`Answer`], for which a sound is played.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Answered(pub Answer);

pub fn read_roster(mut game: ResMut<Game>) {
    game.read_roster();
}

pub fn choose_character(
    mut commands: Commands,
    mut requests: MessageReader<TownRequest>,
    mut game: ResMut<Game>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Some(
        &request @ (TownRequest::Create
        | TownRequest::CreateAndDepart
        | TownRequest::SuggestName
        | TownRequest::Play(_)
        | TownRequest::Delete(_)),
    ) = requests.read().last()
    else {
        return;
    };
    let game = &mut *game;
    let id = |index: usize| game.roster.get(index).map(|save| save.id.clone()).unwrap_or_default();
    let opened = match request {
        TownRequest::Play(index) if game.online.conflicts().iter().any(|conflict| conflict.local.id == id(index)) => {
            game.online.disputed = Some(id(index));
            return screen.set(Screen::Conflict);
        }
        TownRequest::Play(index) => game.saves.open(&id(index), &mut game.notices).map(Some),
        TownRequest::Delete(index) => game.saves.delete(&id(index), &mut game.notices).map(|()| None),
        TownRequest::SuggestName => {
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
            hero.seat_partner(game);
            hero.save(game);
            game.typed_seed.clear();
            commands.insert_resource(hero);
            screen.set(Screen::Town);
        }
        Ok(None) => game.read_roster(),
        Err(notice) => game.complain(notice),
    }
}

/// What the handling of a [`TownRequest`] can write to.
#[derive(SystemParam)]
pub struct TownOutputs<'w> {
    screen: ResMut<'w, NextState<Screen>>,
    requests: MessageWriter<'w, Request>,
    answers: MessageWriter<'w, Answered>,
    latch: ResMut<'w, Latch>,
}

pub fn run_requests(
    (mut requests, mut partners): (MessageReader<TownRequest>, MessageReader<PartnerRequest>),
    screen: Res<State<Screen>>,
    mut game: ResMut<Game>,
    mut hero: If<ResMut<Hero>>,
    session: Option<Res<Session>>,
    mut town_walk: Option<ResMut<TownWalk>>,
    mut outputs: TownOutputs,
) {
    for request in partners.read() {
        if let (&PartnerRequest::Visit(number), Some(town_walk)) = (request, &mut town_walk) {
            visit((1, number), town_walk, &mut hero, &mut game, &mut outputs);
        }
    }
    for &request in requests.read() {
        let hero = &mut **hero;
        let library = game.library.clone();
        let content = &library.content;
        let in_town = hero.character.run.is_none();
        match request {
            TownRequest::Visit(number) => {
                if let Some(town_walk) = &mut town_walk {
                    visit((0, number), town_walk, hero, &mut game, &mut outputs)
                }
            }
            TownRequest::Do(action) => {
                let seat = game.co_op.served(*screen.get());
                let answer = carry_out(action, hero.seat_mut(seat), session.as_deref(), &game, &mut outputs);
                if !answer.is_refusal() && session.is_none() {
                    hero.save(&mut game);
                }
            }
            TownRequest::Depart(_) | TownRequest::CreateAndDepart if in_town => {
                let dungeon = if let TownRequest::Depart(dungeon) = request { dungeon } else { Id::default() };
                let Some(first) = library.stock_stages().next() else {
                    game.complain(Phrase::new("no-such-stage").with("stage", 1));
                    continue;
                };
                hero.character.guide.see(Service::Arena);
                hero.character.guide.see(Service::Curses);
                hero.character.depart(dungeon, seed_for(&game), first.number, content);
                hero.character.take_the_routes(content);
                outputs.requests.write(Request::NextStage);
            }
            TownRequest::FlyOn => {
                let Some(report) = &hero.report else { continue };
                if hero.character.fly_on(report, content) {
                    for partner in hero.partner.iter_mut() {
                        partner.report.take().inspect(|report| _ = partner.character.fly_on(report, content));
                    }
                    hero.report = None;
                    outputs.requests.write(Request::NextStage);
                }
            }
            TownRequest::EnterArena if in_town && hero.character.guide.is_open(Service::Arena, content) => {
                let Some(&first) = library.waves.keys().next() else { continue };
                hero.character.guide.see(Service::Arena);
                hero.character.enter_arena(seed_for(&game), first, content);
                outputs.requests.write(Request::NextStage);
            }
            TownRequest::BeginCampaign(index) if in_town => {
                let Some(campaign) = library.campaigns().nth(index) else { continue };
                hero.character.begin_campaign(campaign, game.loadout.dungeon, seed_for(&game), content);
                hero.save(&mut game);
                outputs.requests.write(Request::NextStage);
            }
            TownRequest::TakeRoute(stage) => {
                hero.character.run.iter_mut().for_each(|journey| journey.take_route(stage));
                outputs.requests.write(Request::NextStage);
            }
            TownRequest::SkipFirstSteps => {
                hero.guides().for_each(Guide::skip);
                hero.save(&mut game);
            }
            TownRequest::Expedition(dungeon) if in_town => {
                hero.report = hero.character.send_expedition(dungeon, content);
                if hero.report.is_some() {
                    hero.save(&mut game);
                    outputs.screen.set(Screen::Expedition);
                } else {
                    hero.reply = Some((Phrase::new("gate-no-expedition"), true));
                    outputs.answers.write(Answered(Answer::CannotDoThat));
                }
            }
            TownRequest::GoHome if !in_town => {
                hero.go_home(&mut game);
                outputs.screen.set(Screen::Report);
            }
            _ => {}
        }
    }
}

fn visit(
    (seat, number): (usize, usize),
    town_walk: &mut TownWalk,
    hero: &mut Hero,
    game: &mut Game,
    outputs: &mut TownOutputs,
) {
    let place = number.checked_sub(1).and_then(|index| town_walk.site().spots.get(index)).map(|spot| spot.service);
    if let Some(place) = place.filter(|&place| !hero.character.guide.is_open(place, &game.library.content)) {
        hero.reply = Some((Phrase::new("town-shut").with("place", game.lang.name("place", place.id())), true));
        outputs.answers.write(Answered(Answer::Locked));
        return;
    }
    let Some(service) = number.checked_sub(1).and_then(|index| town_walk.go_to(seat, index)) else {
        hero.reply = Some((
            Phrase::new("town-no-such-number").with("number", number).with("most", town_walk.site().spots.len()),
            true,
        ));
        outputs.answers.write(Answered(Answer::CannotDoThat));
        return;
    };
    hero.character.guide.see(service);
    game.co_op.in_menu = seat;
    outputs.screen.set(match service {
        Service::Status => Screen::Status,
        Service::Shop => Screen::Shop,
        Service::Hourglass => Screen::Hourglass,
        Service::Inn => Screen::Inn,
        Service::Gate | Service::Arena | Service::Curses => Screen::Gate,
        Service::Bestiary => Screen::Bestiary,
        Service::Shrine => Screen::Shrine,
        Service::Smithy => Screen::Smithy,
        Service::Gumiho => Screen::Gumiho,
        Service::Gallery => Screen::Gallery,
        Service::Home => Screen::Homeward,
        Service::Onward => {
            outputs.requests.write(Request::NextStage);
            return;
        }
    });
}

fn carry_out(
    action: CharacterAction,
    hero: &mut Hero,
    session: Option<&Session>,
    game: &Game,
    outputs: &mut TownOutputs,
) -> Answer {
    let content = &game.library.content;
    let subject = match action {
        CharacterAction::Buy(index) => {
            content.town.goods.get(index).map(|good| game.lang.name("item", good.ware.id(content)))
        }
        CharacterAction::BuyArms(index) => {
            content.town.arms.get(index).map(|good| game.lang.name("item", good.ware.id(content)))
        }
        CharacterAction::Forge(weapon) => Some(content.weapons.all.title(weapon, game.lang)),
        CharacterAction::Offer(upgrade) => Some(content.shrine.upgrades.title(upgrade, game.lang)),
        CharacterAction::BuySoul(soul) | CharacterAction::RaiseSoul(soul) | CharacterAction::TakeSoul(Some(soul)) => {
            Some(content.souls.title(soul, game.lang))
        }
        CharacterAction::BuyCharm(charm) => Some(content.gumiho.charms.title(charm, game.lang)),
        CharacterAction::Become(class) => Some(content.classes.title(class, game.lang)),
        CharacterAction::Summon(beast) => {
            Some(content.enemies.species.title(content.bestiary.beasts[beast].species, game.lang))
        }
        CharacterAction::Improve(upgrade) => Some(content.gallery.upgrades.title(upgrade, game.lang)),
        _ => action
            .slot()
            .and_then(|slot| hero.character.inventory.stacks().get(slot))
            .map(|stack| stack.title(game.lang)),
    };
    let answer = match session {
        Some(session) => in_stage(action, hero, session, outputs),
        None => hero.character.attempt(action, content),
    };
    let gold = if let Answer::Sold(gold) = answer { gold } else { 0 };
    hero.reply = Some((
        Phrase::new(answer.message()).with("item", subject.unwrap_or_default()).with("gold", grouped(gold, 1)),
        answer.is_refusal(),
    ));
    hero.reply.take_if(|_| matches!(answer, Answer::Chosen | Answer::Cursed));
    outputs.answers.write(Answered(answer));
    answer
}

/// The stage hears of a character action by a command, so that a recording has it too.
fn in_stage(action: CharacterAction, hero: &mut Hero, session: &Session, outputs: &mut TownOutputs) -> Answer {
    let (seat, character) = (usize::from(hero.seating.is_some()), &mut hero.character);
    let (content, player, latch) =
        (&session.sim.setup().content, session.sim.players().seat(seat), outputs.latch.of_seat(seat));
    let ware = action.slot().and_then(|slot| character.inventory.stacks().get(slot)?.ware(content));
    let potion = if let Some(Ware::Item(item)) = ware { content.items.potion(item) } else { None };
    let answer = match (action, potion, ware.and_then(|ware| ware.teaches(content))) {
        (CharacterAction::Sort(..), ..) => return character.attempt(action, content),
        (CharacterAction::Equip(_) | CharacterAction::Unequip(_), ..) => {
            let (answer, loadout) = (character.attempt(action, content), character.loadout(content));
            latch.choose(Choice::Wield(loadout.weapon.index() as u16));
            latch.choose(Choice::Wear(loadout.armour.map(|armour| armour.index() as u16)));
            return answer;
        }
        (CharacterAction::Use(_), Some(potion), _) if !player.can_drink(potion) || !player.is_up() => {
            return Answer::NotReady;
        }
        (CharacterAction::Use(_), Some(potion), _) => {
            latch.tap(Button::POTIONS[potion as usize]);
            Answer::Drank
        }
        (CharacterAction::Use(_) | CharacterAction::Relearn { .. }, _, Some(skill)) => {
            let answer = character.attempt(action, content);
            if answer.is_refusal() {
                return answer;
            }
            latch.choose(Choice::Read(skill.index() as u16));
            if let CharacterAction::Relearn { forget, .. } = action {
                latch.choose(Choice::Replace(forget as u8));
            }
            answer
        }
        _ => return Answer::NotInAStage,
    };
    outputs.screen.set(Screen::Playing);
    answer
}
