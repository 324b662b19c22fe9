//! A moving preview of a monster and its bullet patterns: the real rules, in a bare room, against an Eunbi who cannot be hurt.

use std::sync::Arc;

use bevy::math::{IVec2, Vec2};
use bevy_egui::egui::{Color32, Sense, Stroke, Ui, vec2};

use super::Editor;
use super::canvas::{Lens, NIGHT};
use crate::content::reader::Document;
use crate::content::{Content, Entry, Place, SpawnWhen, Stage, TICKS_PER_SECOND, ticks};
use crate::map::{Grid, Layout, Tile};
use crate::profile::Loadout;
use crate::sim::{Bullet, Clock, Command, Life, Monster, Player, Sim, StageSetup};
use crate::text::Phrase;

const ROOM: IVec2 = IVec2::new(19, 10);
const LOOP_SECONDS: f32 = 16.0;

pub struct MonsterPreview {
    sim: Sim,
    /// The entry as it was when this began, and the time then.
    of: String,
    began: f64,
}

fn stage_for(entry: &Entry, content: &Arc<Content>) -> Sim {
    let file = r#"{ "Stage": 1, "NumberOfMonsters": 1, "Monsters": [] }"#;
    let mut stage = Stage::from_documents(1, &Document::parse("", Ok::<_, Phrase>(file)), None, content);
    let mut subject = entry.clone();
    (subject.place, subject.when, subject.count) = (Place::Cell(IVec2::new(12, ROOM.y / 2)), SpawnWhen::Start, None);
    stage.monsters.entries = vec![subject.clone()];
    stage.monsters.entries[0].boss = false;
    // A boss comes as soon as only its piece is missing.
    (stage.boss, stage.map.pieces, stage.map.chests) = (subject, if entry.boss { 1 } else { 9 }, 0..=0);
    let layout = Layout::bare(Grid::filled(ROOM, Tile::Floor), [IVec2::new(3, ROOM.y / 2), IVec2::ZERO, ROOM / 2]);
    let mut sim = Sim::on(StageSetup {
        content: content.clone(),
        stage: Arc::new(stage),
        seed: 1,
        layout,
        loadout: Loadout::fresh(content),
    });
    sim.world_mut().resource_mut::<Clock>().started = true;
    if let Some(stand_in) = sim.slot_mut::<Monster>(0).filter(|_| entry.boss) {
        stand_in.life = Life::Fled;
    }
    sim
}

impl Editor {
    pub(super) fn rehearse(&mut self, ui: &mut Ui, entry: &Entry) {
        let of = format!("{:?}", (entry.sheet, &entry.phases, entry.stats, entry.boss));
        let now = ui.input(|input| input.time);
        let content = self.content();
        self.preview
            .take_if(|old| old.of != of || now - old.began > LOOP_SECONDS.into() || old.sim.outcome().is_some());
        if entry.phases.iter().any(|phase| phase.patterns.is_empty()) {
            return;
        }
        let MonsterPreview { sim, began, .. } =
            self.preview.get_or_insert_with(|| MonsterPreview { sim: stage_for(entry, &content), of, began: now });
        while sim.steps() < ticks((now - *began) as f32) && sim.outcome().is_none() {
            sim.world_mut().resource_mut::<Player>().invulnerable = TICKS_PER_SECOND;
            sim.step(Command::default());
        }

        let zoom = ui.available_width() / ROOM.x as f32;
        let (response, painter) = ui.allocate_painter(vec2(ROOM.x as f32, ROOM.y as f32) * zoom, Sense::hover());
        let lens = Lens { middle: response.rect.center(), centre: ROOM.as_vec2() / 2.0, zoom };
        painter.rect_filled(response.rect, 4.0, NIGHT.lerp_to_gamma(Color32::WHITE, 0.1));
        self.pictures.draw(
            &painter,
            self.pictures.look("Eunbi", "idle"),
            lens.on_screen(sim.player().body.at),
            1.5 * zoom,
        );
        for monster in
            sim.all::<Monster>().filter(|monster| matches!(monster.life, Life::Alive | Life::Arriving { .. }))
        {
            let at = monster.body.at;
            let warning = monster.attack.filter(|attack| attack.age < content.patterns[attack.pattern].telegraph);
            if let Some(attack) = warning {
                painter.line_segment(
                    [lens.on_screen(at), lens.on_screen(at + attack.aim * 4.0)],
                    Stroke::new(1.0, Color32::MAGENTA),
                );
            }
            let pose = if warning.is_some() {
                "windup"
            } else if monster.body.tiles_per_s() != Vec2::ZERO {
                "walk"
            } else {
                "idle"
            };
            self.pictures.draw(
                &painter,
                self.pictures.pose(entry.sheet, pose),
                lens.on_screen(at),
                entry.radius * 3.6 * zoom,
            );
        }
        for bullet in sim.all::<Bullet>().filter(|bullet| bullet.live) {
            self.pictures.draw(&painter, bullet.load.shot.look, lens.on_screen(bullet.body.at), zoom);
        }
    }
}
