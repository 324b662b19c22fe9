//! The game's sprite sheets as egui textures.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::math::URect;
use bevy_egui::egui::{
    self, Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Ui, pos2,
    vec2,
};

use crate::content::{Content, Id, Look, MapArt, Sheet};
use crate::view::TileSprite;

/// A cache of egui textures, by sprite sheet.
pub struct Pictures {
    pub content: Arc<Content>,
    textures: BTreeMap<u32, TextureHandle>,
    map: Option<(Arc<MapArt>, TextureHandle)>,
}

impl Pictures {
    pub fn new(content: Arc<Content>) -> Self {
        Self { content, textures: BTreeMap::new(), map: None }
    }

    /// A sheet's texture, and where an area of it is in that.
    fn part(&mut self, context: &Context, sheet: Id<Sheet>, area: URect) -> (TextureId, Rect) {
        let pixels = self.content.vocabulary.sheets[sheet].pixels();
        let size = [pixels.width() as usize, pixels.height() as usize];
        let load = || {
            context.load_texture(
                "sheet",
                ColorImage::from_rgba_unmultiplied(size, pixels.as_raw()),
                TextureOptions::NEAREST,
            )
        };
        // A shade inside the area, so that its neighbours in the sheet never show.
        let share = |corner: bevy::math::UVec2, inset: f32| {
            pos2((corner.x as f32 + inset) / size[0] as f32, (corner.y as f32 + inset) / size[1] as f32)
        };
        (
            self.textures.entry(sheet.index()).or_insert_with(load).id(),
            Rect::from_min_max(share(area.min, 0.02), share(area.max, -0.02)),
        )
    }

    pub fn look(&self, sheet: &str, animation: &str) -> Look {
        let sheets = &self.content.vocabulary.sheets;
        // A sky theme lacks the sheets of walls, and shows its floor for them.
        let plain = || sheets.find(sheet.strip_suffix("Top").or(sheet.strip_suffix("Patch"))?);
        self.pose(sheets.find(sheet).or_else(plain).unwrap_or_default(), animation)
    }

    pub fn pose(&self, sheet: Id<Sheet>, animation: &str) -> Look {
        Look { sheet, animation: self.content.vocabulary.sheets[sheet].find(animation).unwrap_or(0) }
    }

    /// Draws it moving, as large as fits in a square.
    pub fn draw(&mut self, painter: &Painter, look: Look, centre: Pos2, side: f32) {
        let sheet = &self.content.vocabulary.sheets[look.sheet];
        let now = painter.ctx().input(|input| input.time) as f32;
        let animation = &sheet.animations[look.animation];
        let area =
            sheet.area(look.animation, animation.frame_at(now % (animation.frames as f32 / animation.fps.max(0.01))));
        let size = vec2(area.width() as f32, area.height() as f32);
        let (texture, part) = self.part(painter.ctx(), look.sheet, area);
        painter.image(texture, Rect::from_center_size(centre, size * side / size.max_elem()), part, Color32::WHITE);
    }

    /// Its first frame, standing on the tile that has this centre and side, and turned about it from the right to `way`.
    pub fn stand(
        &mut self,
        painter: &Painter,
        look: Look,
        (centre, side): (Pos2, f32),
        way: bevy::math::Vec2,
        tint: Color32,
    ) {
        let area = self.content.vocabulary.sheets[look.sheet].area(look.animation, 0);
        let size = vec2(area.width() as f32, area.height() as f32) * side / crate::view::TILE;
        let (texture, part) = self.part(painter.ctx(), look.sheet, area);
        let mut mesh = Mesh::with_texture(texture);
        mesh.add_rect_with_uv(Rect::from_center_size(centre - vec2(0.0, size.y - side) / 2.0, size), part, tint);
        mesh.rotate(egui::emath::Rot2::from_angle(-way.to_angle()), centre);
        painter.add(mesh);
    }

    /// At the size that it has in play, so long after it began, with its middle here and turned from the right to `way`.
    pub fn place(
        &mut self,
        painter: &Painter,
        (look, seconds): (Look, f32),
        (centre, zoom): (Pos2, f32),
        way: bevy::math::Vec2,
        is_mirrored: bool,
    ) {
        let sheet = &self.content.vocabulary.sheets[look.sheet];
        let area = sheet.area(look.animation, sheet.animations[look.animation].frame_at(seconds));
        let size = vec2(area.width() as f32, area.height() as f32) * zoom / crate::view::TILE;
        let (texture, part) = self.part(painter.ctx(), look.sheet, area);
        let mut mesh = Mesh::with_texture(texture);
        let size = if is_mirrored { vec2(-size.x, size.y) } else { size };
        mesh.add_rect_with_uv(Rect::from_center_size(centre, size), part, Color32::WHITE);
        mesh.rotate(egui::emath::Rot2::from_angle(-way.to_angle()), centre);
        painter.add(mesh);
    }

    /// Its first frame, for a button.
    pub fn image(&mut self, context: &Context, look: Look, side: f32) -> egui::Image<'static> {
        let area = self.content.vocabulary.sheets[look.sheet].area(look.animation, 0);
        let (texture, part) = self.part(context, look.sheet, area);
        let size = vec2(area.width() as f32, area.height() as f32);
        egui::Image::new((texture, size * side / size.max_elem())).uv(part)
    }

    /// A layout's own tile art. Only the last is kept.
    pub fn of_map(&mut self, context: &Context, art: &Arc<MapArt>) -> TextureId {
        self.map.take_if(|(old, _)| !Arc::ptr_eq(old, art));
        let load = || {
            let (whole, most) = (art.draw(), context.input(|input| input.max_texture_side) as u32);
            let whole = if whole.width().max(whole.height()) > most {
                image::imageops::thumbnail(&whole, most.min(whole.width()), most.min(whole.height()))
            } else {
                whole
            };
            let picture =
                ColorImage::from_rgba_unmultiplied([whole.width() as usize, whole.height() as usize], whole.as_raw());
            (art.clone(), context.load_texture("map", picture, TextureOptions::NEAREST))
        };
        self.map.get_or_insert_with(load).1.id()
    }

    pub fn show(&mut self, ui: &mut Ui, look: Look, side: f32) {
        let (square, _) = ui.allocate_exact_size(vec2(side, side), egui::Sense::hover());
        self.draw(ui.painter(), look, square.center(), side);
    }

    /// `on_screen` places a point that is given in tiles.
    pub fn lay(&mut self, painter: &Painter, scraps: &[TileSprite], on_screen: impl Fn(bevy::math::Vec2) -> Pos2) {
        for run in scraps.chunk_by(|a, b| a.sheet == b.sheet) {
            let mut mesh = Mesh::default();
            for scrap in run {
                let (texture, part) = self.part(painter.ctx(), scrap.sheet, scrap.area);
                let [low, high] = [scrap.at, scrap.at + scrap.area.size().as_vec2()]
                    .map(|corner| on_screen(corner / crate::view::TILE));
                mesh.texture_id = texture;
                mesh.add_rect_with_uv(Rect::from_two_pos(low, high), part, Color32::WHITE);
            }
            painter.add(mesh);
        }
    }
}
