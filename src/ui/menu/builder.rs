//! What a screen builds itself from: pages, panels, rows and buttons.

use bevy::prelude::*;

use super::looks::{Frosted, Pane, Slides, Tip};
use super::{Item, Menu, MenuCommand, Modal, Root, Widget};
use crate::content::Look;
use crate::game::{Game, Hero, Screen, Session};
use crate::input::Prompts;
use crate::profile::{Device, Settings};
use crate::text::{Lang, Phrase};
use crate::ui::theme::{self, Typeface, layer};
use crate::ui::widgets::{Parent, column, cover, glow, row, well};
use crate::view::Art;

/// What a screen's `build` is given. It spawns the frame, which a [`MenuBuilder`] fills.
pub struct Page<'a, 'w, 's> {
    pub ui: MenuBuilder<'a>,
    pub commands: Commands<'w, 's>,
}

/// Where a tooltip sits, relative to its item.
#[derive(Clone, Copy)]
pub enum Side {
    Under,
    Above,
    Right,
}

/// The game's state for a page to read, and the widgets that add items to the [`Menu`].
pub struct MenuBuilder<'a> {
    pub game: &'a Game,
    pub settings: &'a Settings,
    pub session: Option<&'a Session>,
    pub hero: Option<&'a Hero>,
    /// The seat whose device works the menu, and her prompts.
    pub seat: usize,
    pub prompts: &'a Prompts,
    pub partner_has_pad: bool,
    /// The items that are being added are for the second player's own cursor.
    pub is_partners: bool,
    pub art: &'a Art,
    pub font: &'a Typeface,
    pub lang: Lang,
    pub low_graphics: bool,
    pub(super) menu: &'a mut Menu,
    /// The row being filled, if items are going side by side.
    pub(super) row: Option<usize>,
    pub(super) in_modal: bool,
}

impl Page<'_, '_, '_> {
    /// The whole screen, for a page that lays itself out.
    pub fn open(&mut self, layer: i32, veil: f32, fill: impl FnOnce(&mut Parent, &mut MenuBuilder)) {
        let root = (Root, cover(), GlobalZIndex(layer), BackgroundColor(theme::INK.with_alpha(veil)));
        let slides = Slides { is_modal: self.ui.in_modal };
        self.commands.spawn(root).with_children(|root| {
            root.spawn((slides, cover())).with_children(|page| fill(page, &mut self.ui));
        });
    }

    /// A pane of dark glass in the middle, with a neon edge.
    pub fn glass(&mut self, layer: i32, node: Node, edge: Color, fill: impl FnOnce(&mut Parent, &mut MenuBuilder)) {
        self.open(layer, 0.55, |page, ui| {
            let node = Node { border: UiRect::all(px(3)), border_radius: BorderRadius::all(px(24)), ..node };
            // A shadow would tint the glass itself, so the glow is an outline.
            let halo = Outline::new(px(5), px(0), edge.with_alpha(0.14));
            let mut pane = page.spawn((Pane, node, BorderColor::all(edge), halo));
            if ui.in_modal {
                pane.insert((BackgroundColor(theme::GLASS.with_alpha(1.0)), glow(edge.with_alpha(0.4), 12.0)));
            } else {
                pane.insert((BackgroundColor(theme::GLASS), Frosted));
            }
            pane.with_children(|pane| fill(pane, ui));
        });
    }

    /// A panel over the page, which takes all input until it is answered.
    pub fn dialog(&mut self, heading: String, fill: impl FnOnce(&mut Parent, &mut MenuBuilder)) {
        self.ui.in_modal = true;
        self.panel(layer::DIALOG, heading, theme::ACCENT, fill);
    }

    /// A dialog with some words. If there is something to agree to, the focus begins on not doing it.
    pub fn ask(&mut self, heading: String, words: Phrase, yes: Option<(&'static str, MenuCommand)>) {
        self.dialog(heading, |dialog, ui| {
            dialog.spawn(ui.font.paragraph(ui.lang.say(&words), 28.0, theme::TEXT, 820.0, Justify::Center));
            if let Some((key, press)) = yes {
                ui.line(dialog, row(16.0), |buttons, ui| {
                    ui.button(buttons, ui.lang.text("menu-cancel"), MenuCommand::Close);
                    ui.button(buttons, ui.lang.text(key), press);
                });
            }
        });
    }

    /// Glass that fits its contents, under a heading.
    pub fn panel(
        &mut self,
        layer: i32,
        heading: String,
        colour: Color,
        fill: impl FnOnce(&mut Parent, &mut MenuBuilder),
    ) {
        let node = Node { padding: UiRect::axes(px(64), px(40)), max_width: px(1700), ..column(14.0) };
        self.glass(layer, node, colour, |panel, ui| {
            let size = if ui.in_modal { 40.0 } else { 60.0 };
            panel.spawn((ui.font.text(heading, size, colour), Node { margin: UiRect::bottom(px(6)), ..default() }));
            fill(panel, ui);
        });
    }
}

impl MenuBuilder<'_> {
    /// Anything that can have the focus. The first of a page has it to begin with.
    pub fn item(
        &mut self,
        parent: &mut Parent,
        node: Node,
        press: MenuCommand,
        fill: impl FnOnce(&mut Parent, &mut Self),
    ) {
        let index = self.menu.items.len();
        self.menu.items.push(Item {
            press: press.clone(),
            row: self.row.unwrap_or(index),
            in_modal: self.in_modal,
            is_partners: self.is_partners,
            has_details: false,
        });
        let node = Node { border: UiRect::all(px(3)), flex_shrink: 0.0, ..node };
        parent.spawn((node, Widget { index, press }, BoxShadow::default())).with_children(|item| fill(item, self));
    }

    /// Items side by side.
    pub fn line(&mut self, parent: &mut Parent, node: Node, fill: impl FnOnce(&mut Parent, &mut Self)) {
        self.line_in(self.menu.items.len(), parent, node, fill);
    }

    /// Like [`Self::line`], in a row that other lines may share. Rows go down the screen in the order of their numbers.
    pub fn line_in(&mut self, row: usize, parent: &mut Parent, node: Node, fill: impl FnOnce(&mut Parent, &mut Self)) {
        self.row = Some(row);
        parent.spawn(node).with_children(|line| fill(line, self));
        self.row = None;
    }

    /// As the screen opens, the focus is on the next item and not on the first.
    pub fn begin_at_next(&mut self) {
        if self.menu.age == 0.0 && self.menu.tab == 0 {
            self.menu.focus = self.next_index();
        }
    }

    /// The index that the next item will have.
    pub fn next_index(&self) -> usize {
        self.menu.items.len()
    }

    /// Fills `frame` while an item has the focus.
    pub fn details(&mut self, frame: &mut Parent, item: usize, node: Node, fill: impl FnOnce(&mut Parent, &Self)) {
        self.menu.items[item].has_details = true;
        frame
            .spawn((Node { position_type: PositionType::Absolute, ..node }, Tip(item), Visibility::Hidden))
            .with_children(|pane| fill(pane, self));
    }

    /// The character who is being played, as her class looks.
    pub fn her(&self, pose: &str) -> Look {
        let content = self.art.content();
        let seat = self.menu.screen.map_or(0, |screen| self.game.co_op.served(screen));
        let class = self
            .session
            .and_then(|session| Some(session.sim.players().iter().nth(seat)?.loadout.class))
            .or(self.hero.map(|hero| hero.character.class_id(content)));
        class.map_or_else(|| self.art.look("Eunbi", pose), |class| self.art.pose(content.classes[class].sheet, pose))
    }

    pub fn modal(&self) -> Option<Modal> {
        self.menu.modal.clone()
    }

    pub fn button(&mut self, parent: &mut Parent, words: String, press: MenuCommand) {
        self.button_with(parent, press, |button, ui| {
            button.spawn(ui.font.text(words, 32.0, theme::TEXT));
        });
    }

    pub fn button_with(&mut self, parent: &mut Parent, press: MenuCommand, fill: impl FnOnce(&mut Parent, &mut Self)) {
        let node =
            Node { min_width: px(400), min_height: px(66), padding: UiRect::axes(px(24), px(6)), ..centred(12.0) };
        self.item(parent, node, press, fill);
    }

    pub fn small_button(&mut self, parent: &mut Parent, words: String, width: f32, press: MenuCommand) {
        self.item(parent, Node { width: px(width), height: px(46), ..centred(12.0) }, press, |button, ui| {
            button.spawn((ui.font.text(words, 24.0, theme::TEXT), TextLayout::no_wrap()));
        });
    }

    pub fn retry_button(&mut self, parent: &mut Parent) {
        let left = self.hero.and_then(|hero| hero.character.retries_left(&self.game.library.content));
        if left == Some(0) {
            return;
        }
        let words = self.lang.say(&match (left, self.session) {
            (Some(left), _) => Phrase::new("menu-retry-left").with("count", left),
            (_, Some(session)) if session.is_watched() => Phrase::new("recordings-again"),
            (_, Some(session)) if session.daily.is_some() => Phrase::new("daily-again"),
            _ => Phrase::new("menu-retry"),
        });
        let at_keyboard = self.prompts.in_use.device == Device::KeyboardMouse && !self.prompts.in_use.touch;
        self.button(
            parent,
            if at_keyboard { format!("{words}  [{}]", self.prompts.retry_key()) } else { words },
            MenuCommand::Ask(crate::game::Request::Retry),
        );
    }

    /// Back to the screen that this one is opened from. Escape does the same.
    pub fn way_back(&mut self) -> MenuCommand {
        let back = MenuCommand::Go(match self.menu.screen {
            Some(Screen::Join) => self.game.co_op.opened_from.unwrap_or(Screen::Title),
            _ if self.session.is_none() && self.hero.is_none() => Screen::Title,
            Some(Screen::Settings | Screen::Help) => Screen::Paused,
            Some(Screen::Classes | Screen::Achievements | Screen::Codex) => Screen::Status,
            _ if self.session.is_some() => Screen::Playing,
            _ => Screen::Town,
        });
        self.on_back(back.clone());
        back
    }

    /// Out of a stage: to the editor if it was opened from there, or else to the title.
    pub fn leave_button(&mut self, parent: &mut Parent, asks_first: bool) {
        let editing = self.game.home == Screen::Editor;
        let (key, asks_first) = match self.session {
            _ if editing => ("menu-to-editor", false),
            Some(session) if session.is_watched() => ("menu-close", false),
            _ => ("menu-title", asks_first),
        };
        let press =
            if asks_first { MenuCommand::Open(Modal::LeaveRun) } else { MenuCommand::Ask(crate::game::Request::Leave) };
        self.button(parent, self.lang.text(key), press);
    }

    pub fn back_button(&mut self, parent: &mut Parent) {
        let back = self.way_back();
        self.button(parent, self.lang.text("menu-back"), back);
    }

    pub fn on_back(&mut self, press: MenuCommand) {
        self.menu.back = Some(press);
    }

    pub fn tab(&self) -> usize {
        self.menu.tab
    }

    /// Shown while the item that it is in has the focus.
    pub fn tooltip(&self, item: &mut Parent, side: Side, heading: Option<String>, words: String) {
        let centred = UiRect::new(px(-210), px(0), px(12), px(12));
        let (left, top, bottom, margin) = match side {
            Side::Under => (percent(50), percent(100), Val::Auto, centred),
            Side::Above => (percent(50), Val::Auto, percent(100), centred),
            Side::Right => (percent(100), px(-6), Val::Auto, UiRect::left(px(44))),
        };
        let node = Node {
            position_type: PositionType::Absolute,
            left,
            top,
            bottom,
            margin,
            width: px(420),
            padding: UiRect::axes(px(18), px(12)),
            ..column(4.0)
        };
        let mut tip = item.spawn((
            well(node, theme::RIM),
            Tip(self.menu.items.len() - 1),
            GlobalZIndex(layer::DIALOG),
            OverrideClip,
            Visibility::Hidden,
        ));
        tip.insert(BackgroundColor(theme::INK)).with_children(|tip| {
            if let Some(heading) = heading {
                tip.spawn(self.font.text(heading, 28.0, theme::ACCENT));
            }
            tip.spawn((self.font.text(words, 24.0, theme::TEXT), TextLayout::justify(Justify::Center)));
        });
    }
}

/// A box with rounded corners, whose contents are in its middle.
pub fn centred(corner: f32) -> Node {
    Node { border_radius: BorderRadius::all(px(corner)), justify_content: JustifyContent::Center, ..column(4.0) }
}

/// A setting's row: its name on the left, and its control on the right.
pub fn setting_row() -> Node {
    let spread =
        Node { justify_content: JustifyContent::SpaceBetween, border_radius: BorderRadius::all(px(12)), ..row(16.0) };
    Node { height: px(52), padding: UiRect::horizontal(px(16)), ..spread }
}
