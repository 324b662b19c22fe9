//! What `screenshot` shows co-op and races with.

use std::sync::Arc;

use bevy::prelude::*;

use crate::bot::{self, Bot, Level};
use crate::game::{self, Controller, Driver, Game, Latch, Session};
use crate::input::PartnerPad;
use crate::replay::{RaceFile, Recording};
use crate::sim::{Player, Sim};

/// One in which bots are often hurt.
pub const CO_OP_STAGE: u32 = 4;
const RACE_SEED: u64 = 4;
const RACE_TICKS: u32 = 420;

pub fn second_seat(kind: &str) -> Option<Controller> {
    match kind {
        "co-op" | "co-op-down" => Some(Controller::Bot),
        "co-op-town" | "co-op-boons" => Some(Controller::Person),
        _ => None,
    }
}

/// Or the screen would only ask for one.
pub fn plug_second_pad(kind: &str, world: &mut World) {
    if kind == "join" || second_seat(kind) == Some(Controller::Person) {
        let pad = world.spawn(Gamepad::default()).id();
        world.resource_mut::<PartnerPad>().pad = Some(pad);
    }
}

/// The two stand apart, and one is in trouble.
pub fn is_telling(kind: &str, sim: &Sim) -> bool {
    let [one, other] = [0, 1].map(|seat| sim.players().seat(seat));
    let gap = one.body.at.distance(other.body.at);
    let is_low = |player: &Player| player.is_up() && player.is_near_death() && player.invulnerable == 0;
    match kind {
        "co-op" => gap > 4.0 && one.is_up() && other.is_up() && is_low(one) != is_low(other),
        _ => gap > 3.0 && one.is_up() != other.is_up() && sim.outcome().is_none(),
    }
}

/// Makes a race of the expert's plays. In a stage, the average bot is running it.
pub fn race_for(kind: &str, game: &mut Game) -> Option<Session> {
    let library = game.library.clone();
    let stages = library.stock_stages().take(if kind.starts_with("race") { 3 } else { 0 });
    let tries = stages.map(|stage| {
        let sim = Sim::new(library.content.clone(), stage.clone(), RACE_SEED, &game.loadout);
        let mut recording = Recording::begin(&sim);
        bot::play(sim, Level::Expert, |command, sim| recording.add(command, sim));
        recording
    });
    let file = RaceFile::of(&game.lang.text("usual-name"), tries.collect()).ok()?;
    game.races.ready = Some(Arc::new(file.verify(&library, game.lang).ok()?));
    let mut session = game::begin_race(game).filter(|_| kind != "race")?;
    session.driver = Driver::Bot(Box::new(Bot::new(Level::Average, &session.sim)));
    while session.over_for.is_none() && (kind == "race-results" || session.sim.steps() < RACE_TICKS) {
        session.step(&mut Latch::default());
    }
    Some(session)
}
