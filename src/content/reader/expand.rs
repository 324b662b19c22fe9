//! Documents, and parts of them, that are made from other tools' files.

use super::tree::{self, Tree, Value};
use super::{Document, Patch, SYNTAX};
use crate::content::Problem;
use crate::text::Phrase;

impl Document {
    /// Of JSON that was made from another tool's file.
    pub(in crate::content) fn derived(file: &str, json: String) -> Self {
        let mut document = Self::parse(file, Ok::<_, Phrase>(&json));
        let (pack, file) = (String::new(), file.to_owned());
        document.patches.push(Patch { pack, file, text: json, start: 0, is_built_in: false, is_derived: true });
        document
    }

    /// One that is about another file, and counts as this one's.
    pub(in crate::content) fn add_problem(&self, problem: Problem) {
        if self.has_room_for(problem.severity) {
            self.reported[problem.severity as usize].update(|count| count + 1);
            self.problems.borrow_mut().push(problem);
        }
    }

    /// Adds the keys of `json` to a layout, and takes `dropped` from it. Where both have a list or an object, the
    /// layout's own entries come first. Problems with the new keys are put down to `file`.
    pub(in crate::content) fn expand_layout(&mut self, index: usize, file: String, json: String, dropped: &[&str]) {
        let mut added = match tree::parse(&json, &SYNTAX) {
            Ok(tree) => tree,
            Err((_, fault)) => return self.add_problem(Problem::of_file(&file, fault)),
        };
        let start = self.end();
        added.shift(start);
        self.patches.push(Patch { pack: String::new(), file, text: json, start, is_built_in: false, is_derived: true });
        let layout = self.root.as_mut().and_then(|root| layout_in(root, index));
        let (Some(Tree { value: Value::Object(own), .. }), Value::Object(added)) = (layout, added.value) else {
            return;
        };
        own.retain(|entry| !matches!(entry.tree.value, Value::Null));
        own.retain(|entry| !dropped.iter().any(|key| entry.folded_key.eq_ignore_ascii_case(key)));
        for entry in added {
            let Some(typed) = own.iter_mut().find(|typed| typed.folded_key == entry.folded_key) else {
                own.push(entry);
                continue;
            };
            match (&mut typed.tree.value, entry.tree.value) {
                (Value::List(first), Value::List(more)) => first.extend(more),
                (Value::Object(first), Value::Object(more)) => first.extend(more),
                _ => {}
            }
        }
    }
}

fn layout_in(root: &mut Tree, index: usize) -> Option<&mut Tree> {
    let Value::Object(keys) = &mut root.value else { return None };
    let layouts = &mut keys.iter_mut().find(|entry| entry.folded_key == "layouts")?.tree;
    match layouts {
        Tree { value: Value::List(items), .. } => items.get_mut(index),
        lone => Some(lone),
    }
}
