//! Which mistakes to look for in code that cannot be run yet.

use crate::bank::{BankEntry, Mistake};
use crate::languages::snippet::Skeleton;

const MOST: usize = 3;

/// The mistakes that code of this shape is open to, with the numbers that `suspect` takes. Where
/// the shape says nothing, the bank's first few.
pub fn suspects(entry: &BankEntry, skeleton: Option<Skeleton>) -> Vec<(usize, &Mistake)> {
    let ids: &[&str] = match skeleton {
        Some(Skeleton::Heap) => &["visited-on-push", "early-exit", "max-heap", "wrong-frontier"],
        Some(Skeleton::Deque) => &["wrong-end", "visited-on-push", "early-exit"],
        Some(Skeleton::Queue) => &["no-requeue", "wrong-frontier", "visited-on-push", "early-exit"],
        Some(Skeleton::Recursion) => &["dfs-memo", "missing-direction", "state-between-calls"],
        Some(Skeleton::Loops) => &["two-loops", "missing-direction"],
        None => &[],
    };
    let all = || (1..).zip(entry.mistakes());
    let known = ids.iter().filter_map(|id| all().find(|(_, it)| it.id.get_ref() == id));
    let likely: Vec<_> = known.take(MOST).collect();
    if likely.is_empty() { all().take(MOST).collect() } else { likely }
}
