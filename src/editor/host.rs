//! The editor in the game's window, and going from one to the other.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::FontCx;
use bevy::window::WindowCloseRequested;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, Color32, FontData, FontFamily};
use bevy_egui::input::ModifierKeysState;
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiInputSet, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext,
};

use super::catalog::Catalog;
use super::{Editor, Wish};
use crate::game::{Game, Phase, Request, Screen};
use crate::ui::korean_font;

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .add_systems(PostStartup, |mut commands: Commands, window: Single<Entity, With<IsDefaultUiCamera>>| {
            commands.entity(*window).insert(PrimaryEguiContext);
        })
        .add_systems(
            PreUpdate,
            keep_brief_modifiers.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext),
        )
        .add_systems(EguiPrimaryContextPass, (dress, show.run_if(in_state(Screen::Editor))).chain())
        .add_systems(Update, come_and_go.in_set(Phase::Input))
        // A logout cannot be asked whether to save, so the work is left to be recovered.
        .add_systems(Last, (|mut editor: ResMut<Editor>| editor.autosave()).run_if(on_message::<AppExit>));
}

/// bevy_egui gives a whole frame's keys the modifiers that it ends with, so a quick Ctrl+Z would be a plain Z.
fn keep_brief_modifiers(
    mut keys: MessageReader<KeyboardInput>,
    mut state: ResMut<ModifierKeysState>,
    mut kept: Local<[bool; 3]>,
) {
    let (keys, ModifierKeysState { ctrl, shift, win, .. }): (Vec<_>, _) = (keys.read().collect(), &mut *state);
    for ((modifier, is_down), kept) in
        [(Key::Control, ctrl), (Key::Shift, shift), (Key::Super, win)].into_iter().zip(&mut *kept)
    {
        let last = keys.iter().rposition(|key| key.logical_key == modifier);
        let is_held = last.map_or(*is_down && !*kept, |last| keys[last].state.is_pressed());
        *kept = !is_held
            && keys[..last.unwrap_or(0)].iter().any(|key| key.state.is_pressed() && key.logical_key != modifier);
        *is_down = is_held || *kept;
    }
}

fn dress(mut contexts: EguiContexts, mut fonts: ResMut<FontCx>, mut is_dressed: Local<bool>) {
    let Some(context) = contexts.ctx_mut().ok().filter(|_| !std::mem::replace(&mut *is_dressed, true)) else { return };
    if let Some((bytes, index)) = korean_font(&mut fonts) {
        let families =
            [(FontFamily::Proportional, FontPriority::Highest), (FontFamily::Monospace, FontPriority::Lowest)]
                .map(|(family, priority)| InsertFontFamily { family, priority });
        context.add_font(FontInsert::new("korean", FontData { index, ..FontData::from_owned(bytes) }, families.into()));
    }
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        style.text_styles.values_mut().for_each(|font| font.size += 1.0);
        (style.spacing.button_padding, style.spacing.interact_size.y) = (egui::vec2(7.0, 3.0), 22.0);
        let visuals = &mut style.visuals;
        let shade = |light: u8| Color32::from_rgb(light + 6, light, light + light / 2 + 10);
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color, visuals.faint_bg_color) =
            (shade(24), shade(30), shade(12), shade(30));
        (visuals.selection.bg_fill, visuals.selection.stroke.color) =
            (Color32::from_rgb(0x7a, 0x4c, 0x1c), Color32::from_rgb(0xff, 0xf6, 0xb0));
        let widgets = &mut visuals.widgets;
        for (widget, light) in [
            (&mut widgets.noninteractive, 24),
            (&mut widgets.inactive, 48),
            (&mut widgets.hovered, 70),
            (&mut widgets.active, 84),
            (&mut widgets.open, 56),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) =
                (shade(light), shade(light), Color32::from_rgb(0xe8, 0xe2, 0xdc));
        }
    });
}

fn show(mut contexts: EguiContexts, mut editor: ResMut<Editor>) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    editor.show(&mut egui::Ui::new(context.clone(), "editor".into(), whole));
}

fn come_and_go(
    (screen, keys): (Res<State<Screen>>, Res<ButtonInput<KeyCode>>),
    mut editor: ResMut<Editor>,
    mut game: ResMut<Game>,
    mut closing: MessageReader<WindowCloseRequested>,
    mut requests: MessageWriter<Request>,
    mut exit: MessageWriter<AppExit>,
) {
    let is_closing = closing.read().count() > 0;
    let is_playing = *screen.get() != Screen::Editor;
    if is_closing {
        editor.ask_to_quit();
    } else if keys.just_pressed(KeyCode::F5) && !is_playing && editor.question.is_none() {
        editor.play();
    }
    if is_playing && (is_closing || keys.just_pressed(KeyCode::F5)) {
        requests.write(Request::Leave);
    }
    if editor.lang != game.lang {
        editor.lang = game.lang;
        editor.catalog = Catalog::of(&editor.content(), game.lang).into();
    }
    match editor.wish.take() {
        Some(Wish::Play { seed, bot }) => {
            editor.autosave();
            game.replace_library(editor.library());
            let (stand_in, loadout) = (editor.stand_in.take(), editor.stand_in_loadout.take());
            // Only a win of the stage itself is kept as its proof.
            let is_proof = editor.workshop.is_some() && stand_in.is_none() && !editor.has_own_build;
            game.mods.edited = is_proof.then(|| editor.draft.folder.clone());
            (game.loadout, game.seed, game.bot) = (loadout.unwrap_or_else(|| editor.loadout.clone()), Some(seed), bot);
            requests.write(Request::NewRun(Some(stand_in.map_or(editor.draft.number, |stage| stage.number))));
        }
        Some(Wish::Quit) => {
            exit.write(AppExit::Success);
        }
        None => {}
    }
}
