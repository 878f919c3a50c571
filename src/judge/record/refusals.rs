//! Finding which probes and edits of a woven copy a compiler's errors are about.

use std::collections::HashMap;

use itertools::Itertools;

use crate::languages::code::{Code, Part, Tag};

/// What the refused lines of a woven copy belong to. After a declaration that failed, an error on a line
/// that uses its names may be its doing. With `is_retry`, those that were refused before are gone.
pub fn at_fault(
    code: &Code,
    text: &str,
    tags: &HashMap<usize, Tag>,
    lines: Vec<usize>,
    is_retry: bool,
) -> Vec<Tag> {
    let (texts, mut lost, mut blamed) = (text.lines().collect_vec(), HashMap::new(), Vec::new());
    // An edit's line lies between two of its host's.
    let host = |line: usize| {
        let is_no_edit = |it: &usize| !matches!(tags.get(it), Some(Tag::Edit(_)));
        let [before, after] = [(0..=line).rfind(is_no_edit)?, (line..).find(is_no_edit)?];
        match (tags.get(&before)?, tags.get(&after)?) {
            (Tag::Host(id), Tag::Host(other)) if id == other => Some(code.part(*id)),
            _ => None,
        }
    };
    for (line, &tag) in lines.into_iter().sorted().filter_map(|it| Some((it, tags.get(&it)?))) {
        let own = texts.get(line - 1).copied().unwrap_or_default();
        let declares = |it: &Part| it.body().is_none() && it.head().iter().any(|it| it.binds());
        let declaration = host(line).and_then(Part::statement).filter(declares);
        let mut words = own.split(|it: char| !it.is_alphanumeric() && it != '_');
        if !words.any(|it| lost.get(it).is_some_and(|by: &Part| Some(*by) != declaration)) {
            blamed.push(tag);
            // One edit of a wider type widens the whole switch, which is then refused at its first line.
            let first = tags.get(&(line - 1)).filter(|it| is_retry && matches!(it, Tag::Host(_)));
            blamed.extend(first.filter(|_| {
                !code.infers_types() && host(line).is_some_and(|it| !it.is_statement())
            }));
        }
        if let Some(declaration) = declaration
            && (matches!(tag, Tag::Host(_))
                || code.traits().drops_declarators && declaration.outputs().len() > 1)
        {
            lost.extend(declaration.outputs().into_iter().map(|it| (it.text(), declaration)));
        }
    }
    blamed
}
