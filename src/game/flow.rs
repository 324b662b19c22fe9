//! From one stage or screen to the next.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Daily, Game, Hero, Latch, Request, Screen, Session, StageChanged, best_scores, boons, daily, races, recordings,
};
use crate::content::reader::fold;
use crate::content::{Digest, Stage};
use crate::profile::{Dial, Loadout, Run, Settings};

/// How long the last moment of a stage is left on screen.
const LINGER_SECONDS: f32 = 0.9;

/// Few enough to read off the screen and pass on.
const SEEDS: u64 = 1_000_000;

pub fn answer_requests(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    mut game: ResMut<Game>,
    mut session: Option<ResMut<Session>>,
    mut hero: Option<ResMut<Hero>>,
    mut latch: ResMut<Latch>,
    mut screen: ResMut<NextState<Screen>>,
    mut changed: MessageWriter<StageChanged>,
) {
    let Some(&request) = requests.read().last() else { return };
    if let Request::Choose(choice) = request {
        latch
            .of_seat(session.as_ref().and_then(|session| session.chooser()).map_or(0, |player| player.seat))
            .choose(choice);
        return screen.set(Screen::Playing);
    }
    if request == Request::WithoutMod {
        let library = game.mods.shelf.open(None);
        game.replace_library(library);
    }
    if request == Request::Daily {
        game.set_packs_aside();
    }
    if let Some(session) = &mut session {
        recordings::keep(&mut game, session);
    }
    if let (Request::Retry | Request::Leave, Some(session), Some(hero)) = (request, &session, &mut hero) {
        hero.write_up_try(session);
    }
    if request == Request::NextStage && hero.as_mut().is_some_and(|hero| hero.tell_before_stage(&game)) {
        return screen.set(Screen::Story);
    }
    let journey = hero.as_ref().and_then(|hero| hero.character.run.as_ref());
    if request == Request::NextStage && journey.is_some_and(|journey| journey.is_at_crossroads(&game.library)) {
        return screen.set(Screen::Crossroads);
    }
    let mut otherwise = match &session {
        _ if game.cinema.showing.is_some() => Screen::Recordings,
        Some(session) if session.is_proof => Screen::Mods,
        _ => game.home,
    };
    let next = match (request, session.as_deref(), hero.as_deref_mut()) {
        (Request::Retry | Request::NextStage, _, Some(hero)) => {
            let session = hero.enter(&mut game);
            otherwise = hero.screen_after_stage(&game);
            session
        }
        (Request::Return | Request::Retire, Some(session), Some(hero)) => {
            hero.settle(session, &mut game);
            if request == Request::Retire {
                hero.go_home(&mut game);
            }
            otherwise = hero.tell_before(hero.screen_after_stage(&game));
            None
        }
        (_, _, Some(hero)) => {
            hero.save(&mut game);
            commands.remove_resource::<Hero>();
            None
        }
        (Request::NewRun(Some(number)), Some(session), _) if session.sim.setup().stage.pack.is_some() => {
            let pack = session.sim.setup().stage.pack.as_deref();
            game.library.stage(pack, number).map(|stage| practise(&game, stage))
        }
        (Request::PackStage(pack, number), ..) => (game.library.packs.iter().chain(&game.library.built_in).nth(pack))
            .and_then(|loaded| loaded.stages.get(&number))
            .map(|stage| practise(&game, stage)),
        (Request::WatchProof(pack, number), ..) => {
            otherwise = Screen::Mods;
            watch_proof(&game, pack, number)
        }
        (Request::NewRun(picked), ..) => new_run(&game, picked),
        (Request::Watch(run, index), ..) => {
            otherwise = Screen::Recordings;
            recordings::watch(&mut game, run, index)
        }
        (Request::Daily, ..) => daily::begin(&game),
        (Request::Race, ..) => races::begin(&game),
        (Request::Retry, Some(session), _) if session.racing.is_some() => races::retry(session),
        (Request::NextStage, Some(session), _) if session.racing.is_some() => races::next_stage(session),
        (Request::Retry, Some(session), _) if session.daily.is_some() => daily::begin(&game),
        (Request::Retry, Some(session), _) => retry(&game, session),
        (Request::NextStage, Some(session), _) => next_stage(&game, session),
        _ => None,
    };
    (*screen).set_if_neq(if next.is_some() { Screen::Playing } else { otherwise });
    match next {
        Some(session) => commands.insert_resource(session),
        None => commands.remove_resource::<Session>(),
    }
    *latch = Latch::default();
    changed.write(StageChanged);
}

pub fn new_run(game: &Game, picked: Option<u32>) -> Option<Session> {
    let stage =
        game.library.stages.values().find(|stage| picked.map_or(stage.stock, |number| stage.number == number))?;
    match picked {
        Some(_) => Some(practise(game, stage)),
        None => set_out(game, seed_for(game), game.loadout.clone(), false),
    }
}

/// A whole run with no character.
pub(super) fn set_out(game: &Game, seed: u64, loadout: Loadout, is_for_one: bool) -> Option<Session> {
    let (library, loadout) = (&game.library, loadout.setting_out(seed, &game.library.content));
    let stage = loadout.leg.and_then(|leg| library.stage_at(leg.place)).or(library.stock_stages().next())?;
    Some(Session::new(game, stage, Run { is_for_one, ..Run::new(seed, stage.number, loadout) }, None))
}

/// A run with no character, from a stage that was picked.
pub(crate) fn practise(game: &Game, stage: &Arc<Stage>) -> Session {
    Session::new(game, stage, Run::new(seed_for(game), stage.number, game.loadout.clone()), Some(stage.number))
}

fn watch_proof(game: &Game, pack: usize, stage: u32) -> Option<Session> {
    let proof = game.mods.proof(&game.library.packs.get(pack)?.pack, stage)?;
    let mut session = Session::showing(proof.recording.clone(), &game.library).ok()?;
    session.is_proof = true;
    Some(session)
}

/// The one typed, or the one on the command line, or a new one.
pub fn seed_for(game: &Game) -> u64 {
    let word = fold(&game.typed_seed);
    let mut digest = Digest::default();
    digest.add_text(&word);
    let typed = (!word.is_empty()).then(|| word.parse().unwrap_or(digest.0 % SEEDS));
    typed.or(game.seed).unwrap_or_else(|| rand::random_range(1..SEEDS))
}

fn retry(game: &Game, session: &Session) -> Option<Session> {
    if let Some(recording) = session.watched() {
        let mut again = Session::showing(recording.clone(), &game.library).ok()?;
        again.is_proof = session.is_proof;
        return Some(again);
    }
    let run = Run { retries: session.run.retries.saturating_add(1), ..session.run.clone() };
    Some(Session::new(game, &session.sim.setup().stage, run, session.picked))
}

fn next_stage(game: &Game, session: &Session) -> Option<Session> {
    let stage = session.stage_after(&game.library)?;
    let mut run = session.run.clone();
    run.advance(stage.number, session.sim.tally(), session.carried(), &game.library.content);
    run.clocks.push(session.clock.clone());
    run.partner = game.co_op.second.map(|_| boons::partner_goes_on(game, session).after_a_clear(&game.library.content));
    let mut next = Session::new(game, stage, run, session.picked);
    next.daily = session.daily.as_ref().map(Daily::in_next_stage);
    Some(next)
}

pub fn follow_the_stage(
    mut game: ResMut<Game>,
    mut session: If<ResMut<Session>>,
    mut hero: Option<ResMut<Hero>>,
    latch: Res<Latch>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    if session.over_for == Some(0.0) {
        // A menu that was asked for on this very frame comes too late.
        if *screen.get() == Screen::Playing {
            next.reset();
        }
        recordings::keep(&mut game, &mut session);
        best_scores::submit(&mut game, &mut session);
        if let Some(hero) = hero.as_mut().filter(|_| session.is_cleared()) {
            hero.settle(&session, &mut game);
        }
    }
    if *screen.get() != Screen::Playing {
        return;
    }
    if session.over_for > Some(LINGER_SECONDS) && !session.is_ghost() {
        let owes_boons = boons::are_owed(&game, Some(&session), hero.as_deref());
        next.set(if owes_boons { Screen::Boons } else { Screen::Results });
    } else if session.waits_for_choice(&latch) && session.over_for.is_none() {
        next.set(Screen::Offer);
    }
}

/// Ticks, animations and particles all run on virtual time, so they wait and slow down together.
pub fn pace_time(
    screen: Res<State<Screen>>,
    (settings, game): (Res<Settings>, Res<Game>),
    session: Option<Res<Session>>,
    mut time: ResMut<Time<Virtual>>,
) {
    time.set_relative_speed(match &session {
        Some(session) if session.is_watched() => game.cinema.speed() * f32::from(!game.cinema.is_held),
        Some(_) => settings.share(Dial::GameSpeed),
        None => 1.0,
    });
    if session.is_some() && !matches!(screen.get(), Screen::Playing | Screen::Boons | Screen::Results) {
        time.pause()
    } else {
        time.unpause()
    }
}

pub fn save_settings(settings: Res<Settings>, mut game: ResMut<Game>) {
    game.bypass_change_detection().gentle_clock = settings.percent(Dial::GentleClock);
    if settings.is_changed() && !settings.is_added() {
        let file = game.settings_file.clone();
        let settings = settings.clone();
        game.bypass_change_detection().rewrite_file("settings", move || file.save(&settings));
    }
}
