//! The whole game, with no window, GPU or sound device. `hands` has the ways to play it.

use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::gilrs::GilrsPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowResolution;
use bevy::winit::WinitPlugin;
use starfeather::content::Library;
use starfeather::game::{self, Game, Happened, Hero, Request, Screen, Session, TownRequest, TownWalk};
use starfeather::profile::{Character, Control, Loadout, Settings};
use starfeather::sim::{Event, Sim};
use starfeather::storage::{Archive, Saves, read_settings};
use starfeather::text::Lang;
use starfeather::ui::{self, HudButton, Menu, MenuCommand, OnScreenPad, Widget};
use starfeather::{input, view};

use crate::folder::Folder;
use crate::scene::{Data, ROOM, Scene};

pub fn game_of(library: Library) -> Game {
    let loadout = Loadout::fresh(&library.content);
    let mut game = Game::new(library, loadout, Lang::En);
    game.seed = Some(3);
    game
}

pub struct Setup<'a> {
    /// With none, the data is the stock data and a bare room with one dummy in it.
    pub data: Option<&'a Folder>,
    pub saves: Option<&'a Folder>,
    /// The window's physical size.
    pub pixels: (u32, u32),
    pub scale: f32,
}

impl Default for Setup<'_> {
    fn default() -> Self {
        Self { data: None, saves: None, pixels: (1280, 720), scale: 1.0 }
    }
}

#[derive(Resource, Default)]
struct Heard(Vec<Event>);

fn hear(mut happened: MessageReader<Happened>, mut heard: ResMut<Heard>) {
    heard.0.extend(happened.read().map(|happened| happened.0));
}

/// Bevy's plugins, less those that need hardware or take over the process.
fn engine(setup: &Setup) -> App {
    let resolution = WindowResolution::from(setup.pixels).with_scale_factor_override(setup.scale);
    let no_gpu = WgpuSettings { backends: None, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(Window { resolution, ..default() }), ..default() })
        .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<AudioPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<PipelinedRenderingPlugin>();
    let mut app = App::new();
    // With no GPU Bevy leaves out `SyncWorldPlugin`, yet panics without it when anything drawn is despawned.
    app.add_plugins(plugins).add_plugins(SyncWorldPlugin);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
    app
}

/// It runs at 60 frames a second. Places are in physical pixels from the window's top left.
pub struct Rig {
    pub app: App,
    pub window: Entity,
    pub pad: Entity,
}

impl Rig {
    /// The game's first screen, with a pad plugged in.
    pub fn launch(setup: Setup) -> Self {
        let mut rig = Self::unplugged(setup);
        rig.plug_pad(true);
        rig
    }

    /// Before its first frame.
    pub fn unplugged(setup: Setup) -> Self {
        let mut game = game_of(setup.data.map_or_else(|| Data::dummies(1).load(), Folder::load));
        let read = |saves: &Folder| read_settings(saves.path(), None, input::is_input);
        let (file, settings, notices) = setup.saves.map(read).unwrap_or_default();
        (game.settings_file, game.lang) = (file, settings.language.unwrap_or(game.lang));
        game.notices.extend(notices);
        game.saves = Saves::new(setup.saves.map(Folder::path));
        game.cinema.archive = setup.saves.map(|saves| Archive::new(saves.path())).unwrap_or_default();
        let screen = if game.library.has_errors() { Screen::Problems } else { Screen::Title };

        let mut app = engine(&setup);
        app.insert_resource(game)
            .insert_state(screen)
            .add_plugins((game::plugin, input::plugin, view::plugin, ui::plugin))
            .insert_resource(settings)
            .init_resource::<Heard>()
            .add_systems(Last, hear);
        ui::on_desktop(&mut app, setup.saves.map(Folder::path));
        app.finish();
        app.cleanup();
        game::run_on_one_thread(&mut app);

        let pad = app.world_mut().spawn_empty().id();
        let mut rig = Self { app, window: Entity::PLACEHOLDER, pad };
        rig.window = rig.the::<Window>().id();
        rig
    }

    pub fn on_title() -> Self {
        Self::launch(Setup::default())
    }

    pub fn in_room() -> Self {
        Self::on_title().enter_room()
    }

    /// Starts the bare room with its clock running.
    pub fn enter_room(mut self) -> Self {
        self.send(Request::NewRun(Some(ROOM)));
        self.frames(4);
        self.sim_mut().clock_mut().started = true;
        self
    }

    /// Goes to the title, and from there to the village as a new character who skips the first steps.
    pub fn begin_as(&mut self, name: &str) {
        self.begin_as_newcomer(name);
        self.send(TownRequest::SkipFirstSteps);
        self.frames(2);
    }

    pub fn begin_as_newcomer(&mut self, name: &str) {
        self.send(Request::Leave);
        self.frames(2);
        self.game_mut().typed_name = name.to_owned();
        self.send(TownRequest::Create);
        self.frames(4);
    }

    /// What a frame saves is on disk before the next, so that a test can look at it.
    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
            self.app.world_mut().resource_mut::<Game>().bypass_change_detection().finish_writing();
        }
    }

    /// Fails if the screen has not come within ten seconds of play.
    #[track_caller]
    pub fn wait_for(&mut self, screen: Screen) {
        for _ in 0..600 {
            if self.screen() == screen {
                return;
            }
            self.frames(1);
        }
        panic!("{:?} does not lead to {screen:?}", self.screen());
    }

    pub fn send<M: Message>(&mut self, message: M) {
        self.app.world_mut().write_message(message);
    }

    pub fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub fn menu(&self) -> &Menu {
        self.app.world().resource::<Menu>()
    }

    pub fn settings(&self) -> &Settings {
        self.app.world().resource::<Settings>()
    }

    pub fn game_mut(&mut self) -> &mut Game {
        self.app.world_mut().resource_mut::<Game>().into_inner()
    }

    pub fn her(&self) -> &Character {
        &self.app.world().resource::<Hero>().character
    }

    pub fn her_mut(&mut self) -> &mut Character {
        &mut self.app.world_mut().resource_mut::<Hero>().into_inner().character
    }

    pub fn stroll(&self) -> &TownWalk {
        self.app.world().resource::<TownWalk>()
    }

    pub fn session(&self) -> &Session {
        self.app.world().resource::<Session>()
    }

    pub fn sim(&self) -> &Sim {
        &self.session().sim
    }

    pub fn sim_mut(&mut self) -> &mut Sim {
        &mut self.app.world_mut().resource_mut::<Session>().into_inner().sim
    }

    /// All that has happened since launch.
    pub fn events(&self) -> &[Event] {
        &self.app.world().resource::<Heard>().0
    }

    pub fn count(&self, wanted: Event) -> usize {
        self.events().iter().filter(|event| **event == wanted).count()
    }

    /// How far she goes in a tenth of a second, once she has had time to speed up or to stop.
    pub fn stride(&mut self) -> Vec2 {
        self.frames(15);
        let from = self.sim().player().body.at;
        self.frames(6);
        self.sim().player().body.at - from
    }

    /// Every entity that has a component.
    pub fn each<C: Component>(&self) -> Vec<EntityRef<'_>> {
        let world = self.app.world();
        let Some(mut query) = world.try_query_filtered::<Entity, With<C>>() else { return Vec::new() };
        query.iter(world).map(|entity| world.entity(entity)).collect()
    }

    #[track_caller]
    pub fn the<C: Component>(&self) -> EntityRef<'_> {
        let all = self.each::<C>();
        assert_eq!(all.len(), 1, "entities with {}", std::any::type_name::<C>());
        all[0]
    }

    pub fn window(&self) -> &Window {
        self.app.world().get::<Window>(self.window).unwrap()
    }

    /// A place given as a share of the window's width and height.
    pub fn across_window(&self, x: f32, y: f32) -> Vec2 {
        self.window().physical_size().as_vec2() * Vec2::new(x, y)
    }

    /// Every text that is not hidden.
    pub fn texts(&self) -> Vec<String> {
        let shown = self.each::<Text>().into_iter().filter(|node| is_shown(*node));
        shown.map(|node| node.get::<Text>().unwrap().0.replace('\u{2060}', "")).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text == words)
    }

    pub fn area(&self, node: EntityRef) -> Rect {
        let view = self.the::<IsDefaultUiCamera>().get::<Camera>().unwrap().physical_viewport_rect().unwrap();
        let area = ui::area_of(node.get::<ComputedNode>().unwrap(), node.get::<UiGlobalTransform>().unwrap());
        Rect::from_center_size(area.center() + view.min.as_vec2(), area.size())
    }

    /// The menu's items that do this.
    pub fn widgets(&self, press: &MenuCommand) -> Vec<EntityRef<'_>> {
        self.each::<Widget>().into_iter().filter(|node| node.get::<Widget>().unwrap().press == *press).collect()
    }

    /// The topmost of [`Self::widgets`].
    #[track_caller]
    pub fn widget(&self, press: &MenuCommand) -> EntityRef<'_> {
        let topmost = self.widgets(press).into_iter().min_by_key(|node| self.area(*node).min.y as i32);
        let Some(widget) = topmost else { panic!("{:?} has no {press:?}", self.screen()) };
        widget
    }

    pub fn hud_button(&self, control: Control) -> Vec2 {
        let button = self.each::<HudButton>().into_iter().find(|node| node.get::<HudButton>().unwrap().0 == control);
        self.area(button.unwrap()).center()
    }

    /// The spot that pushes the on-screen pad fully to the right.
    pub fn right_of_pad(&self) -> Vec2 {
        let pad = self.area(self.the::<OnScreenPad>());
        pad.center() + Vec2::X * pad.width() * 0.4
    }
}

pub fn is_shown(node: EntityRef) -> bool {
    node.get::<InheritedVisibility>().is_some_and(|visibility| visibility.get())
}
