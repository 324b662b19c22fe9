//! One file's text, and edits to it that leave the rest as it was typed: comments, spacing and unknown keys.
//!
//! A path is keys and indices joined by slashes, like `Monsters/2/Name`. Keys match in any letter case.

use std::sync::Arc;

use jsonc_parser::cst::{CstContainerNode, CstInputValue, CstNode, CstObject, CstObjectProp, CstRootNode};
use serde_json::Value;

use crate::content::reader::{SYNTAX, fold};

/// The text of one data file with its parsed value, cheap to clone for undo.
#[derive(Clone, Debug)]
pub struct Source {
    text: Arc<str>,
    /// `Null` while the syntax is broken.
    value: Arc<Value>,
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.text, &other.text) || self.text == other.text
    }
}

/// JSON text that goes in as it is. Of the library's values, only a number is written verbatim.
fn raw(json: String) -> CstInputValue {
    CstInputValue::Number(json)
}

fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|step| !step.is_empty())
}

fn property(object: &CstObject, key: &str) -> Option<CstObjectProp> {
    object
        .properties()
        .into_iter()
        .find(|property| property.decoded_name().is_some_and(|name| fold(&name) == fold(key)))
}

fn find(root: &CstRootNode, path: &str) -> Option<CstNode> {
    steps(path).try_fold(root.value()?, |node, step| match node.as_array() {
        Some(list) => list.elements().get(step.parse::<usize>().ok()?).cloned(),
        // A lone value counts as a list of one.
        None => node.as_object().and_then(|object| property(&object, step)?.value()).or((step == "0").then_some(node)),
    })
}

/// Lines after the first are indented as `node`'s line is.
fn indented(json: &str, node: &CstNode) -> String {
    json.replace('\n', &format!("\n{}", node.indent_text().unwrap_or_default()))
}

fn replace(node: CstNode, json: String) {
    let json = raw(json);
    if let Some(CstContainerNode::ObjectProp(property)) = node.parent() {
        return property.set_value(json);
    }
    let done = node
        .as_string_lit()
        .map(|text| text.replace_with(json.clone()))
        .or_else(|| node.as_number_lit().map(|number| number.replace_with(json.clone())))
        .or_else(|| node.as_object().map(|object| object.replace_with(json.clone())))
        .or_else(|| node.as_array().map(|list| list.replace_with(json.clone())));
    if done.is_none()
        && let (Some(list), Some(index)) = (node.parent().and_then(|parent| parent.as_array()), node.element_index())
    {
        list.insert(index, json);
        node.remove();
    }
}

fn add_key(object: &CstObject, key: &str, json: &str) {
    let properties = object.properties();
    let pair = format!("{}: {json}", Value::from(key));
    let lines = object.children().iter().filter(|child| child.is_newline()).count();
    match properties.last().and_then(|last| Some((last, last.value()?))) {
        // Before the last key, so that no other line needs a comma.
        Some((_, value)) if lines > properties.len() => {
            object.insert(properties.len() - 1, key, raw(indented(json, &value)));
        }
        // The library would spread the whole object over many lines.
        Some((last, value)) => last.set_value(raw(format!("{value}, {}", indented(&pair, &value)))),
        None => {
            object.append(key, raw(json.to_owned()));
        }
    }
}

impl Source {
    pub fn new(text: impl Into<Arc<str>>) -> Self {
        let text: Arc<str> = text.into();
        Self {
            value: Arc::new(
                CstRootNode::parse(&text, &SYNTAX).ok().and_then(|root| root.to_serde_value()).unwrap_or_default(),
            ),
            text,
        }
    }

    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    pub fn is_sound(&self) -> bool {
        self.value.is_object()
    }

    /// `Null` if there is nothing there.
    pub fn get(&self, path: &str) -> &Value {
        let found = steps(path).try_fold(&*self.value, |value, step| match value {
            Value::Array(list) => list.get(step.parse::<usize>().ok()?),
            _ => value
                .as_object()
                .and_then(|object| object.iter().find(|(key, _)| fold(key) == fold(step)))
                .map(|(_, value)| value)
                .or((step == "0").then_some(value)),
        });
        found.unwrap_or(&Value::Null)
    }

    /// Also if it was typed in quotes, or as a percentage.
    pub fn number(&self, path: &str) -> Option<f64> {
        let typed = self.get(path).as_str().map(fold);
        let quoted = || match typed.as_deref()?.strip_suffix('%') {
            Some(percent) => percent.trim().parse::<f64>().ok().map(|percent| percent / 100.0),
            None => typed.as_deref()?.parse().ok(),
        };
        self.get(path).as_f64().or_else(quoted).filter(|number| number.is_finite())
    }

    pub fn count(&self, path: &str) -> usize {
        match self.get(path) {
            Value::Array(list) => list.len(),
            Value::Null => 0,
            _ => 1,
        }
    }

    /// As it was typed, comments and all, with its indentation taken off.
    pub fn copy(&self, path: &str) -> Option<String> {
        let root = CstRootNode::parse(&self.text, &SYNTAX).ok()?;
        let node = find(&root, path)?;
        Some(node.to_string().replace(&format!("\n{}", node.indent_text().unwrap_or_default()), "\n"))
    }

    fn edit(&mut self, change: impl FnOnce(&CstRootNode)) {
        if let Ok(root) = CstRootNode::parse(&self.text, &SYNTAX) {
            change(&root);
            *self = Self::new(root.to_string());
        }
    }

    /// Replaces a value with some JSON, or adds its key.
    pub fn set(&mut self, path: &str, json: impl ToString) {
        self.set_all([(path.to_owned(), json.to_string())]);
    }

    /// None of the paths may lead into what an earlier one has changed.
    pub fn set_all(&mut self, changes: impl IntoIterator<Item = (String, String)>) {
        let mut changes = changes.into_iter().peekable();
        if changes.peek().is_none() {
            return;
        }
        self.edit(|root| {
            for (path, json) in changes {
                let (above, key) = path.rsplit_once('/').unwrap_or(("", &path));
                match (find(root, &path), find(root, above).and_then(|node| node.as_object())) {
                    (Some(node), _) => {
                        let json = indented(&json, &node);
                        replace(node, json)
                    }
                    (None, Some(object)) => add_key(&object, key, &json),
                    (None, None) => {}
                }
            }
        });
    }

    /// Adds to the end of a list, making the list if need be.
    pub fn push(&mut self, path: &str, json: &str) {
        if !self.get(path).is_array() {
            let lone = self.copy(path).filter(|_| self.count(path) == 1).map(|lone| lone + ", ").unwrap_or_default();
            return self.set(path, format!("[{lone}{json}]"));
        }
        self.edit(|root| {
            if let Some(list) = find(root, path).and_then(|node| node.as_array()) {
                list.append(raw(list.elements().last().map_or_else(|| json.to_owned(), |last| indented(json, last))));
            }
        });
    }

    /// Like [`Self::push`], for a list at the top of a file, where even the first entry begins a line.
    pub(super) fn push_on_its_own_line(&mut self, path: &str, json: &str) {
        // An empty list may hold comments.
        if self.count(path) > 0 || self.copy(path).is_some_and(|list| list.contains('/')) {
            return self.push(path, json);
        }
        self.set(path, "[]");
        self.set(path, format!("[\n    {}\n  ]", json.replace('\n', "\n    ")));
    }

    pub(super) fn swap(&mut self, one: &str, other: &str) {
        if let Some((first, second)) = self.copy(one).zip(self.copy(other)) {
            self.set(one, second);
            self.set(other, first);
        }
    }

    pub fn remove(&mut self, path: &str) {
        self.edit(|root| match find(root, path).map(|node| (node.parent(), node)) {
            Some((Some(CstContainerNode::ObjectProp(property)), _)) => property.remove(),
            Some((_, node)) => node.remove(),
            None => {}
        });
    }

    /// The byte offset of a line and a column, each counted from 1.
    pub fn offset_of(&self, line: usize, column: usize) -> usize {
        let start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        start + self.text[start..].chars().take(column.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
    }

    /// Of the innermost value that has this offset in it or in its key.
    pub(super) fn path_at(&self, offset: usize) -> String {
        use jsonc_parser::common::Ranged;
        let root = jsonc_parser::parse_to_ast(&self.text, &Default::default(), &SYNTAX).ok().and_then(|it| it.value);
        let (mut value, mut steps) = (root.as_ref(), Vec::new());
        while let Some(own) = value.take() {
            let items = own.as_array().into_iter().flat_map(|list| list.elements.iter().enumerate());
            let keys = own.as_object().into_iter().flat_map(|object| &object.properties);
            let mut parts = (items.map(|(index, item)| (index.to_string(), item.start(), item)))
                .chain(keys.map(|key| (key.name.as_str().to_owned(), key.start(), &key.value)));
            if let Some((step, _, inner)) = parts.find(|(_, start, inner)| (*start..inner.end()).contains(&offset)) {
                steps.push(step);
                value = Some(inner);
            }
        }
        steps.join("/")
    }

    /// Which entry of a list at the top of the file has this offset in it.
    pub fn entry_at(&self, list: &str, offset: usize) -> Option<usize> {
        let path = self.path_at(offset);
        let mut steps = steps(&path);
        steps.next().filter(|key| fold(key) == fold(list))?;
        if self.get(list).is_array() { steps.next()?.parse().ok() } else { Some(0) }
    }
}
