//! What is shown over a stage. It is built anew for each stage and language.

mod arrows;
mod banner;
mod bargains;
mod belt;
mod clock;
mod live;
mod minimap;
mod numbers;
mod prompts;
mod run_status;
mod score;
mod touch;
mod vitals;

use bevy::prelude::*;

pub use arrows::Arrow;
pub use touch::{HudButton, OnScreenPad};

use super::theme::{Typeface, layer};
use super::widgets::cover;
use crate::game::{Game, Phase, Screen, Session, StageChanged};
use crate::sim::Sim;
use crate::text::Lang;
use crate::view::Art;

pub fn plugin(app: &mut App) {
    app.init_resource::<live::Memory>().add_systems(Update, touch::press.in_set(Phase::Widgets)).add_systems(
        Update,
        (
            rebuild,
            (live::remember, live::refresh, hide_behind_menus, minimap::refresh, arrows::refresh).chain(),
            (numbers::launch, numbers::animate, banner::announce, banner::animate).chain(),
        )
            .chain()
            .in_set(Phase::Ui),
    );
}

/// What the HUD's parts are built from.
struct Parts<'a> {
    sim: &'a Sim,
    art: &'a Art,
    font: &'a Typeface,
    lang: Lang,
    is_from_editor: bool,
}

#[derive(Component)]
struct Hud;

fn rebuild(
    mut commands: Commands,
    mut changed: MessageReader<StageChanged>,
    (game, session, art, font): (Res<Game>, Option<Res<Session>>, Res<Art>, Res<Typeface>),
    mut images: ResMut<Assets<Image>>,
    mut memory: ResMut<live::Memory>,
    old: Query<Entity, With<Hud>>,
    mut built_in: Local<Lang>,
) {
    if changed.read().count() > 0 {
        *memory = live::Memory::default();
    } else if *built_in == game.lang {
        return;
    }
    *built_in = game.lang;
    old.iter().for_each(|root| commands.entity(root).despawn());
    let Some(session) = session.filter(|session| !session.is_ghost()) else { return };
    let parts = Parts {
        sim: &session.sim,
        art: &art,
        font: &font,
        lang: game.lang,
        is_from_editor: game.home == Screen::Editor,
    };
    commands.spawn((Hud, cover(), GlobalZIndex(layer::HUD))).with_children(|hud| {
        clock::vignette(hud, &parts);
        bargains::build(hud, &parts);
        vitals::build(hud, &parts);
        clock::build(hud, &parts);
        score::build(hud, &parts);
        minimap::build(hud, &parts, &mut images);
        belt::build(hud, &parts);
        run_status::gauge(hud, &parts);
        arrows::build(hud, &parts);
    });
    commands.spawn((Hud, cover(), GlobalZIndex(layer::NUMBERS))).with_children(|hud| numbers::build(hud, &parts));
    commands.spawn((Hud, cover(), GlobalZIndex(layer::EVENT))).with_children(|hud| prompts::build(hud, &parts));
    commands.spawn((Hud, cover(), GlobalZIndex(layer::EVENT - 1))).with_children(|hud| banner::build(hud, &parts));
}

/// The interface is drawn after the blur, so through glass it would show sharp.
fn hide_behind_menus(screen: Res<State<Screen>>, mut roots: Query<&mut Visibility, With<Hud>>) {
    for mut visibility in &mut roots {
        visibility.set_if_neq(if *screen.get() == Screen::Playing {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
