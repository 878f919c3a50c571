//! Recognising the method in a plan.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex};

use itertools::Itertools;
use serde::Deserialize;

use super::classifier::Classifier;
use super::phrase::Phrases;
use super::plain;
use crate::bank::{BankEntry, Growth, Method, Soundness};
use crate::process::lock;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct PlanFile {
    breaks: Phrases,
    rejects_next: Phrases,
    rejects_last: Phrases,
    doubts: Phrases,
    repeats: Phrases,
    scans: Phrases,
    brute_force: Phrases,
    pivots: Phrases,
    switches: Phrases,
    every_path: Phrases,
    remembers: Phrases,
    afresh: Phrases,
    methods: Vec<Cues>,
}

#[derive(Deserialize)]
struct Cues {
    method: Method,
    phrases: Phrases,
    /// With one of these anywhere in the plan, the phrases mean something else.
    unless: Option<Phrases>,
}

#[derive(Deserialize)]
struct WordingFile {
    none: Vec<String>,
    #[serde(flatten)]
    methods: BTreeMap<Method, Vec<String>>,
}

static CUES: LazyLock<PlanFile> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../problems/general/plans.toml")).expect("the file is sound")
});

/// The cues of the methods that are heard on a problem.
fn cues_for(entry: &BankEntry) -> impl Iterator<Item = &'static Cues> {
    CUES.methods.iter().filter(|cues| cues.method.is_general() || entry.plan(cues.method).is_some())
}

/// Those that were written of shortest paths, and those of the other families.
static WORDINGS: LazyLock<[WordingFile; 2]> = LazyLock::new(|| {
    let texts = [
        include_str!("../../../problems/general/plan-wordings.toml"),
        include_str!("../../../problems/general/family-wordings.toml"),
    ];
    texts.map(|text| toml::from_str(text).expect("the file is sound"))
});

pub fn wordings() -> impl Iterator<Item = &'static String> {
    WORDINGS.iter().flat_map(|file| file.methods.values().flatten())
}

/// For plans that have none of the phrases. Its classes are these methods, and then none.
fn descriptions(methods: &[Method], is_of_paths: bool) -> Arc<Classifier> {
    type Fitted = BTreeMap<(Vec<Method>, bool), Arc<Classifier>>;
    static FITTED: Mutex<Fitted> = Mutex::new(BTreeMap::new());
    let fit = || {
        // Those of shortest paths are many, and would draw in every plan that is like nothing else.
        let most = if is_of_paths { [usize::MAX, 0] } else { [FROM_PATHS, usize::MAX] };
        let files = || WORDINGS.iter().zip(most);
        let of = |method| {
            files()
                .flat_map(|(it, most)| it.methods.get(method).into_iter().flatten().take(most))
                .collect_vec()
        };
        let none =
            WORDINGS[0].none.iter().chain(WORDINGS[1].none.iter().take(most[1])).collect_vec();
        let classes = methods.iter().map(of).chain([none]);
        let classes = classes.map(|all| all.into_iter().map(String::as_str).collect());
        Arc::new(Classifier::fit(&classes.collect_vec()))
    };
    lock(&FITTED).entry((methods.to_vec(), is_of_paths)).or_insert_with(fit).clone()
}

/// A description is taken for a method with this score, and this lead over the next.
const SURE: (f32, f32) = (-0.45, 0.2);
/// The same on any other problem, where the classes are fewer and smaller, and so score more easily.
const SURE_IN_A_FAMILY: (f32, f32) = (-0.2, 0.35);
/// How many of a method's wordings for shortest paths are learnt on such a problem.
const FROM_PATHS: usize = 12;
/// How many words may stand between a rejection and the method that follows it.
const REACH: usize = 3;

/// How firmly the words from `start` to `end` are put forward, from 0 for rejected to 2.
fn firmness(text: &str, start: usize, end: usize) -> usize {
    let opening = CUES.breaks.find_iter(&text[..start]).last().map_or(0, |found| found.end());
    let closing = CUES.breaks.find_at(text, end);
    let before = text[opening..start].rsplit(PUNCTUATION).next().unwrap_or_default();
    let clause = &text[end..closing.map_or(text.len(), |found| found.start())];
    let after = clause.split(PUNCTUATION).next().unwrap_or_default().trim_end();
    let is_close = |found: regex::Match| before[found.end()..].split_whitespace().count() <= REACH;
    if CUES.rejects_next.find_iter(before).any(is_close) || CUES.rejects_last.is_match(after) {
        return 0;
    }
    let is_given_up = closing.is_some_and(|found| found.as_str() == "but")
        && clause.trim_end_matches([',', ' ']) == after;
    let is_doubted = CUES.doubts.is_match(before) || CUES.doubts.is_match(after);
    if is_given_up || is_doubted { 1 } else { 2 }
}

const PUNCTUATION: [char; 6] = ['.', ',', ';', '!', '?', ':'];

/// The method that a text surely describes, of those that may be meant, with its score.
fn described(
    text: &str,
    entry: &BankEntry,
    may_be: impl Fn(Method) -> bool,
) -> Option<(Method, f32)> {
    let is_of_paths = entry.plans.is_empty();
    let all = cues_for(entry).map(|cues| cues.method);
    let methods = all.filter(|&method| is_of_paths || entry.plan(method).is_some()).collect_vec();
    let ranked = descriptions(&methods, is_of_paths).rank(text).into_iter();
    let ranked = ranked.map(|(place, score)| (methods.get(place).copied(), score));
    let mut ranked = ranked.filter(|(method, _)| method.is_none_or(&may_be));
    let ((best, score), (_, next)) = (ranked.next()?, ranked.next()?);
    // Nobody is to be shown a grid that breaks a plan which they may not have given.
    let is_flawed = entry.plan(best?).is_some_and(|plan| plan.standing == Soundness::Flawed);
    let (least, lead) = if is_of_paths { SURE } else { SURE_IN_A_FAMILY };
    (score >= if is_flawed { 0.0 } else { least } && score >= next + lead).then_some((best?, score))
}

/// Each method that a text has a phrase of, with how firmly it is put.
fn mentioned(text: &str, entry: &BankEntry) -> Vec<(Method, usize)> {
    // One fill for each region also starts "from each cell", so the slow method must say more.
    let fills = entry.plan(Method::FloodFill).is_some_and(|it| it.growth == Some(Growth::Linear));
    let firmest = |cues: &Cues| {
        let found = cues.phrases.find_iter(text);
        let firmest = found.map(|it| firmness(text, it.start(), it.end())).max()?;
        let is_another = cues.unless.as_ref().is_some_and(|unless| unless.is_match(text))
            || cues.method == Method::EachCell && fills && !CUES.afresh.is_match(text);
        (!is_another).then_some((cues.method, firmest))
    };
    let mut mentioned = Vec::from_iter(cues_for(entry).filter_map(firmest));
    // Of two that are put equally firmly, one that the problem rates is the plan.
    mentioned.sort_by_key(|&(method, _)| entry.plan(method).is_none());
    mentioned
}

/// What a problem rates in place of a method that it does not.
fn stand_in(method: Method, entry: &BankEntry) -> Option<Method> {
    let others: &[Method] = match method {
        Method::TwoLoops => &[Method::Scan, Method::Overwrite],
        _ => &[],
    };
    others
        .iter()
        .copied()
        .find(|&other| entry.plan(method).is_none() && entry.plan(other).is_some())
}

/// Whether a text has one of the phrases, and does not reject it.
fn affirms(phrases: &Phrases, text: &str) -> bool {
    phrases.find_iter(text).any(|it| firmness(text, it.start(), it.end()) > 0)
}

/// What a plan's words say of its method.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    /// Whether it has the method's name or a telling phrase, and does not only describe it.
    pub is_named: bool,
    /// The methods that it turns down.
    pub rejected: Vec<Method>,
    /// Whether it goes back to a cell when its cost improves.
    pub repeats: bool,
    /// Whether it searches afresh under each limit in turn.
    pub scans: bool,
    /// Whether it calls itself brute force.
    pub is_brute_force: bool,
    /// Whether it walks every path, and remembers nothing.
    pub is_exhaustive: bool,
}

/// The method that a plan puts forward. Where it switches to another, or goes on from brute force to
/// something better, that is the plan.
pub fn read(plan: &str, entry: &BankEntry) -> (Option<Method>, Wording) {
    let text = plain(plan);
    let brute_force = CUES.brute_force.find(&text);
    let pivot = brute_force.and_then(|it| CUES.pivots.find_at(&text, it.end()));
    let better = pivot.map(|it| read_whole(&text[it.end()..], entry));
    let is_better = |(method, wording): &(Option<Method>, Wording)| {
        let is_slow = |it| entry.plan(it).is_some_and(|it| it.standing != Soundness::Best);
        method.is_some_and(|method| wording.is_named || !entry.plans.is_empty() && !is_slow(method))
    };
    let switched = || {
        let switch = CUES.switches.find_iter(&text).last()?;
        let is_meant = firmness(&text, switch.start(), switch.end()) == 2;
        Some(read_whole(&text[switch.end()..], entry)).filter(|it| is_meant && it.1.is_named)
    };
    better.filter(is_better).or_else(switched).unwrap_or_else(|| read_whole(&text, entry))
}

/// Of two methods, it is the one that has the other as a part: binary search with a queue inside is
/// binary search.
fn read_whole(text: &str, entry: &BankEntry) -> (Option<Method>, Wording) {
    let mentioned = mentioned(text, entry);
    let named = |wanted| mentioned.iter().filter(move |it| it.1 == wanted).map(|it| it.0);
    let described = described(text, entry, |method| !mentioned.contains(&(method, 0)));
    let is_rated = |method: Method| entry.plans.is_empty() || entry.plan(method).is_some();
    let is_brute_force = affirms(&CUES.brute_force, text);
    let method = match (named(2).next(), described) {
        // A binary search is often described, with only the search inside it named.
        (Some(inner), Some((Method::BinarySearch, score))) if score > 0.0 && inner.is_general() => {
            Some(Method::BinarySearch)
        }
        // "My first idea is, for each cell, a BFS" doubts the search as much as the loop round it.
        (Some(Method::Queue | Method::Dfs), _) if named(1).contains(&Method::EachCell) => {
            Some(Method::EachCell)
        }
        // Loops are a part of nearly every plan.
        (Some(Method::TwoLoops), Some((method, score)))
            if !is_rated(Method::TwoLoops) && score > 0.0 =>
        {
            Some(method)
        }
        (firm, _) => firm.or(described.map(|it| it.0)).or_else(|| named(1).next()),
    };
    let method = method.or_else(|| named(0).next().filter(|_| is_brute_force));
    let wording = Wording {
        is_named: method.is_some() && named(2).chain(named(1)).next().is_some(),
        rejected: named(0).collect(),
        repeats: affirms(&CUES.repeats, text),
        scans: CUES.scans.is_match(text),
        is_brute_force,
        is_exhaustive: (is_brute_force || CUES.every_path.is_match(text))
            && !affirms(&CUES.remembers, text),
    };
    (method.map(|method| stand_in(method, entry).unwrap_or(method)), wording)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bank::Bank;
    use crate::bank::Method::*;

    #[test]
    fn a_method_is_known_by_name_by_description_and_among_others() {
        let cases = [
            ("I'd use 0-1 BFS with a deque", Some(Deque)),
            ("BFS, but free moves go to the front", Some(Deque)),
            ("fill a table row by row from the cell above and the one to the left", Some(TwoLoops)),
            ("DP won't work here, so Dijkstra", Some(Heap)),
            ("Dijkstra is overkill. Plain BFS.", Some(Queue)),
            ("a priority queue instead of a deque", Some(Heap)),
            ("I thought of union-find but I'll write a DFS", Some(Dfs)),
            ("binary search the answer and check with BFS", Some(BinarySearch)),
            ("top-down DP with memoization", Some(Dfs)),
            ("sort the edges and merge until the corners are connected", Some(UnionFind)),
            ("always step to the cheapest neighbour", Some(Greedy)),
            ("deque breaks, use a priority queue", Some(Heap)),
            ("brute force is to try every path, but that is exponential, so Dijkstra", Some(Heap)),
            ("the deque loses its order, and I would swap in a priority queue", Some(Heap)),
            ("not two loops", None),
            ("¿qué? no idea yet", None),
        ];
        let bank = Bank::originals();
        for (plan, method) in cases {
            assert_eq!(read(plan, bank.find("1631").unwrap()).0, method, "{plan}");
        }
    }

    #[test]
    fn going_back_to_a_cell_is_noticed() {
        let repeats = |plan| affirms(&CUES.repeats, plan);
        assert!(repeats("bfs, and push a cell again when it gets cheaper"));
        assert!(repeats("sweep the table until nothing changes"));
        assert!(!repeats("bfs with a visited set, so i never revisit a cell"));
    }
}
