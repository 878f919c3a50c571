//! A sentence as the features that a classifier weighs: stems, the ideas behind them, and pairs.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;
use rust_stemmers::{Algorithm, Stemmer};
use serde::Deserialize;

use super::plain;

#[derive(Deserialize)]
struct SynonymFile {
    filler: String,
    ideas: BTreeMap<String, String>,
}

/// The most words in a synonym.
const LONGEST_PHRASE: usize = 4;
/// A shorter word is too often one slip from another.
const SHORTEST_CORRECTED: usize = 5;

pub struct Vocabulary {
    /// Every word that has been learnt, with its stem.
    stems: BTreeMap<String, String>,
    filler: HashSet<String>,
    /// From the stems of a word or phrase, with spaces between.
    ideas: HashMap<String, String>,
}

pub fn split(text: &str) -> Vec<String> {
    let text = plain(text).replace("-1", " minus1 ").replace("[]", " null ");
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

pub fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}

/// The known word of which an unknown one is a slip.
pub fn slip_of<'a>(word: &str, known: impl Iterator<Item = &'a String>) -> Option<&'a String> {
    let is_near = |known: &&String| {
        known.chars().next() == word.chars().next() && strsim::osa_distance(known, word) == 1
    };
    (word.len() >= SHORTEST_CORRECTED).then(|| known.filter(is_near).min())?
}

/// Each longest phrase that stands for an idea, and each stem that is in none, by its first stem.
pub fn ideas_in<'a>(
    mut stems: &'a [String],
    ideas: &'a HashMap<String, String>,
) -> Vec<(&'a String, Option<&'a String>)> {
    let mut found = Vec::new();
    while let Some(first) = stems.first() {
        let idea = |length| Some((length, ideas.get(&stems.get(..length)?.join(" "))?));
        let longest = (1..=LONGEST_PHRASE).rev().find_map(idea);
        found.push((first, longest.map(|(_, idea)| idea)));
        stems = &stems[longest.map_or(1, |(length, _)| length)..];
    }
    found
}

impl Vocabulary {
    pub fn new<'a>(sentences: impl Iterator<Item = &'a str>) -> Vocabulary {
        let text = include_str!("../../../problems/general/synonyms.toml");
        let file: SynonymFile = toml::from_str(text).expect("the file is sound");
        let own = file.ideas.values().chain([&file.filler]).map(|text| split(text));
        let words = sentences.map(split).chain(own).flatten().unique();
        let stems: BTreeMap<_, _> = words.map(|word| (word.clone(), stem(&word))).collect();
        let stemmed = |phrase: &str| split(phrase).iter().map(|word| &stems[word]).join(" ");
        let ideas = file.ideas.iter().flat_map(|(idea, phrases)| {
            phrases.split(',').map(move |phrase| (stemmed(phrase), format!("#{idea}")))
        });
        let (ideas, filler) =
            (ideas.collect(), file.filler.split_whitespace().map(stemmed).collect());
        Vocabulary { stems, filler, ideas }
    }

    /// A word's stem, or that of the known word of which it is a slip.
    fn read(&self, word: &str) -> String {
        self.stems.get(word).cloned().unwrap_or_else(|| {
            let own = stem(word);
            let is_new = !self.stems.values().contains(&own);
            let meant = slip_of(word, self.stems.keys()).filter(|_| is_new);
            meant.map_or(own, |meant| self.stems[meant].clone())
        })
    }

    /// Each with its weight.
    pub fn features(&self, sentence: &str) -> BTreeMap<String, f32> {
        let stems = split(sentence).iter().map(|word| self.read(word)).collect_vec();
        let mut features = BTreeMap::new();
        for stem in &stems {
            features.insert(stem.clone(), if self.filler.contains(stem) { 0.45 } else { 0.8 });
        }
        features.extend(stems.windows(2).map(|pair| (pair.join(" "), 0.45)));

        // What the sentence is about: each longest phrase as its idea, and no filler.
        let mut gist = Vec::new();
        for (first, idea) in ideas_in(&stems, &self.ideas) {
            features.extend(idea.map(|idea| (idea.clone(), 1.0)));
            gist.extend(idea.or(Some(first).filter(|stem| !self.filler.contains(*stem))));
        }
        for (at, first) in gist.iter().enumerate() {
            for second in gist[at + 1..].iter().take(4) {
                features.insert(format!("{}+{}", first.min(second), first.max(second)), 0.5);
            }
        }
        features
    }
}
