//! What is shown over a stage. It is built anew for each stage and language, and when a finger takes over or lets go.

mod arrows;
mod banner;
mod bargains;
mod belt;
mod clock;
mod co_op;
mod doors;
mod hints;
mod live;
mod minimap;
mod numbers;
mod panes;
mod prompts;
mod race;
mod range;
mod run_status;
mod score;
mod things;
mod touch;
mod vitals;

use bevy::prelude::*;

pub use arrows::Arrow;
pub(super) use doors::{reward_words, twist_words};
pub use panes::{HudPane, hud_share};
pub use touch::{HudButton, OnScreenPad};

use super::theme::{Typeface, layer};
use super::widgets::cover;
use crate::content::Library;
use crate::game::{Driver, Game, Hero, Phase, Screen, Session, StageChanged};
use crate::input::InUse;
use crate::profile::{Guide, Settings};
use crate::sim::{Player, Sim};
use crate::text::Lang;
use crate::view::Art;

pub fn plugin(app: &mut App) {
    app.init_resource::<panes::Thinned>().add_systems(First, panes::restore).add_systems(Last, panes::thin);
    app.init_resource::<live::Memory>().add_systems(Update, touch::press.in_set(Phase::Widgets)).add_systems(
        Update,
        (
            rebuild,
            (
                live::remember,
                live::refresh,
                hide_behind_menus,
                panes::measure,
                minimap::follow_gates,
                minimap::refresh,
                arrows::refresh,
            )
                .chain(),
            (numbers::launch, numbers::animate, banner::announce, banner::animate).chain(),
        )
            .chain()
            .in_set(Phase::Ui),
    );
}

/// What the HUD's parts are built from.
#[derive(Clone, Copy)]
struct Parts<'a> {
    /// Whose they are, if they are one player's.
    seat: usize,
    name: &'a str,
    sim: &'a Sim,
    /// Today's, which a replay may not be of.
    library: &'a Library,
    art: &'a Art,
    font: &'a Typeface,
    lang: Lang,
    is_from_editor: bool,
    is_for_touch: bool,
    /// Another stage follows, before which the boons that are owed can be picked.
    leads_on: bool,
    /// Keys and buttons are named only for someone who has them.
    has_hands: bool,
    /// What the character has heard of, if there is one.
    guide: Option<&'a Guide>,
}

impl<'a> Parts<'a> {
    fn player(&self) -> &'a Player {
        self.sim.players().seat(self.seat)
    }
}

#[derive(Component)]
struct Hud;

fn rebuild(
    mut commands: Commands,
    mut changed: MessageReader<StageChanged>,
    (game, session, art, font): (Res<Game>, Option<Res<Session>>, Res<Art>, Res<Typeface>),
    (hero, in_use): (Option<Res<Hero>>, Res<InUse>),
    mut images: ResMut<Assets<Image>>,
    mut memory: ResMut<live::Memory>,
    old: Query<Entity, With<Hud>>,
    settings: Res<Settings>,
    mut built_for: Local<(Lang, Option<String>, bool)>,
) {
    if changed.read().count() > 0 {
        *memory = live::Memory::default();
    } else if (built_for.0, &built_for.1, built_for.2) == (game.lang, &settings.pack_language, in_use.touch) {
        return;
    }
    *built_for = (game.lang, settings.pack_language.clone(), in_use.touch);
    old.iter().for_each(|root| commands.entity(root).despawn());
    let Some(session) = session.filter(|session| !session.is_ghost()) else { return };
    let name = |seat: usize| hero.as_ref().map(|hero| hero.seat(seat).character.title()).unwrap_or_default();
    let names =
        [name(0), if matches!(session.partner, Some(Driver::Bot(_))) { game.lang.text("co-op-bot") } else { name(1) }];
    let parts = Parts {
        seat: 0,
        name: &names[0],
        sim: &session.sim,
        library: &game.library,
        art: &art,
        font: &font,
        lang: game.lang,
        is_from_editor: game.home == Screen::Editor,
        is_for_touch: in_use.touch,
        has_hands: true,
        leads_on: session.stage_after(&game.library).is_some(),
        guide: hero.as_ref().map(|hero| &hero.character.guide),
    };
    commands.spawn((Hud, cover(), GlobalZIndex(layer::NUMBERS))).with_children(|hud| numbers::build(hud, &parts));
    if session.range.is_some() {
        commands.spawn((Hud, cover(), GlobalZIndex(layer::HUD))).with_children(|hud| {
            range::build(hud, &parts);
            touch::build(hud, &parts);
        });
        return;
    }
    commands.spawn((Hud, cover(), GlobalZIndex(layer::HUD))).with_children(|hud| {
        bargains::build(hud, &parts);
        match session.sim.players().seats() {
            1 => {
                vitals::build(hud, &parts);
                belt::build(hud, &parts);
            }
            _ => co_op::build(
                hud,
                &parts,
                Parts {
                    seat: 1,
                    name: &names[1],
                    is_for_touch: false,
                    has_hands: session.is_person(1),
                    guide: hero.as_ref().map(|hero| &hero.seat(1).character.guide),
                    ..parts
                },
            ),
        }
        clock::build(hud, &parts);
        score::build(hud, &parts);
        minimap::build(hud, &parts, &mut images);
        touch::build(hud, &parts);
        doors::build(hud, &parts);
        session.racing.iter().for_each(|racing| race::build(hud, &parts, racing));
        hints::build(hud, &parts);
        things::build(hud, &parts);
        run_status::gauge(hud, &parts);
        arrows::build(hud, &parts);
    });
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
