//! What the editor has the game play: the stage, the stage from a chosen cell, or a stand-in; and with what build.

use std::sync::Arc;

use bevy::math::IVec2;
use bevy_egui::egui::{DragValue, Ui, Window};

use super::catalog::{Choice, Kind};
use super::form::{self, options_of};
use super::{Checked, Editor, Wish, picker};
use crate::content::{Library, Plan, Problem, Stage};
use crate::map::Distances;
use crate::text::Phrase;

impl Editor {
    /// The stage, or else a word in the status line about why not.
    pub(super) fn playable(&mut self) -> Option<Arc<Stage>> {
        self.check();
        let is_sound = self.has_sound_pack() && !self.checked.problems.iter().any(Problem::is_error);
        self.status = (!is_sound).then(|| Phrase::new("editor-fix-first"));
        is_sound.then(|| self.checked.stage.clone())
    }

    /// Plays the layout that is selected, by the first seed that picks it.
    pub fn play(&mut self) {
        let Some(stage) = self.playable() else { return };
        let seed = (self.seed..).take(100_000).find(|&seed| stage.plan_for(seed) == self.plan).unwrap_or(self.seed);
        self.wish = Some(Wish::Play { seed, bot: None });
    }

    /// Plays the layout on show, with the start moved to a cell.
    pub fn play_from(&mut self, cell: IVec2) {
        let Some(mut layout) = self.playable().and_then(|_| self.layout()).map(Arc::unwrap_or_clone) else { return };
        if !layout.is_firm(cell) {
            return self.status = Some(Phrase::new("editor-not-floor"));
        }
        let Some(mut stage) = Arc::into_inner(Checked::of(&self.draft, &self.content()).stage) else { return };
        layout.start = cell;
        let reachable = Distances::from(&layout.walls, cell).through(&layout.fittings.links);
        stage.map.art = Vec::from_iter(stage.map.art_of(self.plan).map(|art| (0, art.clone())));
        let plan =
            Plan::Drawn { layout: Box::new(layout), reachable, scatter_decoration: false, scatter_overhangs: false };
        (stage.map.plans, stage.map.weights) = (vec![plan], vec![1]);
        self.play_instead(Arc::new(stage));
    }

    pub(super) fn play_instead(&mut self, stage: Arc<Stage>) {
        (self.wish, self.stand_in) = (Some(Wish::Play { seed: self.seed, bot: None }), Some(stage));
    }

    /// Holds the one stage that [`Wish::Play`] is about, unsaved as it is.
    pub fn library(&self) -> Library {
        let stage = self.stand_in.as_ref().unwrap_or(&self.checked.stage);
        Library {
            content: self.content(),
            stages: [(stage.number, stage.clone())].into(),
            waves: Default::default(),
            problems: Vec::new(),
            has_sound_content: true,
            packs: Vec::new(),
            built_in: None,
            text: self.text.clone(),
        }
    }

    /// What the designer and the bots play with.
    pub(super) fn build_window(&mut self, ui: &Ui) {
        let (lang, content, catalog, before) = (self.lang, self.content(), self.catalog.clone(), self.loadout.clone());
        let window =
            Window::new(lang.text("build-heading")).open(&mut self.shows_build).resizable(false).collapsible(false);
        let (loadout, pictures) = (&mut self.loadout, &mut self.pictures);
        window.default_pos([230.0, 50.0]).show(ui.ctx(), |ui| {
            ui.set_width(300.0);
            let (weapons, dungeons, boons) = (&content.weapons.all, &content.rules.dungeons, &content.level_up.boons);
            form::grid(ui, "build", |ui| {
                ui.label(lang.name("label", "Weapon"));
                let picked =
                    picker::pick(ui, "weapon", weapons.name(loadout.weapon), &[&catalog[Kind::Weapon]], Some(pictures));
                loadout.weapon = picked.and_then(|name| weapons.find(&name)).unwrap_or(loadout.weapon);
                ui.end_row();
                ui.label(lang.text("build-dungeon"));
                let picked = form::pick(ui, "dungeon", dungeons.name(loadout.dungeon), &options_of(dungeons, lang));
                loadout.dungeon = picked.and_then(|name| dungeons.find(&name)).unwrap_or(loadout.dungeon);
                ui.end_row();
                for (key, number, range) in
                    [("build-level", &mut loadout.level, 1..=99), ("build-cleared", &mut loadout.cleared, 0..=5)]
                {
                    let label = ui.label(lang.text(key));
                    ui.add(DragValue::new(number).range(range).clamp_existing_to_range(false).speed(0.05))
                        .labelled_by(label.id);
                    ui.end_row();
                }
            });
            ui.horizontal_wrapped(|ui| {
                loadout.boons.retain(|&boon| {
                    let choice = &catalog[Kind::Boon][boon.index() as usize];
                    !ui.add(picker::button(ui, choice, 18.0, Some(pictures)).right_text("×")).clicked()
                });
                let can_take = |(id, _): &(_, &Choice)| loadout.times_taken(*id) < boons[*id].most;
                let left =
                    Vec::from_iter(boons.ids().zip(&catalog[Kind::Boon]).filter(can_take).map(|(_, it)| it.clone()));
                let picked = picker::menu(&ui.button(lang.text("build-add-boon")), "", &[&left], Some(pictures));
                loadout.boons.extend(picked.and_then(|name| boons.find(&name)));
            });
        });
        if self.loadout != before {
            // They are gifts, so that none is owed or overdrawn.
            (self.loadout.gifts, self.has_own_build) = (self.loadout.boons.len() as u32, true);
        }
    }
}
