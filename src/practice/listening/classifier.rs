//! A linear support-vector machine over a sentence's features, fitted to example wordings.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::words::Vocabulary;
use crate::grid::Sampler;

const PASSES: usize = 12;
/// How much an example on the wrong side counts, against large weights.
const PENALTY: f32 = 3.0;
/// The feature that every sentence has.
const BIAS: usize = 0;

type Vector = Vec<(usize, f32)>;

pub struct Classifier {
    vocabulary: Vocabulary,
    /// Each feature's place in a class's weights, and how many examples have it.
    features: HashMap<String, (usize, usize)>,
    examples: usize,
    weights: Vec<Vec<f32>>,
}

fn score(weights: &[f32], vector: &Vector) -> f32 {
    vector.iter().map(|&(place, value)| weights[place] * value).sum()
}

impl Classifier {
    /// Takes the examples of each class. The same examples always give the same classifier.
    pub fn fit(classes: &[Vec<&str>]) -> Classifier {
        let vocabulary = Vocabulary::new(classes.iter().flatten().copied());
        let read = |(class, texts): (usize, &Vec<&str>)| {
            texts.iter().map(|text| (class, vocabulary.features(text))).collect_vec()
        };
        let examples = classes.iter().enumerate().flat_map(read).collect_vec();
        let mut features = HashMap::new();
        for name in examples.iter().flat_map(|(_, found)| found.keys()) {
            let next = features.len() + 1;
            features.entry(name.clone()).or_insert((next, 0)).1 += 1;
        }
        let mut fitted =
            Classifier { vocabulary, features, examples: examples.len(), weights: Vec::new() };
        let mut vectors =
            examples.iter().map(|(class, found)| (*class, fitted.vector(found))).collect_vec();
        let mut sampler = Sampler::new(0, 0);
        (1..vectors.len()).for_each(|last| vectors.swap(last, sampler.count(0..=last)));
        fitted.weights = (0..classes.len()).map(|it| fitted.separate(it, &vectors)).collect();
        fitted
    }

    /// One class against the rest, by dual coordinate descent on the squared hinge loss.
    fn separate(&self, wanted: usize, vectors: &[(usize, Vector)]) -> Vec<f32> {
        let (mut weights, mut duals) =
            (vec![0.0; self.features.len() + 1], vec![0.0; vectors.len()]);
        let softness = 0.5 / PENALTY;
        for _ in 0..PASSES {
            for ((class, vector), dual) in vectors.iter().zip(&mut duals) {
                let side = if *class == wanted { 1.0 } else { -1.0 };
                let slope = side * score(&weights, vector) - 1.0 + softness * *dual;
                // With its bias, a vector's squared length is 2.
                let step = (-slope / (2.0 + softness)).max(-*dual);
                if step != 0.0 {
                    *dual += step;
                    vector.iter().for_each(|&(place, value)| weights[place] += step * side * value);
                }
            }
        }
        weights
    }

    /// Rare features weigh more. Words never seen count towards the length, which lowers every score.
    fn vector(&self, found: &BTreeMap<String, f32>) -> Vector {
        let weighed = found.iter().filter_map(|(name, value)| {
            let known = self.features.get(name);
            let rarity = ((self.examples + 1) as f32 / known.map_or(1, |it| it.1 + 1) as f32).ln();
            let is_pair = name.contains([' ', '+']);
            (known.is_some() || !is_pair).then_some((known.map(|it| it.0), value * rarity))
        });
        let weighed = weighed.collect_vec();
        let length = weighed.iter().map(|(_, value)| value * value).sum::<f32>().sqrt().max(1e-6);
        let known = weighed.into_iter().filter_map(|(place, value)| Some((place?, value / length)));
        known.chain([(BIAS, 1.0)]).collect()
    }

    /// The classes with their scores, best first. An example scores about 1 for its own class, and
    /// about -1 for the others.
    pub fn rank(&self, sentence: &str) -> Vec<(usize, f32)> {
        let vector = self.vector(&self.vocabulary.features(sentence));
        let scores = self.weights.iter().map(|weights| score(weights, &vector)).enumerate();
        scores.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect()
    }
}
