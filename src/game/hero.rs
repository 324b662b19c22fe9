//! The character being played, and when she is saved.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::{Chapter, Game, Screen, Session};
use crate::content::{Content, Service};
use crate::profile::{Character, Guide, Journey, Loadout, Report, Run, Seating, Venture};
use crate::storage::Slot;
use crate::text::Phrase;

/// The open [`Character`], with her save slot and the copy that a retry goes back to.
#[derive(Resource)]
pub struct Hero {
    pub character: Character,
    /// Of the run or expedition that has just ended.
    pub report: Option<Report>,
    /// The place that opened as that run ended.
    pub(crate) newly_opened: Option<Service>,
    /// The answer to what the player last tried on this screen, and whether it is a refusal.
    pub reply: Option<(Phrase, bool)>,
    /// The one that [`Screen::Story`] shows.
    pub(crate) chapter: Chapter,
    /// The second player's character, who is saved along with her.
    pub partner: Option<Box<Hero>>,
    /// Set if she is herself a partner.
    pub(super) seating: Option<Seating>,
    pub(crate) id: String,
    /// Shared with the character's saves that are still to be written.
    slot: Arc<Mutex<Slot>>,
    /// In a stage: the character as she entered it. That is what is saved, and what a retry goes back to.
    entered: Option<Character>,
    /// The potions that the player had in the stage when `character` last caught up with it.
    belt: [u32; 2],
    uncounted_seconds: f32,
}

fn locked(slot: &Mutex<Slot>) -> MutexGuard<'_, Slot> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hero {
    pub fn new(slot: Slot, character: Character) -> Self {
        let id = slot.id().to_owned();
        let slot = Arc::new(Mutex::new(slot));
        Self {
            character,
            report: None,
            newly_opened: None,
            reply: None,
            chapter: Chapter::Opening,
            partner: None,
            seating: None,
            id,
            slot,
            entered: None,
            belt: [0; 2],
            uncounted_seconds: 0.0,
        }
    }

    pub(super) fn as_saved(&self) -> &Character {
        self.entered.as_ref().unwrap_or(&self.character)
    }

    /// The character as a retry would find her, and as she is now.
    pub(super) fn copies(&mut self) -> impl Iterator<Item = &mut Character> {
        self.entered.iter_mut().chain([&mut self.character])
    }

    pub(super) fn go_back_to_entry(&mut self) {
        self.entered.take().into_iter().for_each(|entered| self.character = entered);
    }

    pub(super) fn note_entry(&mut self, loadout: &Loadout) {
        (self.entered, self.belt) = (Some(self.character.clone()), loadout.potions);
    }

    /// With her partner, if she has one.
    pub(super) fn save(&mut self, game: &mut Game) {
        let mut partner = self.partner.take();
        for partner in partner.iter_mut().filter(|partner| partner.entered.is_none()) {
            partner.character.keep_up_with(self.as_saved(), &game.library.content);
        }
        let seating = partner.as_ref().and_then(|partner| partner.seating.clone());
        self.write(partner.as_deref_mut(), seating, game);
        self.partner = partner;
    }

    /// `seating` is who is to come back with her.
    pub(super) fn write(&mut self, partner: Option<&mut Self>, seating: Option<Seating>, game: &mut Game) {
        let (slot, mut character) = (self.slot.clone(), self.brought_up_to_date(game));
        character.run.iter_mut().for_each(|run| run.partner.clone_from(&seating));
        match partner {
            Some(partner) if !partner.is_guest() => {
                let (other_slot, other) = (partner.slot.clone(), partner.brought_up_to_date(game));
                // A name of its own, so that no later save of one alone takes its place.
                return game.output.writer.rewrite(&format!("{} {}", self.id, partner.id), move |notices| {
                    Slot::write_both([(&mut locked(&slot), &character), (&mut locked(&other_slot), &other)], notices)
                });
            }
            Some(guest) => {
                character.run.iter_mut().for_each(|run| run.guest = Some(Box::new(guest.as_saved().clone())))
            }
            None => {}
        }
        game.output.writer.rewrite(&self.id, move |notices| locked(&slot).write(&character, notices));
    }

    /// What is to be saved.
    fn brought_up_to_date(&mut self, game: &mut Game) -> Character {
        if self.entered.is_none() {
            game.news.extend(self.character.collect_dues(&game.library.content));
        }
        let seconds = self.character.seconds_played.saturating_add(self.uncounted_seconds as u32);
        self.uncounted_seconds = self.uncounted_seconds.fract();
        self.copies().for_each(|character| character.seconds_played = seconds);
        self.as_saved().clone()
    }

    /// Begins the next stage of the character's run, or begins the current one again.
    pub(super) fn enter(&mut self, game: &mut Game) -> Option<Session> {
        let library = game.library.clone();
        let journey = self.character.run.as_ref()?;
        let Some(stage) = journey.stage_in(&library) else {
            game.complain(match &journey.campaign {
                Some(progress) => Phrase::new("campaign-missing").with("name", &progress.key),
                None => Phrase::new("no-such-stage").with("stage", journey.stage),
            });
            return None;
        };
        self.go_back_to_entry();
        game.news.extend(self.character.collect_dues(&library.content));
        if self.character.is_out_of_retries(&library.content) {
            self.go_home(game);
            return None;
        }
        self.character.run.iter_mut().for_each(|run| run.was_gentle |= game.is_gentle());
        let mut run = Run { stage: stage.number, ..self.character.enter_stage(&library.content)? };
        run.partner = self.bring_partner(stage, game);
        self.note_entry(&run.loadout);
        self.save(game);
        let mut session = Session::new(game, stage, run, None);
        session.character = Some((self.id.clone(), self.character.name.clone()));
        Some(session)
    }

    /// A try that is given up for another still counts in the character's journal.
    pub(super) fn write_up_try(&mut self, session: &Session) {
        self.entered.iter_mut().for_each(|entered| entered.write_up(session.sim.tally(), &session.sim.setup().content));
        self.partner.iter_mut().for_each(|partner| partner.write_up_try(session));
    }

    /// Saves her with the try so far written up, though the try goes on.
    pub(super) fn save_as_if_leaving(&mut self, session: Option<&Session>, game: &mut Game) {
        let entered = Vec::from_iter((0..self.seats()).map(|seat| self.seat_mut(seat).entered.clone()));
        session.inspect(|session| self.write_up_try(session));
        self.save(game);
        for (seat, entered) in entered.into_iter().enumerate() {
            let hero = self.seat_mut(seat);
            hero.entered = entered.map(|her| Character { seconds_played: hero.character.seconds_played, ..her });
        }
    }

    pub(super) fn learn(&mut self, lesson: &str) {
        for guide in self.guides() {
            guide.learnt.insert(lesson.to_owned());
        }
    }

    /// The character's guide as it is now, and as a retry would find it.
    pub(super) fn guides(&mut self) -> impl Iterator<Item = &mut Guide> {
        self.copies().map(|character| &mut character.guide)
    }

    /// Ends the character's run from a camp.
    pub(super) fn go_home(&mut self, game: &mut Game) {
        for seat in 0..self.seats() {
            let hero = self.seat_mut(seat);
            hero.go_back_to_entry();
            hero.conclude(&game.library.content, |character, content| character.give_up(None, content));
        }
        self.save(game);
    }

    fn seats(&self) -> usize {
        1 + usize::from(self.partner.is_some())
    }

    /// Takes a step that may end the run.
    fn conclude(&mut self, content: &Content, step: impl FnOnce(&mut Character, &Content) -> Option<Report>) {
        let next_to_open = self.character.guide.next_to_open(content);
        if let Some(report) = step(&mut self.character, content) {
            self.report = Some(report);
            self.newly_opened = next_to_open.filter(|&place| self.character.guide.is_open(place, content));
        }
    }

    /// Where the character is once she has left a stage.
    pub(super) fn screen_after_stage(&self, game: &Game) -> Screen {
        let ended_in_the_sky = |journey: &Journey| {
            !journey.entered
                && journey.campaign.is_none()
                && journey.stars > 0
                && game.library.stock_stages().last().is_some_and(|last| {
                    last.number == journey.stage && journey.times.len() >= game.library.stock_stages().count()
                })
        };
        match self.report.as_ref().map(|report| &report.venture) {
            None => Screen::Town,
            Some(Venture::Run { journey, .. }) if ended_in_the_sky(journey) => Screen::Ending,
            Some(_) => Screen::Report,
        }
    }

    pub(super) fn catch_up(&mut self, session: &Session) {
        let now = session.sim.carried_by(self.seating.is_some().into());
        self.character.follow(std::mem::replace(&mut self.belt, now.potions), &now, &session.sim.setup().content);
    }

    /// Banks a cleared stage, or takes a defeat. Once that is done, this does nothing.
    pub(super) fn settle(&mut self, session: &Session, game: &mut Game) {
        if self.entered.is_none() {
            return;
        }
        let (tally, next) = (session.sim.tally(), session.stage_after(&game.library).map(|next| next.number));
        for seat in 0..self.seats() {
            let hero = self.seat_mut(seat);
            // One who has joined since the stage ended has no part in it.
            if hero.entered.take().is_none() {
                continue;
            }
            hero.catch_up(session);
            hero.character.run.iter_mut().for_each(|run| run.clocks.push(session.clock.clone()));
            hero.report = None;
            hero.conclude(&game.library.content, |character, content| match session.is_cleared() {
                true => character.clear_stage(tally, next, content),
                false => character.give_up(Some(tally), content),
            });
        }
        self.save(game);
    }
}

pub fn count_time(time: Res<Time<Real>>, screen: Res<State<Screen>>, mut hero: If<ResMut<Hero>>) {
    if *screen.get() != Screen::Paused {
        let hero = hero.bypass_change_detection();
        (0..hero.seats()).for_each(|seat| hero.seat_mut(seat).uncounted_seconds += time.delta_secs().min(1.0));
    }
}

pub fn greet_screen(
    session: Option<Res<Session>>,
    (screen, game): (Res<State<Screen>>, Res<Game>),
    mut hero: If<ResMut<Hero>>,
) {
    if *screen.get() == Screen::Town {
        hero.renew_guest(&game.library.content);
    }
    for seat in 0..hero.seats() {
        let hero = hero.seat_mut(seat);
        hero.reply = None;
        match (screen.get(), &session) {
            (Screen::Inventory, Some(session)) if hero.entered.is_some() => hero.catch_up(session),
            (Screen::Town, _) => hero.report = None,
            _ => {}
        }
    }
}
