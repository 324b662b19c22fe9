//! The map as it is shown: panning, zooming, the tiles and the heat.

use bevy::math::{IRect, IVec2, Vec2};
use bevy_egui::egui::{
    self, Align2, Color32, FontId, Painter, PointerButton, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2,
};

use super::Editor;
use crate::bot::Heat;
use crate::map::{Layout, cell_of, centre_of};
use crate::text::Phrase;
use crate::view::scraps;

pub const NIGHT: Color32 = Color32::from_rgb(0x12, 0x0c, 0x1f);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xd8, 0x4a);
/// Zoomed out to fewer points a tile than this, the floor is drawn plain.
const LEAST_FOR_ART: f32 = 6.0;

/// The pan and zoom of the editor's map, and the cell that it highlights.
#[derive(Default)]
pub struct View {
    /// The middle in tiles, and points to a tile. With none, the whole map is fitted.
    pub camera: Option<(Vec2, f32)>,
    /// The cause of a problem.
    pub point_out: Option<IVec2>,
}

/// Between tiles and the screen.
#[derive(Clone, Copy)]
pub struct Lens {
    pub middle: Pos2,
    pub centre: Vec2,
    pub zoom: f32,
}

impl Lens {
    pub fn on_screen(self, at: Vec2) -> Pos2 {
        pos2(self.middle.x + (at.x - self.centre.x) * self.zoom, self.middle.y - (at.y - self.centre.y) * self.zoom)
    }

    pub fn on_map(self, point: Pos2) -> Vec2 {
        self.centre + Vec2::new(point.x - self.middle.x, self.middle.y - point.y) / self.zoom
    }

    pub fn area(self, cells: IRect) -> Rect {
        Rect::from_two_pos(self.on_screen(cells.min.as_vec2()), self.on_screen(cells.max.as_vec2()))
    }

    pub fn outline(self, painter: &Painter, cells: IRect, colour: Color32) {
        painter.rect_stroke(self.area(cells), 0.0, Stroke::new(2.0, colour), StrokeKind::Outside);
    }
}

/// Words on a dark plate.
pub fn caption(painter: &Painter, at: Pos2, anchor: Align2, words: String, colour: Color32) {
    let galley = painter.layout_no_wrap(words, FontId::proportional(12.5), colour);
    let area = anchor.anchor_size(at, galley.size());
    painter.rect_filled(area.expand(2.0), 3.0, NIGHT.gamma_multiply(0.85));
    painter.galley(area.min, galley, colour);
}

impl Editor {
    pub(super) fn canvas(&mut self, ui: &mut Ui) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        painter.rect_filled(response.rect, 0.0, NIGHT);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, self.lang.text("editor-canvas")));
        let Some(layout) = self.layout() else {
            return caption(
                &painter,
                response.rect.center(),
                Align2::CENTER_CENTER,
                self.lang.text("editor-broken-layout"),
                GOLD,
            );
        };
        let lens = self.aim_lens(ui, &response, layout.walls.size().as_vec2());
        self.draw_tiles(&painter, lens, &layout);
        if let Some(heat) = self.trial.as_ref().and_then(|trial| trial.heat_on(self.plan, &layout)) {
            for (cell, share) in
                heat.damage.cells().filter_map(|cell| Some((cell, heat.damage.get(cell).filter(|&share| share > 0.0)?)))
            {
                let [red, green, blue, alpha] = Heat::colour(share);
                painter.rect_filled(
                    lens.area(super::span(cell, cell)),
                    0.0,
                    Color32::from_rgba_unmultiplied(red, green, blue, alpha),
                );
            }
            let skull = self.pictures.look("Icons", "skull");
            heat.deaths.iter().for_each(|&at| self.pictures.draw(&painter, skull, lens.on_screen(at), lens.zoom * 0.8));
        }
        self.draw_tokens(&painter, lens, &layout);
        if let Some(cell) = self.view.point_out {
            painter.circle_stroke(
                lens.on_screen(centre_of(cell)),
                lens.zoom * (1.6 + 0.3 * bevy::math::ops::sin(ui.input(|input| input.time) as f32 * 6.0)),
                Stroke::new(3.0, Color32::RED),
            );
        }
        let hovered = response.hover_pos().or(response.interact_pointer_pos()).map(|point| cell_of(lens.on_map(point)));
        self.use_tool(ui, &response, &painter, lens, hovered, &layout);
        let place = hovered.map(|cell| format!("[{}, {}]   ", cell.x, cell.y)).unwrap_or_default();
        caption(
            &painter,
            response.rect.left_bottom() + egui::vec2(6.0, -5.0),
            Align2::LEFT_BOTTOM,
            place
                + &match self.linked_file() {
                    Some(file) => self.lang.say(&Phrase::new("editor-linked-hint").with("file", file)),
                    None => {
                        self.lang.text(if self.is_drawn() { "editor-canvas-hint" } else { "editor-generated-hint" })
                    }
                },
            Color32::LIGHT_GRAY,
        );
    }

    fn aim_lens(&mut self, ui: &Ui, response: &Response, size: Vec2) -> Lens {
        let fitted = (
            size / 2.0,
            (Vec2::new(response.rect.width(), response.rect.height()) / (size + 1.5)).min_element().max(0.5),
        );
        let (centre, zoom) = self.view.camera.unwrap_or(fitted);
        let mut lens = Lens { middle: response.rect.center(), centre, zoom };
        let (wheel, pinch, has_space) =
            ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta(), input.key_down(egui::Key::Space)));
        if let Some(point) = response.hover_pos().filter(|_| wheel != 0.0 || pinch != 1.0) {
            let under = lens.on_map(point);
            lens.zoom = (lens.zoom * pinch * bevy::math::ops::exp(wheel / 250.0))
                .clamp(fitted.1.min(8.0), 96.0_f32.max(fitted.1));
            lens.centre += under - lens.on_map(point);
        }
        if response.dragged_by(PointerButton::Middle) || has_space && response.dragged() {
            lens.centre -= Vec2::new(response.drag_delta().x, -response.drag_delta().y) / lens.zoom;
        }
        if let Some(cell) = self
            .view
            .point_out
            .filter(|&cell| !response.rect.contains(lens.on_screen(centre_of(cell))) && !response.hovered())
        {
            lens.centre = centre_of(cell);
        }
        if (lens.centre, lens.zoom) != (centre, zoom) {
            self.view.camera = Some((lens.centre.clamp(Vec2::ZERO, size), lens.zoom));
        }
        lens
    }

    fn draw_tiles(&mut self, painter: &Painter, lens: Lens, layout: &Layout) {
        let whole = IRect::from_corners(IVec2::ZERO, layout.walls.size());
        let clip = painter.clip_rect();
        let seen =
            super::span(cell_of(lens.on_map(clip.min)), cell_of(lens.on_map(clip.max))).inflate(1).intersect(whole);
        // Blue, where a wall's top is black.
        let mut void = egui::Mesh::default();
        for cell in layout.walls.cells().filter(|&cell| seen.contains(cell) && layout.is_void(cell)) {
            void.add_colored_rect(lens.area(super::span(cell, cell)), Color32::from_rgb(0x1a, 0x24, 0x58));
        }
        painter.add(void);
        if let Some(art) = self.checked.stage.map.art_of(self.plan) {
            let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            painter.rect_filled(lens.area(whole), 0.0, Color32::from_rgb(0x2c, 0x26, 0x3e));
            painter.image(self.pictures.of_map(painter.ctx(), art), lens.area(whole), all, Color32::WHITE);
        } else if lens.zoom >= LEAST_FOR_ART {
            let scraps = scraps(layout, &self.checked.stage.map.theme, &self.pictures.content.vocabulary.sheets, seen);
            self.pictures.lay(painter, &scraps, |at| lens.on_screen(at));
        } else {
            let mut mesh = egui::Mesh::default();
            layout.walls.cells().filter(|&cell| layout.walls.is_floor(cell) && !layout.is_void(cell)).for_each(
                |cell| mesh.add_colored_rect(lens.area(super::span(cell, cell)), Color32::from_rgb(0x52, 0x4a, 0x70)),
            );
            painter.add(mesh);
        }
        let line = Stroke::new(1.0, Color32::from_white_alpha(9));
        let area = lens.area(whole);
        for cell in (seen.min.x..seen.max.x).filter(|_| lens.zoom >= 10.0) {
            painter.vline(lens.on_screen(Vec2::X * cell as f32).x, area.y_range(), line);
        }
        for cell in (seen.min.y..seen.max.y).filter(|_| lens.zoom >= 10.0) {
            painter.hline(area.x_range(), lens.on_screen(Vec2::Y * cell as f32).y, line);
        }
        lens.outline(painter, whole, Color32::from_gray(70));
    }
}
