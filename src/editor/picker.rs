//! A drop-down list with pictures, which can be searched.

use bevy_egui::egui::{
    self, Button, Key, Popup, PopupCloseBehavior, Response, RichText, ScrollArea, TextEdit, Ui, vec2,
};

use super::catalog::Choice;
use super::pictures::Pictures;
use crate::text::shortened;

const ROW: f32 = 28.0;
/// A shorter list has no search field.
const LONG: usize = 9;

/// A choice as a button, with its picture.
pub fn button<'a>(ui: &Ui, choice: &Choice, side: f32, pictures: Option<&mut Pictures>) -> Button<'a> {
    let picture = choice.look.zip(pictures).map(|(look, pictures)| pictures.image(ui.ctx(), look, side));
    Button::opt_image_and_text(picture, Some(choice.name.clone().into())).truncate()
}

/// Shows `current` by its name if it is among them. Returns the value of another that was picked.
pub fn pick(
    ui: &mut Ui,
    id: &str,
    current: &str,
    choices: &[&[Choice]],
    mut pictures: Option<&mut Pictures>,
) -> Option<String> {
    let known = choices.iter().copied().flatten().find(|choice| choice.is(current));
    let shown = known.cloned().unwrap_or_else(|| Choice::plain(current, shortened(current, 40)));
    let width = ui.available_width().clamp(90.0, 156.0);
    let response = ui.push_id(id, |ui| {
        ui.set_max_width(width);
        ui.add(button(ui, &shown, 18.0, pictures.as_deref_mut()).right_text("⏷").min_size(vec2(width, 0.0)))
    });
    menu(&response.inner, &shown.value, choices, pictures).filter(|value| *value != shown.value)
}

/// The list, under whatever opens it.
pub fn menu(
    opener: &Response,
    current: &str,
    choices: &[&[Choice]],
    mut pictures: Option<&mut Pictures>,
) -> Option<String> {
    let (id, is_fresh, mut picked) = (opener.id.with("search"), opener.clicked(), None);
    Popup::menu(opener).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        let all = choices.iter().copied().flatten();
        let mut typed: String = ui.data(|data| data.get_temp(id)).filter(|_| !is_fresh).unwrap_or_default();
        let (mut is_entered, mut has_changed) = (false, false);
        ui.set_width(if all.clone().any(|choice| !choice.note.is_empty()) { 440.0 } else { 230.0 });
        if all.clone().count() > LONG {
            let field = ui.add(TextEdit::singleline(&mut typed).hint_text("🔍").desired_width(f32::INFINITY));
            (is_entered, has_changed) = (ui.input(|input| input.key_pressed(Key::Enter)), field.changed());
            if !field.has_focus() && !is_entered {
                field.request_focus();
            }
        }
        ui.data_mut(|data| data.insert_temp(id, typed.clone()));
        let wanted = typed.trim().to_lowercase();
        let mut found = Vec::from_iter(all.filter(|choice| wanted.is_empty() || choice.has(&wanted)));
        // A look of the same sheet as the present one is the likeliest to be meant.
        let is_akin =
            |choice: &Choice| current.split_once('/').is_some_and(|(sheet, _)| choice.value.starts_with(sheet));
        if !wanted.is_empty() {
            found.sort_by_cached_key(|choice| (!is_akin(choice), !choice.name.to_lowercase().starts_with(&wanted)));
        }
        picked = found.first().filter(|_| is_entered).map(|first| first.value.clone());
        let step = ROW + ui.spacing().item_spacing.y;
        let height = (step * found.len() as f32).min(340.0);
        let mut area = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
        if is_fresh || has_changed {
            let place = found.iter().position(|choice| choice.value == current).filter(|_| is_fresh).unwrap_or(0);
            area = area.vertical_scroll_offset(place.saturating_sub(4) as f32 * step);
        }
        area.show_rows(ui, ROW, found.len(), |ui, rows| {
            for choice in &found[rows] {
                let note = RichText::new(shortened(&choice.note, 34)).weak().size(12.0);
                let row = button(ui, choice, ROW - 4.0, pictures.as_deref_mut()).selected(choice.value == current);
                let row = ui.add(row.right_text(note).min_size(vec2(ui.available_width(), ROW)));
                row.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &choice.name));
                let row = if choice.note.is_empty() { row } else { row.on_hover_text(&choice.note) };
                if row.clicked() {
                    picked = Some(choice.value.clone());
                }
            }
        });
        if picked.is_some() {
            ui.close();
        }
    });
    picked
}
