//! Trying a weapon on the dummies of the village or the camp. The rules are the real ones, and nothing is won, lost or kept.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Driver, Game, Hero, Latch, Screen, Session, StageChanged, TownRequest};
use crate::content::reader::Document;
use crate::content::{Content, Firing, Gear, Id, Place, Site, SiteKind, SpawnWhen, Stage, Ticks, seconds, ticks};
use crate::map::{Distances, Layout, Tile, centre_of};
use crate::profile::{Character, Loadout};
use crate::sim::{Body, Clock, Event, Monster, Sim, StageSetup};
use crate::text::Phrase;

const DUMMY_RADIUS: f32 = 0.6;
const DUMMY_HEALTH: f32 = 100_000.0;
/// From the first dummy to where the character stands.
const STAND: IVec2 = IVec2::new(6, 2);
const MEASURED_SECONDS: f32 = 3.0;

/// What makes a [`Session`] a trial of a weapon.
pub struct Range {
    site: SiteKind,
    /// By monster slot.
    dummies: Vec<IVec2>,
    /// The latest hits, each with its tick.
    dealt: VecDeque<(Ticks, f32)>,
}

impl Range {
    fn open(character: &Character, weapon: Id<Gear<Firing>>, content: &Arc<Content>) -> Option<(Self, Sim)> {
        let kind = character.site(content);
        let site = content.sites.get(kind);
        let dummies = Vec::from_iter(site.dummies(&content.vocabulary).take(content.rules.caps.monsters as usize));
        let mut layout = Layout { walls: site.obstacles.clone(), ..site.layout.clone() };
        dummies.iter().for_each(|&cell| layout.walls.set(cell, Tile::Floor));
        layout.start = Distances::from(&site.obstacles, layout.start).nearest_reachable(*dummies.first()? + STAND);

        let file = r#"{ "Stage": 1, "NumberOfMonsters": 1, "Monsters": [] }"#;
        let mut stage = Stage::from_documents(1, &Document::parse("", Ok::<_, Phrase>(file)), None, content);
        let mut dummy = stage.boss.clone();
        (dummy.boss, dummy.place, dummy.when, dummy.count) = (false, Place::Anywhere, SpawnWhen::Start, None);
        (dummy.stats.hp, dummy.stats.defence) = (DUMMY_HEALTH, 0.0);
        (stage.monsters.entries, stage.monsters.count) = (vec![dummy], dummies.len() as u32..=dummies.len() as u32);
        // With so many pieces missing, no boss comes.
        (stage.map.pieces, stage.map.chests) = (9, 0..=0);
        let loadout = Loadout { weapon, potions: [0; 2], health: 1.0, ..character.loadout(content) };
        let mut sim =
            Sim::on(StageSetup { content: content.clone(), stage: Arc::new(stage), seed: 1, layout, loadout });
        let mut range = Self { site: kind, dummies, dealt: VecDeque::new() };
        range.reset(&mut sim);
        Some((range, sim))
    }

    /// After each tick: stands the dummies up again, and winds the clock back. A frozen monster neither moves nor hurts.
    pub(super) fn reset(&mut self, sim: &mut Sim) {
        let now = sim.steps();
        let hit = |event: &Event| if let Event::Struck { damage, .. } = *event { Some((now, damage)) } else { None };
        self.dealt.extend(sim.events().iter().filter_map(hit));
        self.dealt.retain(|&(then, _)| now - then < ticks(MEASURED_SECONDS));
        for (slot, &cell) in self.dummies.iter().enumerate() {
            if let Some(dummy) = sim.slot_mut::<Monster>(slot) {
                let body = Body::new(centre_of(cell) + Vec2::Y * 0.3, DUMMY_RADIUS);
                (dummy.body, dummy.hp, dummy.slowed, dummy.frozen) = (body, dummy.most_hp, 0, ticks(1.0));
            }
        }
        let left = sim.setup().stage.map.clock;
        let clock = sim.world_mut().resource_mut::<Clock>().into_inner();
        (clock.started, clock.left) = (true, left);
    }

    pub fn site<'a>(&self, sim: &'a Sim) -> &'a Site {
        sim.setup().content.sites.get(self.site)
    }

    pub fn slot_at(&self, cell: IVec2) -> Option<usize> {
        self.dummies.iter().position(|&dummy| dummy == cell)
    }

    pub fn damage_per_s(&self) -> f32 {
        self.dealt.iter().map(|(_, damage)| damage).sum::<f32>() / seconds(ticks(MEASURED_SECONDS))
    }
}

/// Pausing is what leaves it.
pub fn enter_or_leave(
    mut commands: Commands,
    mut requests: MessageReader<TownRequest>,
    (game, hero, session): (Res<Game>, If<Res<Hero>>, Option<Res<Session>>),
    mut next: ResMut<NextState<Screen>>,
    mut latch: ResMut<Latch>,
    mut changed: MessageWriter<StageChanged>,
) {
    let is_leaving = matches!(*next, NextState::Pending(Screen::Paused | Screen::Inventory));
    match (requests.read().last(), session) {
        (Some(&TownRequest::TryWeapon(weapon)), None) => {
            let Some((range, sim)) =
                Range::open(&hero.seat(game.co_op.in_menu).character, weapon, &game.library.content)
            else {
                return;
            };
            let mut session = Session::of(sim, Driver::Player);
            session.range = Some(range);
            commands.insert_resource(session);
            next.set(Screen::Playing);
        }
        (_, Some(session)) if session.range.is_some() && is_leaving => {
            commands.remove_resource::<Session>();
            next.set(Screen::Range);
        }
        _ => return,
    }
    *latch = Latch::default();
    changed.write(StageChanged);
}
