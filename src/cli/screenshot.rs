//! `starfeather screenshot`. Each picture of a stage is a real moment of a bot's play.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot as Capture, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowResolution;

use super::args::{Common, Screenshot};
use super::samples::{MENUS, editor_for, hero_for, menu_for, replay_for};
use super::samples_for_two::{CO_OP_STAGE, is_telling, plug_second_pad, race_for, second_seat};
use super::{Failure, print, window, write_png};
use crate::bot::Level;
use crate::content::reader::Document;
use crate::content::{BUILT_IN, Stage, TICK_SECONDS};
use crate::game::{self, Driver, Game, Latch, Screen, Session};
use crate::profile::{Known, Loadout, Outcome};
use crate::sim::{Bullet, Event, Life, Monster, Player, Sim, Star};
use crate::text::Phrase;

/// For each stage: in mid-fight, the boss's entrance, and the fight with it.
const MOMENTS: [&str; 3] = ["stage", "entrance", "boss"];
const SEEDS: u64 = 12;
/// Ticks that are played in the window before the picture, so that effects are in the air.
const RUN_UP: u32 = 40;
/// A defeat shows its last seconds again, so they are played.
const DEFEAT_RUN_UP: u32 = 100;
const TICKS_A_FRAME: u32 = 4;
/// Frames with time standing still, while shaders and glyphs are made.
const WARM_UP: u32 = 8;

pub fn run(request: &Screenshot, common: &Common) -> Result<(), Failure> {
    let (mut library, lang) = (common.library(false)?, common.lang());
    let menus = MENUS.iter().map(|&(name, screen)| {
        let for_two = library.stages.get(&CO_OP_STAGE).filter(|_| second_seat(name).is_some());
        (name.to_owned(), name, screen, for_two.or(library.stages.values().next()).cloned())
    });
    let stages = || {
        library
            .stages
            .values()
            .chain(library.built_in_stages())
            .chain(library.packs_in_use().flat_map(|loaded| loaded.stages.values()))
    };
    let moment = |kind, stage: &Arc<Stage>| {
        let name = format!("{kind}{}{}", if stage.pack.is_some() { "-" } else { "" }, stage.key().replace('/', "-"));
        (name, kind, Screen::Playing, Some(stage.clone()))
    };
    let moments = MOMENTS.into_iter().flat_map(|kind| stages().map(move |stage| moment(kind, stage)));
    let screens: Vec<_> =
        menus.filter(|(_, _, screen, stage)| stage.is_some() || *screen == Screen::Problems).chain(moments).collect();
    let (Some(name), Some(file), false) = (&request.screen, &request.png, request.list) else {
        screens.iter().for_each(|(name, ..)| print(name));
        return Ok(());
    };
    let (_, kind, screen, stage) =
        screens.into_iter().find(|(known, ..)| known == name).ok_or(Failure::Usage(Phrase::new("no-such-screen")))?;

    if screen == Screen::Problems && !library.has_errors() {
        let sample = Document::parse("stage7_monsters.json", Ok("{\n  \"Name\": \"Goblin\", \"Percentage\": 60\n}"));
        sample.root().object(|fields| (fields.need("Name").text(), fields.need("Percentage").share()));
        library.problems.extend(sample.into_problems());
    }
    let mut loadout = Loadout::fresh(&library.content);
    for (slot, skill) in loadout.skills.iter_mut().zip(library.content.skills.ids()) {
        *slot = Some(Known { skill, level: 1 });
    }
    // From the second stage on, with what a few runs would have brought the character.
    let number = stage
        .as_ref()
        .filter(|stage| stage.pack.as_deref().is_none_or(|pack| pack == BUILT_IN))
        .map(|stage| stage.number);
    if number > Some(1) || screen == Screen::Paused {
        let content = &library.content;
        loadout.boons =
            content.level_up.boons.ids().step_by(4).take(number.map_or(0, |stage| stage.min(6) as usize + 1)).collect();
        (loadout.soul, loadout.summon) =
            (content.souls.ids().next().map(|soul| (soul, 1)), content.bestiary.beasts.ids().next());
    }
    let mut game = Game::new(library, loadout, lang);
    game.mods.shelf = common.shelf(false);
    game.bot = Some(if kind == "defeat" { Level::Idle } else { Level::Average });
    game.co_op.second = second_seat(kind);
    let in_stage = matches!(screen, Screen::Playing | Screen::Paused | Screen::Offer | Screen::Results);
    let (session, moment) = match replay_for(kind, &mut game).or_else(|| race_for(kind, &mut game)) {
        Some(replay) => (Some(replay), None),
        None => stage.filter(|_| in_stage).and_then(|stage| stage_at(kind, &stage, &mut game)).unzip(),
    };

    let hero = hero_for(if kind == "co-op-boons" { "boons" } else { kind }, screen, &mut game);
    let editor = (screen == Screen::Editor).then(|| editor_for(kind, &game)).flatten();
    let resolution = WindowResolution::from(request.size).with_scale_factor_override(1.0);
    let first_screen = if kind == "defeat" { Screen::Playing } else { screen };
    let mut app = window::app(game, session, first_screen, Window { resolution, ..default() })?;
    if let Some(editor) = editor {
        app.insert_resource(editor).add_plugins(crate::editor::plugin);
    }
    if let Some(hero) = hero {
        app.insert_resource(hero);
    }
    plug_second_pad(kind, app.world_mut());
    app.insert_resource(menu_for(kind, first_screen))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
        .insert_resource(PendingScreenshot {
            file: file.clone(),
            tick: moment.filter(|_| screen == Screen::Playing),
            screen,
            frames: 0,
            wanted: request.frames,
            since_first: None,
            saved: 0,
        })
        .add_systems(PreUpdate, ignore_the_mouse)
        .add_systems(Update, sit.after(game::Phase::Ui));
    window::run(app)
}

/// The stage just before its best moment of this kind in a few seeds, and that moment's tick.
fn stage_at(kind: &str, stage: &Arc<Stage>, game: &mut Game) -> Option<(Session, u32)> {
    let mut best = (0, 0, 0);
    for seed in 1..=if MOMENTS.contains(&kind) || game.co_op.second.is_some() { SEEDS } else { 3 } {
        game.seed = Some(seed);
        let mut scout = game::practise(game, stage);
        let mut calm = 0;
        while scout.over_for.is_none() {
            scout.step(&mut Latch::default());
            // A flash or a blast would hide the very creatures that the picture is of.
            let dazzles =
                |event: &Event| matches!(event, Event::Struck { .. } | Event::Burst { .. } | Event::Learned { .. });
            calm = if scout.sim.events().iter().any(dazzles) { 0 } else { calm + 1 };
            best = best.max((appeal(kind, &scout.sim, calm), seed, scout.sim.steps()));
        }
    }
    let (_, seed, tick) = best;
    game.seed = Some(seed);
    let mut session = game::practise(game, stage);
    let run_up = match kind {
        "entrance" => RUN_UP + 60,
        "defeat" => DEFEAT_RUN_UP,
        "co-op" | "co-op-down" => RUN_UP,
        _ => RUN_UP * u32::from(MOMENTS.contains(&kind)),
    };
    while session.sim.steps() + run_up < tick {
        session.step(&mut Latch::default());
    }
    if kind == "skill-choice" {
        // A bot would be shown no choice.
        session.driver = Driver::Player;
        session.sim.world_mut().resource_mut::<Player>().offer = game.library.content.skills.ids().last();
    }
    Some((session, tick))
}

/// How good a picture this tick would make. `calm` counts the ticks since the last flash.
fn appeal(kind: &str, sim: &Sim, calm: u32) -> usize {
    let (her, boss) = (sim.player(), sim.boss());
    let framed = |at: Vec2| (at - her.body.at + Vec2::Y).abs().cmplt(Vec2::new(11.0, 4.5)).all();
    let bullets =
        sim.all::<Bullet>().filter(|bullet| bullet.live && framed(bullet.body.at) && bullet.flown > 2.5).count();
    let alone = |monster: &Monster| {
        sim.all::<Monster>().filter(|other| other.is_alive() && other.body.at.distance(monster.body.at) < 2.0).count()
            == 1
    };
    let monsters =
        sim.all::<Monster>().filter(|monster| monster.is_alive() && framed(monster.body.at) && alone(monster)).count();
    let central = (her.body.at - sim.setup().layout.boss.as_vec2()).abs().cmplt(Vec2::new(8.0, 7.0)).all();
    let has_star = sim.all::<Star>().any(|star| star.is_due && framed(star.at) && star.at.distance(her.body.at) > 2.0);
    let poised = 1 + 9 * usize::from(
        (if kind == "stage" && sim.quest().stars > 0 { has_star } else { central })
            && her.invulnerable == 0
            && calm >= 6
            && sim.clock().played > 300,
    );
    match kind {
        "co-op" | "co-op-down" => {
            usize::from(is_telling(kind, sim) && calm >= 6) * (1 + bullets.min(14) + 3 * monsters)
        }
        "victory" => usize::from(sim.outcome() == Some(Outcome::Cleared)),
        "defeat" => usize::from(sim.outcome().is_some()),
        "entrance" => usize::from(boss.life == Life::Arriving { left: 45 }) * poised,
        "boss" => usize::from(boss.is_alive() && framed(boss.body.at) && alone(boss)) * poised * (bullets + monsters),
        _ => {
            usize::from(!sim.quest().boss_has_come && sim.outcome().is_none())
                * poised
                * (bullets.min(14) + 3 * monsters)
        }
    }
}

#[derive(Resource)]
struct PendingScreenshot {
    file: PathBuf,
    /// The tick to wait for, in a stage that is being played.
    tick: Option<u32>,
    screen: Screen,
    frames: u32,
    /// How many pictures to take, the frames since the first, and how many are on disk.
    wanted: u32,
    since_first: Option<u32>,
    saved: u32,
}

/// Or it would take the focus, from wherever it happens to lie.
fn ignore_the_mouse(mut moves: ResMut<Messages<CursorMoved>>) {
    moves.clear();
}

fn sit(
    mut commands: Commands,
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    (game, editor): (Res<Game>, Option<Res<crate::editor::Editor>>),
    mut pending: ResMut<PendingScreenshot>,
    mut pace: ResMut<TimeUpdateStrategy>,
) {
    let is_early = pending.frames >= WARM_UP && *screen.get() != pending.screen;
    pending.frames +=
        u32::from(editor.is_none_or(|editor| !editor.bots_are_playing()) && !is_early && !game.mods.is_proving());
    if pending.frames < WARM_UP {
        return;
    }
    let ready = match pending.tick.zip(session) {
        Some((tick, session)) => session.sim.steps() >= tick || session.over_for.is_some(),
        None => {
            pending.frames
                > WARM_UP
                    + match screen.get() {
                        Screen::Ending => 240,
                        Screen::Expedition | Screen::Editor => 110,
                        Screen::Results | Screen::Story => 60,
                        _ => 20,
                    }
        }
    };
    *pace = TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(1.001 * TICK_SECONDS));
    pending.since_first = pending.since_first.map(|frames| frames + 1).or(ready.then_some(0));
    let due = pending.since_first.filter(|frames| frames.is_multiple_of(TICKS_A_FRAME));
    if let Some(index) = due.map(|frames| frames / TICKS_A_FRAME).filter(|&index| index < pending.wanted) {
        let numbered = pending.file.with_extension(format!("{index:03}.png"));
        let file = if pending.wanted > 1 { numbered } else { pending.file.clone() };
        commands.spawn((Capture::primary_window(), SaveAs(file))).observe(save);
    }
}

#[derive(Component)]
struct SaveAs(PathBuf);

fn save(
    captured: On<ScreenshotCaptured>,
    files: Query<&SaveAs>,
    mut pending: ResMut<PendingScreenshot>,
    mut game: ResMut<Game>,
    mut exit: MessageWriter<AppExit>,
) {
    let picture = captured.image.clone().try_into_dynamic().map_err(|_| Phrase::new("no-picture"));
    let Ok(SaveAs(file)) = files.get(captured.entity) else { return };
    pending.saved += 1;
    if let Err(notice) = picture.and_then(|picture| write_png(file, picture)) {
        game.complain(notice);
        exit.write(AppExit::error());
    } else if pending.saved == pending.wanted {
        exit.write(AppExit::Success);
    }
}
