//! The widgets that hold a value or a collection: slider, switch, drop-down, tabs, list, grid and text field.

use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle};

use super::builder::{Side, centred, setting_row};
use super::looks::{Knob, Scrolls, Thumb, Track};
use super::typing::Dots;
use super::{Choice, Field, Flag, MenuBuilder, MenuCommand, Modal};
use crate::profile::Dial;
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, picture, row, well};
use crate::view::Frame;

const CARD_GAP: f32 = 12.0;

fn pill(width: Val, height: f32) -> Node {
    Node { width, height: px(height), border_radius: BorderRadius::MAX, flex_shrink: 0.0, ..row(0.0) }
}

impl MenuBuilder<'_> {
    /// A row that names a setting, explains it in a tooltip, and holds its control.
    fn setting(
        &mut self,
        parent: &mut Parent,
        key: &'static str,
        press: MenuCommand,
        control: impl FnOnce(&mut Parent, &mut Self),
    ) {
        self.item(parent, setting_row(), press, |line, ui| {
            line.spawn((ui.font.text(ui.lang.text(key), 26.0, theme::TEXT), TextLayout::no_wrap()));
            if let Some(words) = ui.lang.about("tip", key) {
                ui.tooltip(line, Side::Right, None, words);
            }
            control(line, ui);
        });
    }

    pub fn slider(&mut self, parent: &mut Parent, key: &'static str, dial: Dial) {
        let value = self.settings.percent(dial);
        let range = dial.range();
        let filled = percent(100.0 * (value - range.start()) as f32 / (range.end() - range.start()) as f32);
        self.setting(parent, key, MenuCommand::Slide(dial), |line, ui| {
            let handle = Node {
                position_type: PositionType::Absolute,
                left: filled,
                margin: UiRect::left(px(-13)),
                ..pill(px(26), 26.0)
            };
            let parts =
                children![(pill(filled, 10.0), BackgroundColor(theme::ACCENT)), (handle, BackgroundColor(theme::TEXT))];
            let figure = (
                ui.font.text(format!("{value}%"), 26.0, theme::ACCENT),
                TextLayout::justify(Justify::Right),
                Node { width: px(80), ..default() },
            );
            line.spawn((
                row(16.0),
                children![(pill(px(280), 10.0), BackgroundColor(theme::RIM), Track(dial), parts), figure],
            ));
        });
    }

    pub fn switch(&mut self, parent: &mut Parent, key: &'static str, flag: Flag) {
        let on = flag.is_on_for(self.seat, self.settings, self.low_graphics);
        self.setting(parent, key, MenuCommand::Set(flag, !on), |line, ui| {
            let knob = (pill(px(26), 26.0), BackgroundColor(theme::TEXT), Knob { item: ui.menu.items.len() - 1, on });
            let track = (
                Node { padding: UiRect::horizontal(px(3)), ..pill(px(68), 32.0) },
                BackgroundColor(if on { theme::ACCENT } else { theme::RIM }),
            );
            let word = ui.font.text(ui.lang.text(if on { "switch-on" } else { "switch-off" }), 22.0, theme::FAINT);
            line.spawn((row(14.0), children![word, (track, children![knob])]));
        });
    }

    pub fn drop_down(&mut self, parent: &mut Parent, key: &'static str, choice: Choice) {
        self.setting(parent, key, MenuCommand::Open(Modal::DropDown(choice)), |line, ui| {
            ui.choice_box(line, choice, 280.0)
        });
    }

    /// The current option; and, while it is open, all of them.
    pub fn choice_box(&mut self, parent: &mut Parent, choice: Choice, width: f32) {
        let (options, current) = choice.options(self);
        let node = Node {
            width: px(width),
            height: px(40),
            padding: UiRect::horizontal(px(14)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(8)),
            ..setting_row()
        };
        parent.spawn((node, BackgroundColor(theme::INK), BorderColor::all(theme::RIM))).with_children(|field| {
            field.spawn((
                self.font.text(
                    options.get(current).cloned().unwrap_or_else(|| self.lang.text("sort-choose")),
                    24.0,
                    theme::ACCENT,
                ),
                TextLayout::no_wrap(),
            ));
            field.spawn((picture(self.art.icon("arrow"), 1.5), UiTransform::from_rotation(Rot2::degrees(90.0))));
            if self.menu.modal != Some(Modal::DropDown(choice)) {
                return;
            }
            // These are at the foot of their pages.
            let opens_up = matches!(choice, Choice::Sort | Choice::Vow | Choice::Planets);
            let list = Node {
                position_type: PositionType::Absolute,
                left: px(-2),
                right: px(-2),
                top: if opens_up { Val::Auto } else { px(42) },
                bottom: if opens_up { px(42) } else { Val::Auto },
                padding: UiRect::all(px(2)),
                ..column(4.0)
            };
            field
                .spawn((well(list, theme::ACCENT), GlobalZIndex(layer::DIALOG), OverrideClip))
                .insert(BackgroundColor(theme::INK))
                .with_children(|list| {
                    if self.menu.focus == usize::MAX {
                        self.menu.focus = self.menu.items.len() + if current < options.len() { current } else { 0 };
                    }
                    let row = self.row.take();
                    self.in_modal = true;
                    self.list(list, Vec2::new(width - 10.0, 7.5 * 52.0), |list, ui| {
                        for (index, words) in options.into_iter().enumerate() {
                            let node = Node { height: px(48), overflow: Overflow::clip(), ..centred(8.0) };
                            ui.item(list, node, MenuCommand::Pick(choice, index), |option, ui| {
                                option.spawn((ui.font.text(words, 24.0, theme::TEXT), TextLayout::no_wrap()));
                            });
                        }
                    });
                    (self.in_modal, self.row) = (false, row);
                });
        });
    }

    /// Returns which is open.
    pub fn tabs(&mut self, parent: &mut Parent, keys: &[&'static str], width: f32) -> usize {
        let open = self.tab() % keys.len();
        self.line(parent, row(8.0), |line, ui| {
            for (index, key) in keys.iter().enumerate() {
                ui.item(
                    line,
                    Node { width: px(width), height: px(48), ..centred(12.0) },
                    MenuCommand::Tab(index),
                    |tab, ui| {
                        tab.spawn(ui.font.text(
                            ui.lang.text(key),
                            24.0,
                            if index == open { theme::ACCENT } else { theme::FAINT },
                        ));
                        if index == open {
                            tab.spawn((
                                Node { position_type: PositionType::Absolute, bottom: px(1), ..pill(percent(60), 4.0) },
                                BackgroundColor(theme::ACCENT),
                            ));
                        }
                    },
                );
            }
        });
        open
    }

    /// A column that scrolls, by wheel, by dragging and to follow the focus. A page has one at most, and so has a drop-down.
    pub fn list(&mut self, parent: &mut Parent, size: Vec2, fill: impl FnOnce(&mut Parent, &mut Self)) {
        parent.spawn(Node { width: px(size.x), max_height: px(size.y), flex_shrink: 0.0, ..default() }).with_children(
            |frame| {
                let node = Node {
                    width: percent(100),
                    max_height: px(size.y),
                    padding: UiRect::all(px(4)),
                    overflow: Overflow::scroll_y(),
                    align_items: AlignItems::Stretch,
                    ..column(4.0)
                };
                // Beneath an open drop-down it stands still.
                let held = self.menu.scroll_beneath.filter(|_| !self.in_modal);
                let mut list = frame.spawn((node, ScrollPosition(Vec2::Y * held.unwrap_or(self.menu.scroll))));
                list.with_children(|list| fill(list, self));
                if held.is_some() {
                    return;
                }
                list.insert(Scrolls);
                let thumb = Node { position_type: PositionType::Absolute, right: px(-12), ..pill(px(7), 0.0) };
                frame.spawn((thumb, BackgroundColor(theme::FAINT), Thumb));
            },
        );
    }

    /// A list of rows of cards, so many to a row at most. `fill` is given a row's entries, and the width of a card.
    pub fn card_rows<T>(
        &mut self,
        parent: &mut Parent,
        size: Vec2,
        (all, most): (&[T], usize),
        mut fill: impl FnMut(&mut Parent, &mut Self, &[T], f32),
    ) {
        let across = all.len().clamp(1, most);
        let width = (size.x + CARD_GAP) / across as f32 - CARD_GAP;
        self.list(parent, size + 8.0, |list, ui| all.chunks(across).for_each(|some| fill(list, ui, some, width)));
    }

    /// One row of [`Self::card_rows`].
    pub fn card_row(&mut self, list: &mut Parent, fill: impl FnOnce(&mut Parent, &mut Self)) {
        let margin = UiRect::vertical(px(4));
        self.line(list, Node { align_items: AlignItems::Stretch, flex_shrink: 0.0, margin, ..row(CARD_GAP) }, fill);
    }

    /// Pictures in rows, each with a name and a description in its tooltip.
    /// They are as large as lets all of them fit in `room`.
    pub fn grid(&mut self, parent: &mut Parent, room: Vec2, cells: &[(Frame, String, String)]) {
        let pitch = |columns: usize| (room.x / columns as f32).floor();
        let fits = |&columns: &usize| cells.len().div_ceil(columns) as f32 * pitch(columns) <= room.y;
        let columns = (10..40).find(fits).unwrap_or(40);
        let side = pitch(columns) - 10.0;
        for cells in cells.chunks(columns) {
            self.line(parent, row(10.0), |line, ui| {
                for (frame, name, words) in cells {
                    ui.item(
                        line,
                        Node { width: px(side), height: px(side), ..centred(12.0) },
                        MenuCommand::Nothing,
                        |cell, ui| {
                            cell.spawn(picture(
                                frame.clone(),
                                ((side - 10.0) / frame.rect.size().max_element()).min(side / 28.0),
                            ));
                            ui.tooltip(cell, Side::Under, Some(name.clone()), words.clone());
                        },
                    );
                }
            });
        }
    }

    pub fn text_field(&mut self, parent: &mut Parent, key: &'static str, field: Field, when_empty: &'static str) {
        self.setting(parent, key, MenuCommand::Open(Modal::Typing(field)), |line, ui| {
            let typing = ui.menu.modal == Some(Modal::Typing(field));
            let typed = field.text(ui.game);
            let mut frame = line.spawn(well(field.frame(), if typing { theme::ACCENT } else { theme::RIM }));
            if typing {
                // Bevy cannot mask a field, so a password is typed unseen, under its dots.
                let is_secret = field == Field::Password;
                let [ink, caret] = if is_secret { [Color::NONE; 2] } else { [theme::TEXT, theme::ACCENT] };
                let usual = TextCursorStyle { color: caret, ..default() };
                frame.with_child((
                    Node { width: percent(100), ..default() },
                    EditableText { max_characters: Some(field.longest()), ..EditableText::new(typed) },
                    if is_secret { TextCursorStyle { selected_text_color: Some(ink), ..usual } } else { usual },
                    ui.font.sized(24.0),
                    TextColor(ink),
                    TextLayout::no_wrap(),
                ));
                if is_secret {
                    let node = Node { position_type: PositionType::Absolute, left: px(12), ..default() };
                    frame.with_child((Dots, node, ui.font.text("", 24.0, theme::TEXT), TextLayout::no_wrap()));
                }
            } else if typed.is_empty() {
                frame.with_child(ui.font.text(ui.lang.text(when_empty), 24.0, theme::FAINT));
            } else {
                frame.with_child((ui.font.text(field.shown(ui.game), 24.0, theme::TEXT), TextLayout::no_wrap()));
            }
        });
    }
}
