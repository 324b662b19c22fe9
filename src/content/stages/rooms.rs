//! The `DrawnRooms` that a generated layout takes some of.

use bevy::math::IVec2;

use super::layouts::{PlanReader, find_one, lay_out, read_layer, read_markers};
use crate::content::Plan;
use crate::content::reader::Fields;
use crate::map::{Distances, Generator, Joiner, Layout, Room};
use crate::text::Phrase;

const WIDEST: i32 = 40;
const MOST_TAKEN: u32 = 6;

/// `fields` are those of `Generate`.
pub(super) fn join_on<'a>(generator: Generator, fields: &Fields<'a>, reader: &mut PlanReader<'a>) -> Plan {
    let nodes = fields.list("DrawnRooms");
    if nodes.is_empty() {
        fields.warn_if_set("Take", "problem-nothing-to-take");
        return Plan::Generated(generator);
    }
    let most = MOST_TAKEN.min(nodes.len() as u32);
    let take = fields.get("Take").map_or(most..=most, |node| node.span(|node| node.whole(0..=most)));
    let rooms = nodes.into_iter().filter_map(|node| node.object(|fields| read_room(fields, reader))).collect();
    Plan::Joined(Box::new(Joiner { generator, rooms, take }))
}

fn read_room<'a>(fields: &Fields<'a>, reader: &mut PlanReader<'a>) -> Option<Room> {
    let (rows, [floor, markers, ..]) =
        (fields.need("Walls"), ["Floor", "Markers", "Things", "Rules"].map(|key| fields.get(key)));
    let letters = read_layer(rows, "#.o_cEB", None)?;
    let place =
        |letter| letters.rows().flatten().any(|&own| own == letter).then(|| find_one(&letters, letter, rows)).flatten();
    let mut room = Room { layout: lay_out(&letters, [IVec2::ZERO; 3], floor), exit: place('E'), boss: place('B') };
    let doors = Vec::from_iter(room.facings().into_iter().filter_map(|facing| room.doors(facing).first().copied()));
    if doors.is_empty() || letters.size().max_element() > WIDEST {
        rows.error(
            Phrase::new(if doors.is_empty() { "problem-room-no-door" } else { "problem-map-size" })
                .with("limit", WIDEST),
        );
        return None;
    }
    let places = Vec::from_iter(room.exit.into_iter().chain(room.boss));
    let clear = room
        .facings()
        .into_iter()
        .flat_map(|facing| room.doors(facing))
        .chain(places.iter().copied())
        .collect::<Vec<_>>();
    reader.read_things(fields, &mut room.layout, &clear);
    let from_door = Distances::from(&room.layout.walls, doors[0]).through(&room.layout.fittings.links);
    read_markers(markers, &mut room.layout, &from_door);
    reader.mechanisms.raise_barriers(&mut room.layout);
    // It may be entered from any side that has a door, and from no other.
    for door in doors {
        let (exit, boss) = (room.exit.unwrap_or(door), room.boss.unwrap_or(door));
        let entered = Layout { start: door, exit, boss, ..room.layout.clone() };
        let landings = entered.landings(reader.gap);
        for &cell in places.iter().filter(|&&cell| landings.get(cell) != Some(true)) {
            rows.error(Phrase::new("problem-place-blocked").with("x", cell.x).with("y", cell.y));
        }
        reader.keep_puzzle(fields.node, &entered, true);
    }
    Some(room)
}
