//! The `Layouts` of a map file: drawn as rows of text, or settings for the generator.

use bevy::math::IVec2;
use rand::RngExt;

use super::winnable::check_routes;
use crate::content::reader::{Fields, Node, fold};
use crate::content::things::solver::Puzzle;
use crate::content::{Content, Mechanisms};
use crate::map::{Assembler, Decoration, Dice, Distances, Generator, Grid, Ground, Joiner, Layout, Tile};
use crate::text::Phrase;

pub(in crate::content) const WIDEST: usize = 256;

/// One entry of a map file's `Layouts`, from which a seed makes a [`Layout`].
#[derive(Debug)]
pub enum Plan {
    /// A layer that was left out is scattered anew for each seed.
    Drawn {
        layout: Box<Layout>,
        reachable: Distances,
        scatter_decoration: bool,
        scatter_overhangs: bool,
    },
    Generated(Generator),
    /// Generated, with drawn rooms joined on.
    Joined(Box<Joiner>),
    /// Put together from drawn rooms.
    Assembled(Box<Assembler>),
}

/// What a stage's layouts are read against, and what is gathered from them.
pub(in crate::content) struct PlanReader<'a> {
    /// With none, as at a site, a layout has no things.
    pub content: Option<&'a Content>,
    /// How many tiles the clock could ever allow, and how many of void the player can cross.
    pub longest_walk: f32,
    pub gap: u32,
    /// With none, `B` may be left out.
    pub has_boss: bool,
    pub mechanisms: Mechanisms,
    /// They are checked once the monsters are known.
    pub puzzles: Vec<Puzzle<'a>>,
}

impl<'a> PlanReader<'a> {
    pub fn for_site() -> Self {
        Self {
            content: None,
            longest_walk: f32::INFINITY,
            gap: 0,
            has_boss: true,
            mechanisms: Mechanisms::default(),
            puzzles: Vec::new(),
        }
    }

    pub(super) fn read_things(&mut self, fields: &Fields, layout: &mut Layout, places: &[IVec2]) {
        if let Some(content) = self.content {
            self.mechanisms.read(fields, layout, places, content);
        }
    }

    pub(super) fn keep_puzzle(&mut self, node: Node<'a>, layout: &Layout, is_room: bool) {
        if !layout.fittings.is_empty() {
            self.puzzles.push(Puzzle { node, layout: layout.clone(), is_room });
        }
    }
}

impl Plan {
    pub(in crate::content) fn usual() -> Self {
        Plan::Generated(Generator {
            size: IVec2::new(40, 28),
            rooms: 4,
            pillars: 6,
            props: 14,
            patches: 5,
            markers: Vec::new(),
        })
    }

    pub(in crate::content) fn read<'a>(fields: &Fields<'a>, reader: &mut PlanReader<'a>) -> Self {
        if let Some(node) = fields.get("Generate") {
            return node.object(|fields| super::rooms::join_on(read_generator(fields), fields, reader));
        }
        if let Some(node) = fields.get("Assemble") {
            return node.object(|fields| super::assembly::read(fields, reader));
        }
        let (decoration, overhangs) = (fields.get("Decoration"), fields.get("Overhangs"));
        let (floor, markers) = (fields.get("Floor"), fields.get("Markers"));
        // Asked for now, so that a slip in the walls does not make them unknown keys.
        let mechanisms = ["Things", "Rules"].into_iter().filter(|_| reader.content.is_some());
        ["Walls", "Stars", "Ferries", "Hazards", "Paths"]
            .into_iter()
            .chain(mechanisms)
            .for_each(|key| _ = fields.get(key));
        if let Some(file) = reader.content.and_then(|_| fields.get("File")) {
            crate::content::import::read_unlinked(fields, file);
            return Self::usual();
        }
        let rows = fields.need("Walls");
        let Some(letters) = read_layer(rows, "#.o_cSEB", None) else { return Self::usual() };
        let has_place = |letter| letter != 'B' || reader.has_boss || letters.rows().flatten().any(|&own| own == letter);
        let places =
            ['S', 'E', 'B'].map(|letter| find_one(&letters, if has_place(letter) { letter } else { 'E' }, rows));
        let [Some(start), Some(exit), Some(boss)] = places else { return Self::usual() };
        let mut layout = lay_out(&letters, [start, exit, boss], floor);
        let layer = |node: Option<Node>, known| read_layer(node?, known, Some(letters.size()));
        if let Some(letters) = layer(decoration, "#._*t") {
            layout.decoration = letters.map(|letter| match letter {
                '*' => Decoration::Detail,
                't' => Decoration::Torch,
                _ => Decoration::None,
            });
        }
        if let Some(letters) = layer(overhangs, "#._v") {
            layout.overhangs = letters.map(|letter| letter == 'v');
        }
        let stars = fields.node.peek("Stars").filter(|list| list.is_list()).map(Node::list).unwrap_or_default();
        let places = Vec::from_iter([start, exit, boss].into_iter().chain(stars.into_iter().map(pair)));
        reader.read_things(fields, &mut layout, &places);
        crate::content::rules::sky::furnish(fields, &mut layout, reader.gap);
        let from_start = Distances::from(&layout.walls, layout.start).through(&layout.fittings.links);
        read_markers(markers, &mut layout, &from_start);
        check_routes(&layout, &from_start, rows, reader.longest_walk, reader.gap);
        reader.mechanisms.raise_barriers(&mut layout);
        reader.keep_puzzle(fields.node, &layout, false);
        Plan::Drawn {
            layout: Box::new(layout),
            reachable: from_start,
            scatter_decoration: decoration.is_none(),
            scatter_overhangs: overhangs.is_none(),
        }
    }

    pub fn build(&self, dice: &mut Dice) -> Layout {
        match self {
            Plan::Generated(generator) => generator.generate(dice),
            Plan::Joined(joiner) => joiner.generate(dice),
            Plan::Assembled(assembler) => assembler.generate(dice),
            Plan::Drawn { layout, scatter_decoration, scatter_overhangs, .. } => {
                let mut layout = Layout::clone(layout);
                let seed = dice.random();
                if *scatter_decoration {
                    layout.decorate_by_place(seed);
                }
                if *scatter_overhangs {
                    layout.hang_by_place(seed);
                }
                layout
            }
        }
    }

    pub(in crate::content) fn markers(&self) -> Vec<&str> {
        let mut names = Layout::BUILT_IN_MARKERS.to_vec();
        match self {
            Plan::Drawn { layout, .. } => names.extend(layout.markers.iter().map(|(name, _)| name.as_str())),
            Plan::Generated(generator) => names.extend(generator.markers.iter().map(String::as_str)),
            Plan::Assembled(assembler) => {
                let pieces = assembler.lairs.iter().chain(&assembler.rooms);
                names.extend(pieces.flat_map(|piece| &piece.layout.markers).map(|(name, _)| name.as_str()));
            }
            Plan::Joined(joiner) => {
                let in_rooms = joiner.rooms.iter().flat_map(|room| &room.layout.markers).map(|(name, _)| name);
                names.extend(joiner.generator.markers.iter().chain(in_rooms).map(String::as_str));
            }
        }
        names
    }

    /// Whether a cell is sure to be out of the player's reach.
    pub(in crate::content) fn blocks(&self, cell: IVec2) -> bool {
        match self {
            Plan::Drawn { reachable, .. } => reachable.to(cell).is_none(),
            Plan::Joined(_) | Plan::Assembled(_) => false,
            Plan::Generated(generator) => cell.cmplt(IVec2::splat(2)).any() || cell.cmpge(generator.size - 2).any(),
        }
    }
}

pub(in crate::content) fn pair(node: Node) -> IVec2 {
    IVec2::from(node.exactly("problem-pair").map(|part| part.whole(0..=255) as i32))
}

/// The walls and the ground that these letters spell, with the patches of a `Floor` layer.
pub(super) fn lay_out(letters: &Grid<char>, places: [IVec2; 3], floor: Option<Node>) -> Layout {
    let tile = |letter| match letter {
        '#' => Tile::Wall,
        'o' => Tile::Prop,
        _ => Tile::Floor,
    };
    let mut layout = Layout::bare(letters.map(tile), places);
    if let Some(floor) = floor.and_then(|node| read_layer(node, "#._~", Some(letters.size()))) {
        layout.patches = floor.map(|letter| letter == '~');
    }
    layout.ground = letters.map(|letter| match letter {
        '_' => Ground::Void,
        'c' => Ground::Crumbling,
        _ => Ground::Firm,
    });
    layout
}

pub(super) fn read_markers(markers: Option<Node>, layout: &mut Layout, from_start: &Distances) {
    for (name, node) in markers.map(Node::members).unwrap_or_default() {
        let cell = pair(node);
        if from_start.to(cell).is_none() {
            node.warn(Phrase::new("problem-marker-unreachable"));
        }
        layout.markers.push((fold(name), cell));
    }
}

fn read_generator(fields: &Fields) -> Generator {
    let [width, height] = fields.need("Size").exactly("problem-pair");
    let side = |node: Node, least: i32| node.whole(least as u32..=WIDEST as u32) as i32;
    Generator {
        size: IVec2::new(side(width, Generator::SMALLEST.x), side(height, Generator::SMALLEST.y)),
        rooms: fields.whole_or("Rooms", 2..=24, 4),
        pillars: fields.whole_or("Pillars", 0..=200, 6),
        props: fields.whole_or("Props", 0..=100, 14),
        patches: fields.whole_or("Patches", 0..=200, 5),
        markers: fields.list("Markers").into_iter().map(|node| fold(&node.text())).collect(),
    }
}

/// The letters of one layer, whose rows are typed from the top.
pub(super) fn read_layer(node: Node, known: &str, size: Option<IVec2>) -> Option<Grid<char>> {
    let nodes = node.one_or_more();
    let rows: Vec<String> = nodes
        .iter()
        .map(|row| row.as_text().filter(|row| row.len() > WIDEST).map_or_else(|| row.text(), str::to_owned))
        .collect();
    let width = rows.first().map(|row| row.chars().count()).filter(|&width| width > 0)?;
    if width > WIDEST || rows.len() > WIDEST {
        node.error(Phrase::new("problem-map-size").with("limit", WIDEST));
        return None;
    }
    let size = size.unwrap_or(IVec2::new(width as i32, rows.len() as i32));
    let mut sound = rows.len() == size.y as usize;
    if !sound {
        node.error(Phrase::new("problem-layer-height").with("found", rows.len()).with("wanted", size.y));
    }
    let mut letters = Grid::filled(size, '#');
    for (down, (row, node)) in rows.iter().zip(nodes).enumerate() {
        if let Some(letter) = row.chars().find(|&letter| !known.contains(letter)) {
            node.error(Phrase::new("problem-map-letter").with("letter", letter).with("known", known));
            sound = false;
        } else if row.len() != size.x as usize {
            node.error(Phrase::new("problem-row-width").with("found", row.len()).with("wanted", size.x));
            sound = false;
        }
        for (x, letter) in row.chars().enumerate() {
            letters.set(IVec2::new(x as i32, size.y - 1 - down as i32), letter);
        }
    }
    sound.then_some(letters)
}

pub(super) fn find_one(letters: &Grid<char>, letter: char, rows: Node) -> Option<IVec2> {
    let found: Vec<IVec2> = letters.cells().filter(|&cell| letters.get(cell) == Some(letter)).collect();
    if found.len() != 1 {
        rows.error(Phrase::new("problem-one-letter").with("letter", letter).with("found", found.len()));
    }
    found.first().copied()
}
