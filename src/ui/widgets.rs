//! The few parts that the HUD and the menus are made of.

use bevy::prelude::*;

use super::theme::{self, Typeface};
use crate::content::Look;
use crate::map::Grid;
use crate::text::grouped;
use crate::view::{Art, Frame, Tint};

pub type Parent<'a> = ChildSpawnerCommands<'a>;

pub fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), align_items: AlignItems::Center, ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..row(0.0) }
}

/// Covers its parent.
pub fn cover() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        justify_content: JustifyContent::Center,
        ..column(0.0)
    }
}

/// A point that its children are centred on. Move it with a [`UiTransform`].
pub fn pin() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: px(0),
        height: px(0),
        justify_content: JustifyContent::Center,
        ..column(0.0)
    }
}

pub fn picture(frame: Frame, zoom: f32) -> (Node, ImageNode) {
    let size = frame.rect.size() * zoom;
    let node = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
    (node, ImageNode { image: frame.image, rect: Some(frame.rect), ..default() })
}

/// Only its shape, for what is not yet the character's.
pub fn silhouette(art: &Art, look: Look, zoom: f32) -> (Node, ImageNode) {
    let (node, image) = picture(art.coated(look, 0.0, Tint::White), zoom);
    (node, image.with_color(Color::srgb_u8(0x44, 0x3a, 0x5e)))
}

/// A thin bar, with its figures beside it.
pub fn progress(font: &Typeface, count: u32, goal: u32, width: f32) -> impl Bundle {
    let count = count.min(goal);
    let round = BorderRadius::all(px(5));
    let fill = Node { width: percent(100.0 * count as f32 / goal.max(1) as f32), border_radius: round, ..default() };
    let track = Node { width: px(width), height: px(10), border_radius: round, flex_shrink: 0.0, ..default() };
    let figures = font.text(format!("{} / {}", grouped(count, 1), grouped(goal, 1)), 20.0, theme::FAINT);
    (
        row(10.0),
        children![
            (track, BackgroundColor(theme::RIM.with_alpha(0.6)), children![(fill, BackgroundColor(theme::ACCENT))]),
            (figures, TextLayout::no_wrap())
        ],
    )
}

/// Animates a picture in the interface, by real time.
#[derive(Component)]
pub struct FlipBook(Look);

/// A picture that plays its animation, whether or not the stage is paused.
pub fn moving_picture(art: &Art, look: Look, zoom: f32) -> impl Bundle {
    (picture(art.frame(look, 0.0), zoom), FlipBook(look))
}

pub fn flip_books(time: Res<Time<Real>>, art: Res<Art>, mut pictures: Query<(&FlipBook, &mut ImageNode)>) {
    for (FlipBook(look), mut image) in &mut pictures {
        image.rect = Some(art.frame(*look, time.elapsed_secs()).rect);
    }
}

/// A column whose children are as wide as it is.
pub fn stack(width: f32, gap: f32) -> Node {
    Node { width: px(width), align_items: AlignItems::Stretch, ..column(gap) }
}

/// A row with its first child on the left and its last on the right.
pub fn spread(gap: f32) -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(gap) }
}

/// Where a node is, in physical pixels from the top left of the view.
pub fn area_of(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(place.translation, node.size)
}

pub fn glow(colour: Color, blur: f32) -> BoxShadow {
    BoxShadow::new(colour, px(0), px(0), px(1), px(blur))
}

/// A dark box with a rim.
pub fn well(node: Node, rim: Color) -> impl Bundle {
    let node = Node { border: UiRect::all(px(3)), border_radius: BorderRadius::all(px(10)), ..node };
    (node, BackgroundColor(theme::WELL), BorderColor::all(rim))
}

/// Left alone, a line of Hangul breaks between any two syllables. A word joiner between them forbids that.
fn keep_words_whole(words: &str) -> String {
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    let mut kept = String::new();
    for letter in words.chars() {
        kept.extend((is_hangul(letter) && kept.ends_with(|last: char| !last.is_whitespace())).then_some('\u{2060}'));
        kept.push(letter);
    }
    kept
}

impl Typeface {
    /// Text that may wrap.
    pub fn text(&self, words: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
        (Text::new(keep_words_whole(&words.into())), self.sized(size), TextColor(colour))
    }

    /// Text that wraps to a width. Bevy gets its height right only if the width is its parent's.
    pub fn paragraph(&self, words: String, size: f32, colour: Color, width: f32, justify: Justify) -> impl Bundle {
        let text = (self.text(words, size, colour), TextLayout::new(justify, LineBreak::WordOrCharacter));
        (Node { flex_shrink: 0.0, ..stack(width, 0.0) }, children![text])
    }

    /// One line on a dark ground, for reading against the scene.
    pub fn plate(&self, words: String, size: f32, colour: Color) -> impl Bundle {
        let (padding, border_radius) = (UiRect::axes(px(size / 2.0), px(2)), BorderRadius::all(px(8)));
        let node = Node { padding, border_radius, flex_shrink: 0.0, ..default() };
        (node, BackgroundColor(theme::WELL), children![(self.text(words, size, colour), TextLayout::no_wrap())])
    }

    /// A name on the left, and its value on the right.
    pub fn figure(&self, name: String, value: String, size: f32, colour: Color) -> impl Bundle {
        (
            spread(20.0),
            children![
                (self.text(name, size - 2.0, theme::FAINT), TextLayout::no_wrap()),
                (self.text(value, size, colour), TextLayout::no_wrap())
            ],
        )
    }

    /// One line with an outline, for reading against the scene. Bevy has no outlines, so it is copies of the text.
    pub fn label(&self, words: impl Into<String>, size: f32, colour: Color, outline: Color) -> impl Bundle {
        let font = self.sized(size);
        let width = (size / 13.0).clamp(1.6, 4.5);
        // A thin outline needs only the diagonal copies.
        let steps = Grid::AROUND.into_iter().filter(move |step| size > 30.0 || step.abs() == IVec2::ONE);
        let layers = steps.map(move |step| step.as_vec2().normalize() * width).chain([Vec2::ZERO]).map(move |offset| {
            let position_type = if offset == Vec2::ZERO { PositionType::Relative } else { PositionType::Absolute };
            let node = Node { position_type, left: px(offset.x), top: px(offset.y), ..default() };
            (node, Text::default(), font.clone(), TextLayout::no_wrap())
        });
        (
            Node { flex_shrink: 0.0, ..default() },
            Label { words: words.into(), colour, outline },
            Children::spawn(SpawnIter(layers)),
        )
    }
}

/// Outlined text. Its child nodes hold the copies that draw it.
#[derive(Component, Clone, PartialEq)]
pub struct Label {
    pub words: String,
    /// Its alpha fades the outline too.
    pub colour: Color,
    pub outline: Color,
}

pub fn sync_labels(labels: Query<(&Label, &Children), Changed<Label>>, mut texts: Query<(&mut Text, &mut TextColor)>) {
    for (label, layers) in &labels {
        let alpha = label.colour.alpha();
        for (index, layer) in layers.iter().enumerate() {
            let Ok((mut text, mut colour)) = texts.get_mut(layer) else { continue };
            if text.0 != label.words {
                text.0.clone_from(&label.words);
            }
            colour.0 =
                if index + 1 == layers.len() { label.colour } else { label.outline.with_alpha(alpha * alpha * alpha) };
        }
    }
}
