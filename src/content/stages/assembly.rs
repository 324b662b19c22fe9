//! `Assemble`: the lairs and the rooms that a layout is put together from.

use bevy::math::IVec2;

use super::layouts::{PlanReader, find_one, lay_out, read_layer, read_markers};
use super::winnable::is_under_hazard;
use crate::content::Plan;
use crate::content::reader::{Fields, Node};
use crate::map::{Assembler, Distances, Link, Piece};
use crate::text::Phrase;

const WIDEST: i32 = 40;
const MOST_TAKEN: u32 = 8;
const MOST_DRAWN: usize = 64;

pub(super) fn read<'a>(fields: &Fields<'a>, reader: &mut PlanReader<'a>) -> Plan {
    let width = fields.whole_or("Width", 2..=8, 4) as i32;
    let [lairs, rooms] = ["Lairs", "Rooms"].map(|key| fields.need(key).one_or_more());
    for extra in [&lairs, &rooms].into_iter().filter_map(|list| list.get(MOST_DRAWN)) {
        extra.error(Phrase::new("problem-too-many").with("limit", MOST_DRAWN));
    }
    let most = MOST_TAKEN.min(rooms.len() as u32).max(1);
    let take = fields.get("Take").map_or(most..=most, |node| node.span(|node| node.whole(1..=most)));
    // The player starts in one of the rooms, and each star needs another.
    let stars = fields.whole_or("Stars", 0..=take.start() - 1, 0);
    let gap = fields.get("Gap").map_or(2..=4, |node| node.span(|node| node.whole(2..=16)));
    let is_sky = fields.get("Between").is_some_and(|node| node.choice(&[("Rock", false), ("Void", true)]));
    let kinds = [("Floor", Link::Floor), ("Crumbling", Link::Crumbling), ("Hop", Link::Hop)];
    let links = fields.get("Links").map(Node::one_or_more).unwrap_or_default();
    let links = Vec::from_iter(links.into_iter().map(|node| node.choice(&kinds)));
    let [lairs, rooms] = [(lairs, true), (rooms, false)].map(|(nodes, is_lair)| {
        let nodes = nodes.into_iter().take(MOST_DRAWN);
        Vec::from_iter(nodes.filter_map(|node| node.object(|fields| read_piece(fields, is_lair, width, reader))))
    });
    if lairs.is_empty() {
        return Plan::usual();
    }
    let links = if links.is_empty() { vec![Link::Floor] } else { links };
    Plan::Assembled(Box::new(Assembler { lairs, rooms, take, gap, width, links, is_sky, stars }))
}

fn read_piece<'a>(fields: &Fields<'a>, is_lair: bool, width: i32, reader: &mut PlanReader<'a>) -> Option<Piece> {
    let keys = ["Floor", "Markers", "Things", "Rules", "Stars", "Ferries", "Hazards", "Paths"];
    let (rows, [floor, markers, ..]) = (fields.need("Walls"), keys.map(|key| fields.get(key)));
    let letters = read_layer(rows, if is_lair { "#.o_cEB" } else { "#.o_cS" }, None)?;
    if letters.size().max_element() > WIDEST {
        rows.error(Phrase::new("problem-map-size").with("limit", WIDEST));
        return None;
    }
    let wanted = if is_lair { ['E', 'E', if reader.has_boss { 'B' } else { 'E' }] } else { ['S'; 3] };
    let [Some(spot), Some(exit), Some(boss)] = wanted.map(|letter| find_one(&letters, letter, rows)) else {
        return None;
    };
    let mut layout = lay_out(&letters, [spot, exit, boss], floor);
    reader.read_things(fields, &mut layout, &[spot, boss]);
    crate::content::rules::sky::furnish(fields, &mut layout, reader.gap);
    let from_spot = Distances::from(&layout.walls, spot).through(&layout.fittings.links);
    read_markers(markers, &mut layout, &from_spot);
    let landings = layout.landings(reader.gap);
    let about = |key, cell: IVec2| Phrase::new(key).with("x", cell.x).with("y", cell.y);
    if landings.get(boss) != Some(true) {
        rows.error(about("problem-boss-walled-in", boss));
    }
    if is_under_hazard(spot, &layout) {
        rows.error(about("problem-place-under-hazard", spot));
    }
    reader.mechanisms.raise_barriers(&mut layout);
    let on_foot = Distances::from(&layout.walls, spot);
    let piece = Piece::new(layout, |cell| landings.get(cell) == Some(true) && on_foot.to(cell).is_some());
    if piece.doors(width).is_empty() {
        rows.error(Phrase::new("problem-room-no-way").with("width", width));
    }
    reader.keep_puzzle(fields.node, &piece.layout, true);
    Some(piece)
}
