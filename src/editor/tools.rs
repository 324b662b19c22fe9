//! The toolbox, and what each tool does under the pointer.

use bevy::math::{IRect, IVec2};
use bevy_egui::egui::{self, Button, Color32, Event, Key, Modifiers, Painter, Response, Ui};

use super::canvas::{GOLD, Lens};
use super::drawing::LAYERS;
use super::tokens::{Placed, Token, pair};
use super::{Drawing, Editor, Paint, span};
use crate::content::Place;
use crate::map::{Layout, centre_of};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Move,
    Brush,
    Rectangle,
    Fill,
    Erase,
    Select,
    Paste,
    Wire,
    PlayHere,
}

/// Each with its row of the sheet `Tools`, which its messages go by too.
const TOOLS: [(Tool, &str, Key); 8] = [
    (Tool::Move, "move", Key::V),
    (Tool::Brush, "brush", Key::B),
    (Tool::Rectangle, "rectangle", Key::R),
    (Tool::Fill, "fill", Key::F),
    (Tool::Erase, "erase", Key::E),
    (Tool::Select, "select", Key::S),
    (Tool::Wire, "wire", Key::W),
    (Tool::PlayHere, "play_here", Key::P),
];

/// Each with its name, and its picture: what follows the theme's name or a slash and a sheet, and the row.
const PAINTS: [(Paint, &str, &str, &str); 9] = [
    (Paint(0, '#'), "paint-wall", "Top", "join"),
    (Paint(0, '.'), "paint-floor", "", "floor"),
    (Paint(0, 'o'), "paint-prop", "Props", "prop"),
    (Paint(0, '_'), "paint-void", "/Gallery", "warp"),
    (Paint(0, 'c'), "paint-crumbling", "/Footing", "crumbling"),
    (Paint(1, '~'), "paint-patch", "Patch", "join"),
    (Paint(2, '*'), "paint-detail", "", "decor"),
    (Paint(2, 't'), "paint-torch", "Props", "torch"),
    (Paint(3, 'v'), "paint-hanging", "Props", "hang"),
];

/// The state of the map tools: the one in hand, its paint, the selection and the clipboard.
#[derive(Default)]
pub struct Tools {
    tool: Tool,
    /// Its place in [`PAINTS`].
    paint: usize,
    stroke: Option<Stroke>,
    selection: Option<IRect>,
    /// It outlives the stage, so that it can be pasted into another.
    clipboard: Option<Drawing>,
}

impl Tools {
    pub fn pick_move(&mut self) {
        self.tool = Tool::Move;
    }
}

/// From a press to its release.
struct Stroke {
    from: IVec2,
    last: IVec2,
    paint: Paint,
    held: Option<Placed>,
}

impl Editor {
    pub(super) fn toolbox(&mut self, ui: &mut Ui) {
        let (lang, layout) = (self.lang, self.layout());
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.columns(2, |columns| {
            for (index, (tool, name, key)) in TOOLS.into_iter().enumerate() {
                if self.tool_button(&mut columns[index % 2], name, key.name(), Some(tool), true) {
                    self.tools.tool = tool;
                }
            }
            if self.tool_button(&mut columns[0], "copy", "Ctrl+C", None, self.tools.selection.is_some()) {
                self.copy(columns[0].ctx());
            }
            if self.tool_button(&mut columns[1], "paste", "Ctrl+V", Some(Tool::Paste), self.tools.clipboard.is_some()) {
                self.tools.tool = Tool::Paste;
            }
        });
        if let Some(layout) = layout.as_ref().filter(|_| self.is_drawn()) {
            self.thing_menu(ui, layout);
        }
        for (index, (Paint(layer, _), name, part, row)) in PAINTS.into_iter().enumerate() {
            if index == 0 || PAINTS[index - 1].0.0 != layer {
                ui.add_space(3.0);
                ui.weak(lang.name("label", LAYERS[layer]));
            }
            ui.horizontal(|ui| {
                let look = self.pictures.look(
                    &part
                        .strip_prefix('/')
                        .map_or_else(|| format!("{}{part}", self.checked.stage.map.theme), str::to_owned),
                    row,
                );
                self.pictures.show(ui, look, 22.0);
                if ui
                    .add_enabled(self.is_drawn(), Button::selectable(self.tools.paint == index, lang.text(name)))
                    .clicked()
                {
                    self.tools.paint = index;
                    if !matches!(self.tools.tool, Tool::Rectangle | Tool::Fill) {
                        self.tools.tool = Tool::Brush;
                    }
                }
            });
        }
        let stage = self.checked.stage.clone();
        let mut roaming = stage
            .monsters
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.place == Place::Anywhere && !entry.boss)
            .peekable();
        if roaming.peek().is_some() {
            ui.add_space(3.0);
            ui.weak(lang.text("editor-roaming"));
        }
        for (index, entry) in roaming {
            ui.horizontal(|ui| {
                self.pictures.show(ui, self.pictures.pose(entry.sheet, "idle"), 22.0);
                if let (true, Some(layout)) = (
                    ui.add(Button::new(entry.title(&self.content(), lang)).truncate())
                        .on_hover_text(lang.text("editor-pin"))
                        .clicked(),
                    &layout,
                ) {
                    self.draft.monsters.set(&format!("Monsters/{index}/Position"), pair(self.free_cell(layout)));
                    (self.entry, self.tools.tool) = (index, Tool::Move);
                }
            });
        }
    }

    /// Returns whether it was clicked.
    fn tool_button(&mut self, ui: &mut Ui, name: &str, keys: &str, tool: Option<Tool>, is_enabled: bool) -> bool {
        let [title, about] = ["tool", "about-tool"].map(|kind| self.lang.name(kind, name));
        let icon = self.pictures.image(ui.ctx(), self.pictures.look("Tools", name), 16.0);
        let button = Button::image_and_text(icon, &title).selected(tool == Some(self.tools.tool)).truncate();
        let tip = format!("{title} ({keys})\n{about}");
        ui.add_enabled(is_enabled, button).on_hover_text(&tip).on_disabled_hover_text(&tip).clicked()
    }

    fn copy(&mut self, context: &egui::Context) {
        let Some((area, layout)) = self.tools.selection.zip(self.layout()) else { return };
        let part = Drawing::of(&layout, &self.draft.map, &self.plan_path()).copy(area);
        context.copy_text(part.rows(0).join("\n"));
        self.tools.clipboard = Some(part);
    }

    fn take_tool_keys(&mut self, ui: &Ui, layout: &Layout) {
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        let heard = |wanted: fn(&Event) -> bool| ui.input(|input| input.events.iter().any(wanted));
        if pressed(Modifiers::COMMAND, Key::C) || heard(|event| *event == Event::Copy) {
            self.copy(ui.ctx());
        }
        if (pressed(Modifiers::COMMAND, Key::V) || heard(|event| matches!(event, Event::Paste(_))))
            && self.tools.clipboard.is_some()
        {
            self.tools.tool = Tool::Paste;
        }
        if let Some((tool, ..)) = TOOLS.into_iter().find(|&(.., key)| pressed(Modifiers::NONE, key)) {
            self.tools.tool = tool;
        }
        if pressed(Modifiers::NONE, Key::Escape) {
            (self.tools.tool, self.tools.selection, self.tools.stroke) = (Tool::Move, None, None);
        }
        if pressed(Modifiers::NONE, Key::Home) {
            self.view.camera = None;
        }
        if let Some(area) = self.tools.selection.filter(|_| pressed(Modifiers::NONE, Key::Delete)) {
            self.redraw(layout, |drawing| drawing.clear(area));
        }
    }

    pub(super) fn use_tool(
        &mut self,
        ui: &Ui,
        response: &Response,
        painter: &Painter,
        lens: Lens,
        hovered: Option<IVec2>,
        layout: &Layout,
    ) {
        if !ui.ctx().text_edit_focused() && self.question.is_none() {
            self.take_tool_keys(ui, layout);
        }
        let (primary, secondary, is_down, pans, origin) = ui.input(|input| {
            (
                input.pointer.primary_pressed(),
                input.pointer.secondary_pressed(),
                input.pointer.any_down(),
                input.key_down(Key::Space),
                press_in(&input.events),
            )
        });
        let tool = if self.is_drawn() || matches!(self.tools.tool, Tool::Select | Tool::PlayHere) {
            self.tools.tool
        } else {
            Tool::Move
        };
        let is_ours = response.is_pointer_button_down_on()
            || response.clicked()
            || response.secondary_clicked()
            || response.drag_stopped();
        if let Some(from) = origin
            .filter(|_| (primary || secondary) && is_ours && !pans)
            .map(|point| crate::map::cell_of(lens.on_map(point)))
        {
            let Paint(layer, letter) = PAINTS[self.tools.paint].0;
            // The right button undoes what the left would do.
            let other = if (layer, letter) == (0, '.') && secondary { '#' } else { '.' };
            let paint = Paint(layer, if secondary || tool == Tool::Erase { other } else { letter });
            let held = self.token_at(layout, from).filter(|_| matches!(tool, Tool::Move | Tool::Wire));
            match held.as_ref().map(|placed| &placed.token) {
                Some(Token::Monster(index)) => self.entry = *index,
                Some(Token::Thing(index, _)) => (self.thing, self.reveals_thing) = (Some(*index), tool == Tool::Move),
                _ => {}
            }
            (self.tools.stroke, self.view.point_out) = (Some(Stroke { from, last: from, paint, held }), None);
        }

        if let Some(area) = self.tools.selection {
            lens.outline(painter, area, Color32::LIGHT_BLUE);
        }
        let Some(mut stroke) = self.tools.stroke.take() else {
            let size = self.tools.clipboard.as_ref().filter(|_| tool == Tool::Paste).map_or(IVec2::ONE, Drawing::size);
            let cell = hovered.map(|cell| {
                self.token_at(layout, cell).filter(|_| tool == Tool::Move).map_or(cell, |placed| placed.cell)
            });
            return cell
                .into_iter()
                .for_each(|cell| lens.outline(painter, IRect::from_corners(cell, cell + size), GOLD));
        };
        let inside = |cell: IVec2| cell.clamp(IVec2::ZERO, layout.walls.size() - 1);
        let cell = hovered.unwrap_or(stroke.last);
        let paint = stroke.paint;
        let area = span(inside(stroke.from), inside(cell));
        let last = std::mem::replace(&mut stroke.last, cell);
        match (tool, is_down) {
            (Tool::Brush | Tool::Erase, _) => self.redraw(layout, |drawing| drawing.line(paint, last, cell)),
            (Tool::Rectangle, true) => lens.outline(painter, area, GOLD),
            (Tool::Rectangle, false) => self.redraw(layout, |drawing| drawing.rectangle(paint, area)),
            (Tool::Select, _) => self.tools.selection = Some(area),
            (Tool::PlayHere, false) => self.play_from(cell),
            (Tool::Fill, false) => self.redraw(layout, |drawing| drawing.fill(paint, cell)),
            (Tool::Paste, false) => {
                if let Some(part) = self.tools.clipboard.clone() {
                    self.redraw(layout, |drawing| drawing.paste(&part, cell));
                }
            }
            _ => {}
        }
        if let Some(from) = stroke.held.as_ref().filter(|_| tool == Tool::Wire) {
            painter.line_segment([from.cell, cell].map(|end| lens.on_screen(centre_of(end))), (2.0, GOLD));
            if let Some(to) = self.token_at(layout, cell).filter(|_| !is_down) {
                self.wire(&from.token, &to.token, layout);
            }
        } else if let Some(placed) = &stroke.held {
            let to = inside(placed.cell + cell - stroke.from);
            self.pictures.draw(painter, placed.look, lens.on_screen(centre_of(to)), placed.size * lens.zoom);
            lens.outline(painter, span(to, to), GOLD);
            if !is_down && to != placed.cell {
                self.move_token(&placed.token, to, layout);
            }
        }
        self.tools.stroke = Some(stroke).filter(|_| is_down);
    }
}

/// Where a button went down on this frame. By its end the pointer may have moved on.
fn press_in(events: &[Event]) -> Option<egui::Pos2> {
    events
        .iter()
        .find_map(|event| if let Event::PointerButton { pos, pressed: true, .. } = event { Some(*pos) } else { None })
}
