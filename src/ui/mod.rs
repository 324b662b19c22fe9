//! The HUD and the menus, laid out for 1920 x 1080 and scaled to the window.

mod about;
mod boons;
mod boons_for_two;
mod characters;
mod clock_graph;
mod cloud;
mod daily;
mod help;
mod hourglass;
mod hud;
mod join;
mod menu;
mod meter;
mod mods;
mod offer;
mod pause;
mod problems;
mod race;
mod recordings;
mod results;
mod settings;
mod stages;
mod story;
mod theme;
mod title;
mod toasts;
mod town;
mod widgets;
mod window;

use bevy::prelude::*;

pub use cloud::SyncIcon;
pub use hud::{Arrow, HudButton, HudPane, OnScreenPad, hud_share};
pub use menu::{Choice, Field, Flag, Menu, MenuCommand, Modal, Widget};
pub use settings::CONTROLS_TAB;
pub use theme::korean_font;
pub use widgets::area_of;
pub use window::on_desktop;

use crate::game::{Phase, Screen};
use crate::text::{Lang, Phrase};

pub fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, menu::plugin, window::plugin, hud::plugin, town::plugin))
        .add_systems(
            Update,
            (
                toasts::show,
                meter::show,
                recordings::show_progress.after(menu::Built),
                story::animate.after(menu::Built),
                results::show_last_moments.after(menu::Built),
                cloud::show_icon,
                problems::show_reload_errors,
                widgets::flip_books.after(menu::Built),
            )
                .in_set(Phase::Ui),
        )
        .add_systems(PostUpdate, widgets::sync_labels.before(bevy::ui::UiSystems::Prepare));
}

/// Such as `2P`.
fn seat_name(seat: usize, lang: Lang) -> String {
    lang.say(&Phrase::new("co-op-seat").with("number", seat + 1))
}

/// Builds a screen's menu, if it has one.
fn build(screen: Screen, page: &mut menu::Page) {
    match screen {
        Screen::Title => title::build(page),
        Screen::Stages => stages::build(page),
        Screen::About => about::build(page),
        Screen::Settings => settings::build(page),
        Screen::Help => help::build(page),
        Screen::Problems => problems::build(page),
        Screen::Paused => pause::build(page),
        Screen::Offer => offer::build(page),
        Screen::Boons if page.ui.game.co_op.has_person() => boons_for_two::build(page),
        Screen::Boons => boons::build(page),
        Screen::Hourglass => hourglass::at_camp(page),
        Screen::Daily => daily::build(page),
        Screen::Smithy => town::smithy::build(page),
        Screen::Shrine => town::shrine::build(page),
        Screen::Gumiho => town::gumiho::build(page),
        Screen::Souls => town::souls::build(page),
        Screen::Bestiary => town::bestiary::build(page),
        Screen::Classes => town::classes::build(page),
        Screen::Achievements => town::achievements::build(page),
        Screen::Codex => town::codex::build(page),
        Screen::Results if page.ui.session.is_some_and(|session| session.racing.is_some()) => race::results(page),
        Screen::Results => results::build(page),
        Screen::Characters => characters::list(page),
        Screen::Cloud => cloud::account(page),
        Screen::Conflict => cloud::conflict(page),
        Screen::Naming => characters::naming(page),
        Screen::Town => town::overlay::build(page),
        Screen::Status => town::status::build(page),
        Screen::Inventory => town::inventory::build(page),
        Screen::Shop => town::shop::build(page),
        Screen::Inn => town::inn::build(page),
        Screen::Gallery => town::gallery::build(page),
        Screen::Ending => town::ending::build(page),
        Screen::Gate => town::gate::build(page),
        Screen::Homeward => town::gate::homeward(page),
        Screen::Expedition => town::expedition::build(page),
        Screen::Report => town::report::build(page),
        Screen::Recordings => recordings::list(page),
        Screen::Playing => recordings::controls(page),
        Screen::Story => story::build(page),
        Screen::Range => town::range::build(page),
        Screen::Mods => mods::build(page),
        Screen::Crossroads => town::campaigns::crossroads(page),
        Screen::Join => join::build(page),
        Screen::Race => race::start(page),
        Screen::Editor => {}
    }
}

// Released names.
#[doc(hidden)]
pub use self::MenuCommand as Press;
