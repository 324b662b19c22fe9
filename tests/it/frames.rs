//! The game's loop and the real input plugins, with no view or interface, so that whole stages play out quickly.

use std::sync::Arc;
use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowFocused;
use starfeather::bot::{self, Level};
use starfeather::content::Library;
use starfeather::game::{self, Game, Happened, Request, Screen, Session, TownRequest};
use starfeather::input;
use starfeather::profile::{Loadout, Outcome};
use starfeather::replay::Recording;
use starfeather::sim::{Choice, Event, Player, Sim};

use crate::rig::game_of;
use crate::scene::Scene;

struct Rig {
    app: App,
    events: Vec<Event>,
}

impl Rig {
    fn new(frames_per_s: u32, bot: Option<Level>) -> Self {
        let mut game = game_of(Library::open(None));
        game.bot = bot;
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / frames_per_s))
            .insert_resource(game)
            .insert_state(Screen::Title)
            .add_plugins((game::plugin, input::plugin));
        let mut rig = Self { app, events: Vec::new() };
        rig.ask(Request::NewRun(None));
        rig
    }

    fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
            self.events
                .extend(self.app.world_mut().resource_mut::<Messages<Happened>>().drain().map(|happened| happened.0));
        }
    }

    fn ask(&mut self, request: Request) {
        self.app.world_mut().write_message(request);
        self.frames(2);
    }

    fn play_out(&mut self) {
        while self.screen() != Screen::Results {
            assert!(self.app.world().resource::<Time<Real>>().elapsed_secs() < 1800.0, "the stage never ends");
            if self.screen() == Screen::Boons {
                self.app.world_mut().write_message(TownRequest::TakeBoon(0));
            }
            self.frames(1);
        }
    }

    fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let (logical_key, window) = (Key::Space, Entity::PLACEHOLDER);
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    fn session(&self) -> &Session {
        self.app.world().resource()
    }

    fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    fn count(&self, wanted: Event) -> usize {
        self.events.iter().filter(|event| **event == wanted).count()
    }
}

#[test]
fn the_same_commands_give_the_same_hash_at_any_frame_rate_and_after_a_restart() {
    let library = Library::open(None);
    let sim = Sim::new(library.content.clone(), library.stages[&2].clone(), 5, &Loadout::fresh(&library.content));
    let mut recording = Recording::begin(&sim);
    let trial = bot::play(sim, Level::Average, |command, sim| recording.add(command, sim));
    let recording = Arc::new(recording);
    for frames_per_s in [30, 60, 240] {
        let mut rig = Rig::new(frames_per_s, None);
        rig.app.insert_resource(Session::watching(recording.clone(), recording.restage(&library).unwrap()));
        for _restart in 0..2 {
            rig.play_out();
            assert_eq!(rig.session().sim.fingerprint().hex(), trial.hash, "at {frames_per_s} frames a second");
            rig.ask(Request::Retry);
            assert!(rig.session().sim.steps() < 5);
        }
    }
}

#[test]
fn one_tap_is_one_flap_at_any_frame_rate_however_short() {
    for (frames_per_s, frames_held) in [(30, 0), (30, 4), (60, 0), (144, 1), (240, 0), (240, 1), (240, 60)] {
        let mut rig = Rig::new(frames_per_s, None);
        rig.key(KeyCode::Space, ButtonState::Pressed);
        rig.frames(frames_held);
        rig.key(KeyCode::Space, ButtonState::Released);
        rig.frames(frames_per_s);
        assert_eq!(rig.count(Event::Flapped), 1, "at {frames_per_s} frames a second, held for {frames_held}");
    }
}

#[test]
fn the_clock_stands_still_when_paused_or_unfocused() {
    for by_focus in [false, true] {
        let mut rig = Rig::new(60, None);
        rig.key(KeyCode::KeyD, ButtonState::Pressed);
        rig.frames(20);
        if by_focus {
            rig.app.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused: false });
        } else {
            rig.key(KeyCode::Escape, ButtonState::Pressed);
        }
        rig.frames(2);
        let left = rig.session().sim.clock().left;
        assert!(left < rig.session().sim.setup().stage.map.clock);
        rig.frames(120);
        assert_eq!((rig.screen(), rig.session().sim.clock().left), (Screen::Paused, left));
    }
}

#[test]
fn an_offered_skill_opens_its_screen_and_the_choice_goes_in_as_a_command() {
    let mut rig = Rig::new(60, None);
    let skill = rig.session().sim.setup().content.skills.find("nova");
    rig.app.world_mut().resource_mut::<Session>().sim.world_mut().resource_mut::<Player>().offer = skill;
    rig.frames(3);
    assert_eq!(rig.screen(), Screen::Offer);
    rig.ask(Request::Choose(Choice::Replace(0)));
    rig.frames(5);
    assert_eq!(rig.screen(), Screen::Playing);
    assert_eq!(rig.session().sim.player().loadout.skills[0].map(|known| known.skill), skill);
}

#[test]
fn a_run_carries_skills_and_score_through_the_dungeons_three_stages() {
    let mut rig = Rig::new(10, Some(Level::Expert));
    let mut banked = 0;
    for stage in 1..=3 {
        assert_eq!((rig.session().run.stage, rig.session().run.score), (stage, banked));
        rig.play_out();
        assert_eq!(rig.session().sim.outcome(), Some(Outcome::Cleared));
        let carried = rig.session().sim.carried();
        banked = rig.session().score();
        if stage < 3 {
            rig.ask(Request::NextStage);
            assert_eq!(rig.session().run.loadout.skills, carried.skills);
        }
    }
    assert_eq!(rig.app.world().resource::<Game>().records.best("easy"), 0, "a bot sets no record");
}

#[test]
fn a_defeat_sets_a_best_score_and_a_retry_is_the_stage_as_it_began() {
    let mut rig = Rig::new(10, None);
    let began = rig.session().sim.setup().layout.clone();
    rig.app.world_mut().resource_mut::<Session>().run.score = 700;
    rig.app.world_mut().resource_mut::<Session>().sim.clock_mut().started = true;
    rig.play_out();
    assert!(rig.session().is_new_best);
    assert_eq!(rig.app.world().resource::<Game>().records.best("easy"), rig.session().score());
    rig.ask(Request::Retry);
    let session = rig.session();
    assert_eq!((rig.screen(), session.run.retries, session.score()), (Screen::Playing, 1, 700));
    assert_eq!((&session.sim.setup().layout, session.sim.player().hp), (&began, session.sim.player().build.stats.hp));
}
