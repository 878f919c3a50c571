//! The same edit at several sites, for a slip that was copied.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Edit, EditKind, Edits};
use crate::languages::code::{Part, Revision, Role};

const LIKELY: i32 = 14;
/// Up to this, an edit is repeated only within one statement, or in its copy.
const PLAUSIBLE: i32 = 18;
/// Up to this, only in several copies.
const POSSIBLE: i32 = 24;
const SURCHARGE: i32 = 3;
const FEW_SITES: usize = 4;
const MOST_SITES: usize = 8;

pub fn may_have_twins(edit: &Edit) -> bool {
    let is_word = |it: &Revision| matches!(it, Revision::Replace(span, _) if span.len() <= 24);
    (1..=2).contains(&edit.changes.len())
        && edit.changes.iter().all(is_word)
        && edit.rarity <= POSSIBLE
        && !matches!(edit.kind, EditKind::Cures(_))
}

/// The loop over the rows, for one over the columns that is all of its body.
fn outer_of_two(statement: Part<'_>) -> Part<'_> {
    let is_pair = |it: &Part| it.body().is_some_and(|it| it.contents() == [statement]);
    statement
        .loops()
        .next()
        .filter(|it| statement.is(Role::Loop) && is_pair(it))
        .unwrap_or(statement)
}

impl<'c> Edits<'c> {
    pub(super) fn twins(&mut self) {
        let code = self.code;
        let words = |edit: &Edit| match &edit.changes[0] {
            Revision::Replace(span, new) => (code.text[span.clone()].to_owned(), new.clone()),
            _ => Default::default(),
        };
        // Sites are the more alike for the other names that stand beside them.
        let company = |edit: &Edit| {
            let (site, old) = (code.site(&edit.changes[0]), words(edit).0);
            let around = site.parent().filter(|_| site.first().is_none()).unwrap_or(site);
            around
                .within(Role::Name)
                .map(Part::text)
                .filter(|it| *it != old)
                .unique()
                .sorted()
                .collect_vec()
        };
        let all = std::mem::take(&mut self.singles).into_iter().sorted_by_key(|it| it.rarity);
        let mut singles = all.unique_by(|it| it.changes.clone()).collect_vec();
        self.in_each_copy(singles.clone());
        singles.retain(|it| it.changes.len() == 1 && it.rarity <= PLAUSIBLE);
        singles.sort_by_key(|it| code.site(&it.changes[0]).id);
        self.in_one_statement(&singles);
        // Code that takes the grid for a square does so wherever it needs the width.
        let turned = singles.iter().filter(|it| it.kind == EditKind::Transpose).take(MOST_SITES);
        turned.cloned().combinations(2).for_each(|two| self.together(two));
        let by_words = BTreeMap::from_iter(singles.into_iter().into_group_map_by(words));
        for ((old, new), mut all) in by_words.clone() {
            // Two words that have changed places, where each is used just once or twice.
            let is_a_pair = old < new && old.parse::<i64>().is_err();
            let back = by_words.get(&(new.clone(), old.clone())).filter(|_| is_a_pair);
            if let Some(back) = back.filter(|it| it.len() + all.len() <= FEW_SITES) {
                let crossed = all.iter().cartesian_product(back);
                crossed.for_each(|(a, b)| self.together(vec![a.clone(), b.clone()]));
            }
            all.retain(|it| it.rarity <= LIKELY);
            let alike = all
                .iter()
                .cloned()
                .into_group_map_by(company)
                .into_iter()
                .sorted_by(|a, b| a.0.cmp(&b.0));
            // A name may be right in sums, and wrong wherever it is a whole subscript.
            let is_subscript = |it: &&Edit| code.site(&it.changes[0]).is_in(Role::Index);
            let subscripts = all.iter().filter(is_subscript).cloned().collect_vec();
            let is_near = |two: &Vec<Edit>| {
                all.len() <= FEW_SITES
                    || two.iter().map(|it| code.line_of(&it.changes[0])).all_equal()
            };
            let pairs =
                all.iter().cloned().combinations(2).filter(is_near).take(MOST_SITES).collect_vec();
            for sites in alike
                .map(|it| it.1)
                .chain(pairs)
                .chain([subscripts, all])
                .filter(|it| (2..=MOST_SITES).contains(&it.len()))
            {
                self.together(sites);
            }
        }
    }

    /// Two edits that are the same, or that do for the column what the other does for the row.
    fn in_one_statement(&mut self, singles: &[Edit]) {
        let (code, pairs) =
            (self.code, self.pairs.iter().chain(&self.sides).copied().collect_vec());
        let as_of_a_row = |text: &str| {
            let row = |word| pairs.iter().find(|it| it[1] == word).map_or(word, |it| it[0]);
            text.split(|it: char| !it.is_alphanumeric() && it != '_').map(row).join(" ")
                + &text.replace(|it: char| it.is_alphanumeric() || it == '_', "")
        };
        let key = |edit: &&Edit| {
            let (site, new) = (code.site(&edit.changes[0]), edit.changes[0].written());
            (
                site.statement().map(|it| outer_of_two(it).id),
                as_of_a_row(site.text()),
                as_of_a_row(new),
            )
        };
        let groups = singles.iter().into_group_map_by(key).into_iter();
        for (_, all) in groups.sorted_by(|a, b| a.0.cmp(&b.0)).filter(|it| it.1.len() <= FEW_SITES)
        {
            all.into_iter().cloned().combinations(2).for_each(|two| self.together(two));
        }
    }

    /// A statement that was copied has its slip in the same place. A name that is in three or more is
    /// about as likely to be wrong in them all as in one.
    fn in_each_copy(&mut self, edits: Vec<Edit>) {
        let code = self.code;
        let place = |change: &Revision| {
            let site = code.site(change);
            let inside = site.ancestors().take_while(|it| Some(*it) != site.statement());
            let path = inside.map(|it| it.parent()?.children().position(|own| own == it));
            (path.collect_vec(), site.text(), change.written().to_owned())
        };
        let groups =
            edits.into_iter().into_group_map_by(|it| it.changes.iter().map(place).collect_vec());
        for mut sites in BTreeMap::from_iter(groups).into_values() {
            if sites.len() > 2 && code.site(&sites[0].changes[0]).is(Role::Name) {
                sites
                    .iter_mut()
                    .for_each(|it| it.rarity = it.rarity.min(PLAUSIBLE) + 1 - SURCHARGE);
            }
            if (2..=MOST_SITES).contains(&sites.len()) && sites[0].rarity <= PLAUSIBLE {
                self.together(sites);
            }
        }
    }

    fn together(&mut self, sites: Vec<Edit>) {
        let rarity = sites.iter().map(|it| it.rarity).fold(0, i32::max) + SURCHARGE;
        self.add(sites[0].kind, rarity, sites.into_iter().flat_map(|it| it.changes).collect());
    }
}
