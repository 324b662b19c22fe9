//! Where the start, the exit and the boss go, when a map lacks them or walls them off.

use bevy::math::IVec2;

use super::NoteKind;
use super::folder::Opener;
use super::objects::Objects;
use crate::content::things::MOST_THINGS;
use crate::map::{Distances, Grid, Tile};
use crate::text::Phrase;

/// In steps: as far as a guessed place is put from the others, so that a huge map is not all walking.
const FURTHEST: u32 = 44;
/// The messages of each place: that it is the map's, that it was lacking, and that it was moved.
const MESSAGES: [[&str; 3]; 3] = [
    ["import-start", "import-no-start", "problem-map-start-moved"],
    ["import-exit", "import-no-exit", "problem-map-exit-moved"],
    ["import-boss", "import-no-boss", "problem-map-boss-moved"],
];

/// Each cell's part of the map, by a number; and how many firm cells each part has. Void and teleporters join parts.
fn parts(letters: &Grid<char>, links: &[[IVec2; 2]]) -> (Grid<Option<usize>>, Vec<usize>) {
    let (mut part_of, mut sizes) = (letters.map(|_| None), Vec::new());
    for first in letters.cells() {
        let (mut waiting, mut size) = (vec![first], 0);
        while let Some(cell) = waiting.pop() {
            if part_of.get(cell) == Some(None) && !matches!(letters.get(cell), Some('#' | 'o')) {
                part_of.set(cell, Some(sizes.len()));
                size += usize::from(letters.get(cell) == Some('.'));
                waiting.extend(Grid::AROUND[..4].iter().map(|&step| cell + step));
                waiting.extend(links.iter().filter(|ends| ends.contains(&cell)).flatten());
            }
        }
        sizes.push(size);
    }
    (part_of, sizes)
}

/// Each place with its letter. `None` if no part of the floor has room for them.
pub fn settle(letters: &Grid<char>, objects: &Objects, has_boss: bool, opener: &Opener) -> Option<Vec<(IVec2, char)>> {
    let links = &objects.links[..objects.links.len().min(MOST_THINGS)];
    let (part_of, sizes) = parts(letters, links);
    let part = |cell: IVec2| part_of.get(cell).flatten().filter(|_| letters.get(cell) == Some('.'));
    let given = objects.places.each_ref().map(|place| place.as_ref().map(|(cell, _)| *cell));
    let [at_start, at_exit, _] = given.map(|cell| part(cell?));
    let largest = (0..sizes.len()).max_by_key(|&part| sizes[part])?;
    let is_roomy = |&part: &usize| sizes[part] >= 3 && (4 * sizes[part] >= sizes[largest] || at_start == at_exit);
    let main = [at_start, at_exit, Some(largest)].into_iter().flatten().find(is_roomy)?;

    let mut free = letters.map(|letter| letter == '.');
    for &(corner, size) in objects.taken.iter().take(MOST_THINGS) {
        free.change_all(corner, corner + size - 1, |_| false);
    }
    let mut places = [None; 3];
    for (index, cell) in given.into_iter().enumerate() {
        places[index] = cell.filter(|&cell| part(cell) == Some(main) && !places.contains(&Some(cell)));
    }
    let ground = letters.map(|letter| if matches!(letter, '.' | 'c') { Tile::Floor } else { Tile::Wall });
    let in_main = Vec::from_iter(letters.cells().filter(|&cell| part(cell) == Some(main)));
    let middle = in_main.iter().sum::<IVec2>() / in_main.len() as i32;
    let central = in_main.into_iter().min_by_key(|cell| cell.distance_squared(middle))?;

    let wanted = if has_boss { 3 } else { 2 };
    for index in 0..wanted {
        let name = objects.places[index].as_ref().map(|(_, name)| name);
        let is_kept = places[index].is_some();
        if !is_kept {
            let anchor = places.into_iter().flatten().next().unwrap_or(central);
            let steps = Distances::from(&ground, anchor).through(links);
            let open =
                steps.reached().iter().filter(|&&cell| letters.get(cell) == Some('.') && !places.contains(&Some(cell)));
            let furthest = open.clone().filter_map(|&cell| steps.to(cell)).max()?.min(FURTHEST);
            // The boss wants room more than distance, and stands most of the way to the far end.
            let (aim, reach) = if index == 2 { (furthest * 2 / 3, 3) } else { (furthest, 1) };
            let merit = |&&cell: &&IVec2| {
                let around = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| cell + IVec2::new(x, y)));
                let room = around.filter(|&near| free.get(near) == Some(true)).count() as i32;
                let is_apart = places.iter().flatten().all(|other| other.distance_squared(cell) > 9);
                // One that the map has stays as near to its place as it can.
                let strayed = given[index].map(|meant| meant.distance_squared(cell));
                let merit = strayed.map_or(room - steps.to(cell).unwrap_or(0).abs_diff(aim) as i32, |strayed| -strayed);
                (free.get(cell), is_apart, merit, -cell.distance_squared(central))
            };
            places[index] = open.max_by_key(merit).copied();
        }
        let cell = places[index]?;
        let message = |which: usize| {
            let message = Phrase::new(MESSAGES[index][which]).with("x", cell.x).with("y", cell.y);
            message.with("name", name.map_or("", |name| name))
        };
        match (is_kept, name) {
            (true, _) => opener.note(NoteKind::Used, message(0)),
            (_, None) => opener.note(NoteKind::Guessed, message(1)),
            _ => opener.warn(NoteKind::Guessed, message(2)),
        }
    }
    Some(places.into_iter().flatten().zip(['S', 'E', 'B']).take(wanted).collect())
}
