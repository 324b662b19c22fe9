//! Showing a [`Rehearsal`]: the room, the player who can be dragged about it, and the timeline.

use std::sync::Arc;

use bevy::math::Vec2;
use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::Editor;
use super::canvas::{GOLD, Lens, NIGHT};
use super::pictures::Pictures;
use super::rehearsal::{Act, Frame, POST, ROOM, Rehearsal};
use crate::content::{Entry, TICKS_PER_SECOND, seconds};
use crate::map::centre_of;
use crate::profile::Loadout;
use crate::text::{Lang, Phrase};

/// In points of height.
pub const SMALL: f32 = 200.0;
const HOSTILE: Color32 = Color32::from_rgb(0xff, 0x4a, 0xd0);
const CYAN: Color32 = Color32::from_rgb(0x5f, 0xdc, 0xf2);

#[derive(Default)]
pub struct Preview {
    /// With the act that it is of.
    pub shown: Option<(Act, Rehearsal)>,
    /// Where the player has been dragged to.
    pub player_at: Option<Vec2>,
    tick: f32,
    is_paused: bool,
}

fn is_same(one: &Act, other: &Act) -> bool {
    let ways = |Act { entry, .. }: &Act| {
        format!("{:?}", (entry.sheet, &entry.phases, entry.stats, entry.boss, entry.holds_post))
    };
    Arc::ptr_eq(&one.content, &other.content)
        && (one.player_at, &one.loadout, one.is_hers) == (other.player_at, &other.loadout, other.is_hers)
        && ways(one) == ways(other)
}

impl Editor {
    /// The monster against a new character, who stands so far off unless she has been dragged.
    pub(super) fn act_of(&self, entry: Entry, distance: f32) -> Act {
        let player_at = self.preview.player_at.unwrap_or(centre_of(POST) - Vec2::X * distance);
        Act {
            loadout: Loadout::fresh(&self.pictures.content),
            content: self.content(),
            entry,
            player_at,
            is_hers: false,
        }
    }

    /// The room, as large as fits in this height. `reach` is drawn round the monster.
    pub(super) fn rehearse(&mut self, ui: &mut Ui, act: Act, height: f32, reach: Option<f32>) {
        if act.entry.phases.iter().any(|phase| phase.patterns.is_empty()) {
            return;
        }
        let Preview { shown, tick, is_paused, player_at } = &mut self.preview;
        shown.take_if(|(old, _)| !is_same(old, &act));
        let (act, rehearsal) = shown.get_or_insert_with(|| (act.clone(), Rehearsal::of(&act)));
        let passed = ui.input(|input| input.stable_dt).min(0.1) * TICKS_PER_SECOND as f32;
        *tick = (*tick + if *is_paused { 0.0 } else { passed }) % rehearsal.frames.len() as f32;

        // A small one shows only the two of them, and what is between.
        let (floor, centre) = if height > SMALL {
            ((ROOM - 2).as_vec2(), ROOM.as_vec2() / 2.0)
        } else {
            (Vec2::new(17.0, 10.0), Vec2::new(12.5, 8.5))
        };
        let zoom = (Vec2::new(ui.available_width(), height) / floor).min_element().max(4.0);
        let (response, painter) =
            ui.allocate_painter(vec2(ui.available_width(), floor.y * zoom), Sense::click_and_drag());
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, self.lang.text("preview-room")));
        let lens = Lens { middle: response.rect.center(), centre, zoom };
        if let Some(point) = response.interact_pointer_pos() {
            *player_at = Some(lens.on_map(point).clamp(Vec2::splat(1.5), ROOM.as_vec2() - 1.5));
        }
        response.on_hover_cursor(egui::CursorIcon::Grab);
        let area = Rect::from_center_size(lens.middle, vec2(floor.x, floor.y) * zoom);
        let painter = painter.with_clip_rect(area);
        painter.rect_filled(area, 4.0, NIGHT.lerp_to_gamma(Color32::WHITE, 0.08));
        let faint = Stroke::new(1.0, Color32::from_white_alpha(6));
        (1..ROOM.x).for_each(|x| _ = painter.vline(lens.on_screen(Vec2::X * x as f32).x, area.y_range(), faint));
        (1..ROOM.y).for_each(|y| _ = painter.hline(area.x_range(), lens.on_screen(Vec2::Y * y as f32).y, faint));
        if let Some(reach) = reach {
            painter.circle_stroke(lens.on_screen(centre_of(POST)), reach * zoom, (1.0, Color32::from_white_alpha(40)));
        }
        let frame = &rehearsal.frames[*tick as usize % rehearsal.frames.len()];
        draw(&painter, lens, frame, (seconds(*tick as u32), act), &mut self.pictures);
    }

    /// Under [`Self::rehearse`]: the wind-ups, and the pool's use against its cap. A drag on it scrubs.
    pub(super) fn timeline(&mut self, ui: &mut Ui) {
        let (lang, Preview { shown: Some((act, rehearsal)), tick, is_paused, .. }) = (self.lang, &mut self.preview)
        else {
            return;
        };
        ui.horizontal(|ui| {
            if ui
                .add_sized(
                    [64.0, 44.0],
                    egui::Button::new(lang.text(if *is_paused { "preview-play" } else { "preview-pause" })),
                )
                .clicked()
            {
                *is_paused = !*is_paused;
            }
            let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 44.0), Sense::click_and_drag());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Other, true, lang.text("preview-timeline"))
            });
            let (area, count) = (response.rect, rehearsal.frames.len() as f32);
            if let Some(point) = response.interact_pointer_pos() {
                (*tick, *is_paused) = (((point.x - area.left()) / area.width() * count).clamp(0.0, count - 1.0), true);
            }
            chart(&painter, area, rehearsal, *tick);
        });
        let pools = rehearsal.cap / act.content.rules.caps.bullets;
        let now = rehearsal.frames[*tick as usize % rehearsal.frames.len()].in_flight;
        ui.horizontal_wrapped(|ui| {
            figures(ui, rehearsal, (*tick, now), act.is_hers, lang);
            if pools > 1 {
                ui.weak(
                    lang.say(&Phrase::new("preview-pools").with("count", pools).with("size", rehearsal.cap / pools)),
                );
            }
        });
    }
}

fn figures(ui: &mut Ui, rehearsal: &Rehearsal, (tick, now): (f32, u32), is_hers: bool, lang: Lang) {
    ui.monospace(format!("{:5.2} s", seconds(tick as u32)));
    ui.label(
        lang.say(
            &Phrase::new("preview-pool").with("now", now).with("peak", rehearsal.peak()).with("cap", rehearsal.cap),
        ),
    );
    if is_hers {
        ui.strong(lang.say(&Phrase::new("preview-damage").with("damage", rehearsal.damage_per_s.round())));
    } else if rehearsal.holds_fire {
        ui.colored_label(ui.visuals().warn_fg_color, lang.text("preview-holds-fire"));
    }
}

fn chart(painter: &Painter, area: Rect, rehearsal: &Rehearsal, tick: f32) {
    let x = |tick: f32| area.left() + area.width() * tick / rehearsal.frames.len() as f32;
    let y = |count: u32| area.bottom() - (area.height() - 8.0) * count as f32 / rehearsal.cap as f32;
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(area, NIGHT);
    for (index, frame) in rehearsal.frames.iter().enumerate() {
        let span = x(index as f32)..=x(index as f32 + 1.0);
        if frame.is_winding_up {
            mesh.add_colored_rect(Rect::from_x_y_ranges(span.clone(), area.y_range()), HOSTILE.gamma_multiply(0.22));
        }
        mesh.add_colored_rect(
            Rect::from_x_y_ranges(span, y(frame.in_flight)..=area.bottom()),
            CYAN.gamma_multiply(0.55),
        );
    }
    painter.add(mesh);
    painter.hline(area.x_range(), y(rehearsal.cap), (1.0, Color32::LIGHT_RED));
    let cap = rehearsal.cap.to_string();
    painter.text(
        pos2(area.right() - 3.0, y(rehearsal.cap)),
        Align2::RIGHT_TOP,
        cap,
        FontId::proportional(12.0),
        Color32::LIGHT_RED,
    );
    painter.vline(x(tick), area.y_range(), (2.0, GOLD));
}

fn draw(painter: &Painter, lens: Lens, frame: &Frame, (time, act): (f32, &Act), pictures: &mut Pictures) {
    let colour = if act.is_hers { CYAN } else { HOSTILE };
    for &(at, radius) in &frame.circles {
        painter.circle(lens.on_screen(at), radius * lens.zoom, colour.gamma_multiply(0.15), (1.5, colour));
    }
    for &(from, to, is_warning) in &frame.lines {
        let stroke = if is_warning { (1.0, colour.gamma_multiply(0.6)) } else { (0.35 * lens.zoom, colour) };
        painter.line_segment([from, to].map(|end| lens.on_screen(end)), stroke);
    }
    painter.circle_stroke(lens.on_screen(frame.player), 0.9 * lens.zoom, (1.0, GOLD.gamma_multiply(0.6)));
    let her = (pictures.look("Eunbi", "idle"), frame.player, centre_of(POST) - frame.player);
    for &(look, at, facing) in frame.monsters.iter().chain([&her]) {
        pictures.place(painter, (look, time), (lens.on_screen(at), lens.zoom), Vec2::X, facing.x < 0.0);
    }
    for &(look, at, heading) in &frame.bullets {
        pictures.place(painter, (look, time), (lens.on_screen(at), lens.zoom), heading, false);
    }
}
