//! The middle of the Pack tab: an entry at work under the real rules, and the ways to try it by hand.

use std::sync::Arc;

use bevy_egui::egui::{Button, RichText, Ui};
use serde_json::json;

use super::sections::Section;
use crate::content::{Content, Entry, Id, Pattern, Phase, Species};
use crate::editor::Editor;
use crate::editor::rehearsal::{Act, from_phase, sparring_stage};
use crate::text::Phrase;

/// In points, for what is under the room.
const CONTROLS: f32 = 156.0;

/// A species that has such a phase, with that phase.
fn user(content: &Content, is_it: impl Fn(&Phase) -> bool) -> Option<(Id<Species>, &Phase)> {
    let species = &content.enemies.species;
    species.ids().find_map(|id| Some((id, species[id].phases.iter().find(|phase| is_it(phase))?)))
}

impl Editor {
    pub(super) fn showcase(&mut self, ui: &mut Ui) {
        let (content, id) = (self.content(), self.browsing.entry.clone());
        if !self.has_sound_pack() {
            ui.colored_label(ui.visuals().warn_fg_color, self.lang.text("workshop-stale"));
        }
        let (species, usual) = (&content.enemies.species, content.enemies.usual_species);
        let dummies = |editor: &Self| {
            let mut entry = Entry::of_species(usual, false, &content);
            (entry.holds_post, entry.stats.hp, entry.stats.defence) = (true, 100_000.0, 0.0);
            Act { is_hers: true, loadout: editor.loadout.clone(), ..editor.act_of(entry, 6.0) }
        };
        let found = match self.browsing.section {
            Section::Patterns => content.patterns.find(&id).map(|pattern| self.show_pattern(ui, pattern)),
            Section::Species => species.find(&id).map(|id| self.show_species(ui, id)),
            Section::Behaviours => content.enemies.behaviours.find(&id).map(|behaviour| {
                let id = user(&content, |phase| phase.behaviour == behaviour).map_or(usual, |(id, _)| id);
                let mut entry = Entry::of_species(id, species[id].boss, &content);
                entry.phases.iter_mut().for_each(|phase| phase.behaviour = behaviour);
                self.show_act(ui, self.act_of(entry, 8.0), None, |_, _| {});
            }),
            Section::Weapons => content.weapons.all.find(&id).map(|weapon| {
                let mut act = dummies(self);
                act.loadout.weapon = weapon;
                self.show_act(ui, act, None, |_, _| {});
            }),
            Section::Boons => content.level_up.boons.find(&id).map(|boon| {
                let mut act = dummies(self);
                act.loadout.boons.extend((act.loadout.times_taken(boon) == 0).then_some(boon));
                self.show_act(ui, act, None, |_, _| {});
            }),
            _ => id.parse().ok().and_then(|number| self.show_wave(ui, number)),
        };
        if found.is_none() {
            ui.weak(self.lang.text("workshop-no-preview"));
        }
    }

    /// `more` goes beside the button that plays it.
    fn show_act(&mut self, ui: &mut Ui, act: Act, reach: Option<f32>, more: impl FnOnce(&mut Self, &mut Ui)) {
        let (lang, content) = (self.lang, self.content());
        ui.horizontal_wrapped(|ui| {
            let words = RichText::new(lang.text(if act.is_hers { "workshop-try" } else { "workshop-fight" })).strong();
            if ui.add_enabled(self.has_sound_pack(), Button::new(words)).clicked() {
                let mut foe = if act.is_hers {
                    Entry::of_species(content.enemies.usual_species, false, &content)
                } else {
                    act.entry.clone()
                };
                foe.holds_post = false;
                self.play_instead(Arc::new(sparring_stage(
                    self.draft.number,
                    &foe,
                    if act.is_hers { 5 } else { 1 },
                    &content,
                )));
                self.stand_in_loadout = act.is_hers.then(|| act.loadout.clone());
            }
            more(self, ui);
        });
        let height = ui.available_height() - if reach.is_some() { CONTROLS } else { CONTROLS / 2.0 };
        self.rehearse(ui, act, height, reach);
        self.timeline(ui);
    }

    fn show_pattern(&mut self, ui: &mut Ui, pattern: Id<Pattern>) {
        let content = self.content();
        let Content { enemies, patterns, .. } = &*content;
        let user = user(&content, |phase| phase.patterns.contains(&pattern));
        let was_boss = user.is_some_and(|(id, _)| enemies.species[id].boss);
        let mut is_boss = self.browsing.as_boss.unwrap_or(was_boss);
        let user = user.filter(|_| is_boss == was_boss);
        let id = user.map_or(if is_boss { enemies.usual_boss } else { enemies.usual_species }, |(id, _)| id);
        let mut entry = Entry::of_species(id, is_boss, &content);
        let Some(behaviour) = user.map(|(_, phase)| phase).or(entry.phases.first()).map(|phase| phase.behaviour) else {
            return;
        };
        entry.phases = vec![Phase { below: 1.0, behaviour, patterns: vec![pattern] }];
        // Alone, so with no retinue; and never short of MP.
        (entry.species, entry.stats.mp) = (None, 1e6);
        entry.holds_post = patterns[pattern].dash == 0 && patterns[pattern].blink.is_none();
        let reach = patterns[pattern].reach;
        let act = self.act_of(entry, (reach * 0.8).min(7.0));
        self.show_act(ui, act.clone(), Some(reach), |editor, ui| {
            if ui
                .checkbox(&mut is_boss, editor.lang.text("workshop-as-boss"))
                .on_hover_text(editor.lang.text("workshop-as-boss-note"))
                .changed()
            {
                editor.browsing.as_boss = Some(is_boss);
            }
            ui.weak(editor.lang.text("preview-hint"));
        });
        self.show_dodging(ui, act);
    }

    fn show_species(&mut self, ui: &mut Ui, id: Id<Species>) {
        let (lang, content) = (self.lang, self.content());
        let (own, name) = (&content.enemies.species[id], content.enemies.species.name(id));
        self.browsing.phase = self.browsing.phase.min(own.phases.len().saturating_sub(1));
        let entry = from_phase(&Entry::of_species(id, own.boss, &content), self.browsing.phase);
        self.show_act(ui, self.act_of(entry, 8.0), None, |editor, ui| {
            for phase in (0..own.phases.len()).filter(|_| own.phases.len() > 1) {
                ui.selectable_value(
                    &mut editor.browsing.phase,
                    phase,
                    lang.say(&Phrase::new("workshop-phase").with("number", phase + 1)),
                );
            }
            ui.separator();
            let stage = editor.checked.stage.clone();
            let is_in = stage
                .monsters
                .entries
                .iter()
                .chain(stage.map.has_boss.then_some(&stage.boss))
                .any(|entry| entry.species == Some(id));
            let key = if own.boss { "workshop-make-boss" } else { "workshop-add-to-stage" };
            if !ui
                .add_enabled(!is_in, Button::new(lang.say(&Phrase::new(key).with("stage", editor.draft.number))))
                .clicked()
            {
                return;
            } else if own.boss {
                return editor.draft.map.set("Boss", json!(name));
            }
            let number = stage.monsters.entries.iter().map(|entry| entry.id).max().unwrap_or(0) + 1;
            let entry = json!({ "Name": name, "Id": number, "Image": name, "Params": [0, 0, 0, 0, 0] });
            editor.draft.monsters.push("Monsters", &super::values::spelt(&entry));
        });
    }

    fn show_wave(&mut self, ui: &mut Ui, number: u32) -> Option<()> {
        let (lang, content, wave) = (self.lang, self.content(), self.workshop.as_ref()?.waves.get(&number)?.clone());
        if ui
            .add_enabled(self.has_sound_pack(), Button::new(RichText::new(lang.text("workshop-fight")).strong()))
            .clicked()
        {
            self.play_instead(wave.clone());
        }
        ui.add_space(8.0);
        let cast = wave.monsters.cast(*wave.monsters.count.end());
        let counts = (0..wave.monsters.entries.len()).map(|index| cast.iter().filter(|&&own| own == index).count());
        for (entry, count) in wave
            .monsters
            .entries
            .iter()
            .zip(counts)
            .filter(|(_, count)| *count > 0)
            .chain(wave.map.has_boss.then_some((&wave.boss, 1)))
        {
            ui.horizontal(|ui| {
                (0..count).for_each(|_| {
                    self.pictures.show(
                        ui,
                        self.pictures.pose(entry.sheet, "idle"),
                        if entry.boss { 96.0 } else { 48.0 },
                    )
                });
                ui.label(entry.title(&content, lang));
            });
        }
        Some(())
    }
}
