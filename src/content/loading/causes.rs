//! A designer's shared file replaces the game's whole. The many errors that follow from forgetting that become one.

use std::collections::BTreeSet;
use std::path::Path;

use super::roles::role_of;
use crate::content::reader::fold;
use crate::content::{Files, Problem, Role};
use crate::text::Phrase;

const NAMED: usize = 4;

fn some_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut seen = BTreeSet::new();
    Vec::from_iter(names.into_iter().filter(|name| seen.insert(*name)).take(NAMED)).join(", ")
}

pub fn blame_replaced_files(problems: &mut Vec<Problem>, files: &Files) {
    let is_in_stock = |problem: &Problem| role_of(Path::new(&problem.file)).is_some_and(|role| files.is_stock(role));
    if !problems.iter().any(Problem::is_error) {
        return;
    }
    let (stock, mut causes) = (Files::stock(), Vec::new());
    for role in Role::SHARED.map(Role::Shared).into_iter().filter(|&role| files.is_on_disk(role)) {
        let Some((own, usual)) = files.open(role).filter(|own| !own.has_errors()).zip(stock.open(role)) else {
            continue;
        };
        let root = own.at_root(Phrase::new("problem-replaces-whole"));
        let left_out = &usual.texts(Some("Id")) - &own.texts(Some("Id"));
        let lacks_key = |problem: &Problem| problem.file == root.file && problem.message.key == "problem-missing-key";
        let is_cut_short = problems.iter().any(|problem| lacks_key(problem) && problem.place() == root.place());
        let lacked = |problem: &Problem| {
            let key = problem.message.argument("missing").filter(|_| is_cut_short && lacks_key(problem));
            let id = problem.message.argument("typed").filter(|typed| left_out.contains(&fold(typed)));
            key.or(id).filter(|_| problem.is_error()).map(str::to_owned)
        };
        let names = Vec::from_iter(problems.iter().filter_map(lacked));
        if !names.is_empty() {
            problems.retain(|problem| lacked(problem).is_none());
            let message = root.message.clone().with("name", role.file_name());
            causes
                .push(Problem { message: message.with("lacking", some_of(names.iter().map(String::as_str))), ..root });
        }
    }
    if !causes.is_empty() {
        // The stock files are sound, so whatever else they report follows from this too.
        problems.retain(|problem| !is_in_stock(problem));
        problems.splice(0..0, causes);
    }
}
