//! The second player's character: bringing her in, keeping her with the host, and letting her go.

use super::{Controller, Game, Hero};
use crate::bot::{Level, Style};
use crate::content::{Content, Stage};
use crate::profile::{Character, Loadout, Seating};
use crate::storage::Saves;
use crate::text::Phrase;

impl Game {
    /// A bot is a partner who seldom needs raising, unless bots of another level are being watched.
    pub(super) fn partner_style(&self) -> Style {
        self.bot.unwrap_or(Level::Expert).into()
    }
}

impl Hero {
    /// Herself for seat 0, and otherwise her partner.
    pub fn seat(&self, seat: usize) -> &Self {
        self.partner.as_deref().filter(|_| seat > 0).unwrap_or(self)
    }

    pub fn seat_mut(&mut self, seat: usize) -> &mut Self {
        if seat == 0 || self.partner.is_none() {
            return self;
        }
        self.partner.as_deref_mut().expect("she has just been seen")
    }

    /// She has no save of her own.
    pub fn is_guest(&self) -> bool {
        matches!(self.seating, Some(Seating::Guest | Seating::Bot))
    }

    /// In place of any that she has.
    pub(super) fn take_partner(&mut self, seating: Seating, game: &mut Game) -> Result<(), Phrase> {
        let saved = if let Seating::Character(id) = &seating { Some(self.open_partner(id, game)?) } else { None };
        self.let_partner_go(game);
        let mut partner = saved.unwrap_or_else(|| {
            let name = game.lang.text(if seating == Seating::Bot { "co-op-bot" } else { "co-op-guest" });
            let returning = self.copies().filter_map(|her| her.run.as_mut()?.guest.take()).last();
            let guest = returning.map_or_else(|| self.as_saved().guest(&name, &game.library.content), |guest| *guest);
            Self::new(Saves::new(None).create(), Character { name, ..guest })
        });
        partner.seating = Some(seating);
        self.partner = Some(Box::new(partner));
        self.save(game);
        Ok(())
    }

    fn open_partner(&self, id: &str, game: &mut Game) -> Result<Self, Phrase> {
        if game.online.conflicts().iter().any(|conflict| conflict.local.id == id) {
            return Err(Phrase::new("co-op-disputed"));
        }
        game.finish_writing();
        let (slot, character) = game.saves.open(id, &mut game.notices)?;
        if !character.is_free_to_join(self.as_saved()) {
            return Err(Phrase::new("co-op-busy").with("name", character.title()));
        }
        Ok(Self::new(slot, character))
    }

    /// As the character is opened: whoever was on her run comes back. Otherwise, one who has the seat is her guest.
    pub(crate) fn seat_partner(&mut self, game: &mut Game) {
        let waiting = game.co_op.second.map(|it| if it == Controller::Bot { Seating::Bot } else { Seating::Guest });
        let Some(seating) = self.character.run.as_ref().and_then(|run| run.partner.clone()).or(waiting) else { return };
        game.co_op.second = Some(if seating == Seating::Bot { Controller::Bot } else { Controller::Person });
        if let Err(cause) = self.take_partner(seating, game) {
            game.co_op.second = None;
            game.complain(Phrase::new("co-op-not-back").with("cause", game.lang.say(&cause)));
        }
    }

    /// A stage that she is in gives her nothing. A guest waits in the host's run, should anyone take the seat again.
    pub(super) fn let_partner_go(&mut self, game: &mut Game) {
        let Some(mut partner) = self.partner.take() else { return };
        partner.go_back_to_entry();
        if !partner.is_guest() {
            partner.character.part_from_run();
        }
        self.write(Some(&mut partner), None, game);
        let guest = partner.is_guest().then(|| Box::new(partner.character));
        for run in self.copies().filter_map(|her| her.run.as_mut()).filter(|_| guest.is_some()) {
            run.guest.clone_from(&guest);
        }
    }

    /// Once a run is over, a guest matches the host again.
    pub(super) fn renew_guest(&mut self, content: &Content) {
        let is_home = |guest: &&mut Self| guest.is_guest() && guest.report.is_some() && self.character.run.is_none();
        if let Some(guest) = self.partner.as_deref_mut().filter(is_home) {
            guest.character = self.character.guest(&guest.character.name, content);
        }
    }

    /// Once the host has entered a stage.
    pub(super) fn bring_partner(&mut self, stage: &Stage, game: &mut Game) -> Option<Loadout> {
        let (partner, content) = (self.partner.as_deref_mut()?, &game.library.content.clone());
        self.character.run.iter_mut().for_each(|run| run.was_co_op = true);
        partner.go_back_to_entry();
        partner.character.keep_up_with(&self.character, content);
        partner.character.run.iter_mut().for_each(|run| run.is_newcomer = false);
        if partner.seating == Some(Seating::Bot) {
            game.partner_style().look_after_partner(&mut partner.character, stage, content);
        }
        let loadout = partner.character.loadout(content);
        partner.note_entry(&loadout);
        Some(loadout)
    }
}
