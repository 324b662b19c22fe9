//! The scenes of `bench --window`. Each opens a window, prints one JSON object, and ends.

use std::time::{Instant, SystemTime};

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::window::PresentMode;
use serde_json::{Value, json};

use super::{Failure, print, window};
use crate::bench::{full_build, median};
use crate::bot::{Bot, Level};
use crate::content::{Content, Library};
use crate::game::{self, Driver, Game, Happened, Latch, Request, Screen, Session, StageChanged};
use crate::profile::{Known, Loadout, Settings};
use crate::sim::{Event, Monster, Player};
use crate::text::{Lang, Phrase};
use crate::{input, view};

/// Rendering runs a frame behind, and a picture's first frame may lack what is still being uploaded.
const DRAWN_BY_FRAME: usize = 5;
const SETTLING_FRAMES: usize = 30;
const TIMED_FRAMES: usize = 200;
const RESTARTS: usize = 200;
const FRAMES_A_RESTART: usize = 6;
/// The frames after something happens in which its cost would show.
const WAKE: usize = 4;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Trial {
    Empty,
    Title,
    Bare,
    Fight,
    Firsts,
    Restarts,
    Soak,
    Hud,
    Heavy,
}

pub fn seconds_since_1970() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

/// Sees the length of every frame so far, in milliseconds, and ends the trial by returning its figures.
type Script = Box<dyn FnMut(&mut World, &[f64]) -> Option<Value> + Send + Sync>;

/// `None` until enough have been drawn.
fn mean_frame(frames: &[f64]) -> Option<f64> {
    Some(frames.get(SETTLING_FRAMES..SETTLING_FRAMES + TIMED_FRAMES)?.iter().sum::<f64>() / TIMED_FRAMES as f64)
}

pub fn run(trial: Trial, minutes: u32, lang: Lang) -> Result<(), Failure> {
    let mut script: Script = match trial {
        Trial::Empty | Trial::Title => {
            Box::new(|_, frames| (frames.len() == DRAWN_BY_FRAME).then(|| json!({ "drawn_at": seconds_since_1970() })))
        }
        Trial::Bare | Trial::Fight => Box::new(|_, frames| Some(json!({ "frame": mean_frame(frames)? }))),
        Trial::Heavy => Box::new(|world, frames| {
            // Such a build would have the boss dead long before the last frame.
            let sim = &mut world.resource_mut::<Session>().into_inner().sim;
            let boss = sim.slot_mut::<Monster>(sim.all::<Monster>().count() - 1)?;
            (boss.hp, boss.most_hp) = (1e6, 1e6);
            Some(json!({ "frame": mean_frame(frames)? }))
        }),
        Trial::Hud => hud(),
        Trial::Firsts => firsts(),
        Trial::Restarts => restarts(),
        Trial::Soak => soak(minutes),
    };
    let mut app = app_for(trial, lang)?;
    let mut frames = Vec::new();
    let mut last = Instant::now();
    app.add_systems(Last, move |world: &mut World| {
        frames.push(std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f64() * 1000.0);
        if world.resource::<Messages<AppExit>>().is_empty()
            && let Some(figures) = script(world, &frames)
        {
            print(figures);
            world.write_message(AppExit::Success);
        }
    });
    window::run(app)
}

fn app_for(trial: Trial, lang: Lang) -> Result<App, Failure> {
    let window = Window { present_mode: PresentMode::AutoNoVsync, ..default() };
    if trial == Trial::Empty {
        let mut app = window::engine(lang, Screen::Title, window);
        app.world_mut().spawn((Camera2d, Msaa::Off));
        return Ok(app);
    }
    let library = Library::open(None);
    let mut loadout = Loadout::fresh(&library.content);
    for (slot, skill) in loadout.skills.iter_mut().zip(library.content.skills.ids()) {
        *slot = Some(Known { skill, level: 1 });
    }
    if trial == Trial::Hud {
        loadout = with_every_button(loadout, &library.content);
    } else if trial == Trial::Heavy {
        loadout = Loadout { skills: loadout.skills, leg: None, ..full_build(&library.content, 1) };
    }
    let mut game = Game::new(library, loadout, lang);
    (game.seed, game.bot) = ((trial != Trial::Soak).then_some(1), (trial != Trial::Firsts).then_some(Level::Average));
    let mut session = None;
    if matches!(trial, Trial::Bare | Trial::Fight | Trial::Hud | Trial::Heavy) {
        let fight = session.insert(game::new_run(&game, Some(2)).ok_or(Phrase::new("bench-no-data"))?);
        while !fight.sim.boss().is_alive() && fight.step(&mut Latch::default()) && fight.over_for.is_none() {}
    }
    let screen = if session.is_some() { Screen::Playing } else { Screen::Title };
    let mut app = match session {
        Some(session) if trial == Trial::Bare => {
            let mut app = window::engine(lang, screen, window);
            app.insert_resource(game).insert_resource(session).insert_state(screen);
            app.init_resource::<Latch>().init_resource::<input::Cursor>().add_message::<StageChanged>();
            app.add_plugins(view::bare_plugin).world_mut().write_message(StageChanged);
            app
        }
        session => window::app(game, session, screen, window)?,
    };
    app.insert_resource(Settings { vsync: false, low_graphics: Some(true), ..default() });
    Ok(app)
}

/// A full build: every move, potion, skill and ally, with two weapons, twenty boons and some sand.
fn with_every_button(mut loadout: Loadout, content: &Content) -> Loadout {
    loadout.upgrades = vec![1; content.gallery.upgrades.ids().len()];
    loadout.boons = content.level_up.boons.ids().step_by(3).take(20).collect();
    (loadout.soul, loadout.summon) =
        (content.souls.ids().next().map(|soul| (soul, 1)), content.bestiary.beasts.ids().next());
    Loadout { spare: Some(content.weapons.unarmed), potions: [2; 2], sand: crate::content::ticks(20.0), ..loadout }
}

/// The most that the HUD covers on any frame while the boss lives.
fn hud() -> Script {
    let mut most = 0.0_f32;
    Box::new(move |world, frames| {
        let goes_on =
            world.resource::<Session>().sim.boss().is_alive() && frames.len() < SETTLING_FRAMES + TIMED_FRAMES;
        most = if goes_on { most.max(crate::ui::hud_share(world)) } else { most };
        (!goes_on).then(|| json!({ "hud_share": most }))
    })
}

fn screen_of(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

/// From the title, as a player would meet them: her first shot, kill and skill, the first menu, and her death. Each
/// figure is the worst frame in its wake, against the usual frame of the screen that it leads to.
fn firsts() -> Script {
    let mut seen = [None; 3];
    let mut menu_at = None;
    let mut cursor = bevy::ecs::message::MessageCursor::<Happened>::default();
    Box::new(move |world, frames| {
        let now = frames.len();
        let step = SETTLING_FRAMES;
        for Happened(event) in cursor.read(world.resource()) {
            let kinds =
                [*event == Event::Fired, matches!(event, Event::Killed { .. }), matches!(event, Event::Cast { .. })];
            seen.iter_mut().zip(kinds).filter(|(_, is)| *is).for_each(|(first, _)| _ = first.get_or_insert(now - 1));
        }
        if now == step {
            world.write_message(Request::NewRun(Some(1)));
        } else if now == 2 * step {
            let mut session = world.get_resource_mut::<Session>()?;
            session.driver = Driver::Bot(Box::new(Bot::new(Level::Expert, &session.sim)));
        }
        let [shot, kill, skill] = [seen[0]?, seen[1]?, seen[2]?];
        let menu = *menu_at.get_or_insert(now + step);
        let death = menu + 2 * step;
        if now == menu || now == menu + step {
            world.resource_mut::<NextState<Screen>>().set(if now == menu { Screen::Paused } else { Screen::Playing });
        } else if now == death {
            world.resource_mut::<Session>().sim.world_mut().resource_mut::<Player>().hp = 0.0;
        }
        frames.get(death + 2 * WAKE)?;
        let [playing, paused] = [shot..menu, menu..menu + step].map(|span| median(frames[span].iter().copied()));
        let worst = |from: usize| frames[from..=from + WAKE].iter().copied().fold(0.0, f64::max);
        Some(json!({
            "first_shot": worst(shot) / playing,
            "first_kill": worst(kill) / playing,
            "first_skill": worst(skill) / playing,
            "first_menu": worst(menu) / paused,
            "first_death": worst(death) / playing,
        }))
    })
}

/// A line of `/proc/self/status`, in megabytes. Only Linux has it.
fn memory(key: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?;
    Some((kilobytes.parse::<f64>().ok()? * 1024.0 / 1e6).round())
}

fn count_assets(world: &mut World) -> Option<usize> {
    let count = |images: Res<Assets<Image>>, meshes: Res<Assets<Mesh>>| images.len() + meshes.len();
    world.run_system_once(count).ok()
}

/// Each figure is a list: after 20 restarts, after 110, and after 200.
fn restarts() -> Script {
    let mut samples = Vec::new();
    Box::new(move |world, frames| {
        let played = frames.len().checked_sub(SETTLING_FRAMES).filter(|played| played % FRAMES_A_RESTART == 0)?;
        let done = played / FRAMES_A_RESTART;
        if [20, 110, RESTARTS].contains(&done) {
            samples.push(json!([memory("VmRSS:"), world.entities().count_spawned(), count_assets(world)]));
        }
        world.write_message(Request::NewRun(Some(1)));
        let column = |index: usize| Vec::from_iter(samples.iter().map(|sample| sample[index].clone()));
        (done == RESTARTS).then(|| {
            json!({ "memory_mb": column(0), "entities": column(1), "assets": column(2), "peak_memory_mb": memory("VmHWM:") })
        })
    })
}

/// Runs follow each other until the time is up.
fn soak(minutes: u32) -> Script {
    let began = Instant::now();
    let mut stages = 0;
    let mut waited = 0;
    Box::new(move |world, frames| {
        waited = if matches!(screen_of(world), Screen::Title | Screen::Results) { waited + 1 } else { 0 };
        if screen_of(world) == Screen::Boons {
            world.write_message(game::TownRequest::TakeBoon(0));
        } else if waited == SETTLING_FRAMES {
            let goes_on = |session: &Session| {
                session.is_cleared() && world.resource::<Game>().library.after(&session.sim.setup().stage).is_some()
            };
            let request =
                if world.get_resource().is_some_and(goes_on) { Request::NextStage } else { Request::NewRun(None) };
            world.write_message(request);
            stages += 1;
        }
        (began.elapsed().as_secs() >= 60 * u64::from(minutes))
            .then(|| json!({ "minutes": minutes, "stages": stages, "frames": frames.len(), "peak_memory_mb": memory("VmHWM:") }))
    })
}
