//! Logistic regression over a sentence's features, fitted to example wordings when first needed.

use std::collections::HashMap;

use itertools::Itertools;

use super::words::Vocabulary;
use crate::grid::Sampler;

const PASSES: usize = 16;
const STEP: f32 = 1.5;

pub struct Classifier {
    vocabulary: Vocabulary,
    /// Each feature's row of `weights`.
    rows: HashMap<String, usize>,
    /// A column for each class.
    weights: Vec<Vec<f32>>,
    classes: usize,
}

impl Classifier {
    /// Takes the examples of each class. The same examples always give the same classifier.
    pub fn fit(classes: &[Vec<&str>]) -> Classifier {
        let vocabulary = Vocabulary::new(classes.iter().flatten().copied());
        let features = |text: &&str| vocabulary.features(text).into_keys();
        let names = classes.iter().flatten().flat_map(features).unique();
        let rows: HashMap<String, usize> = names.zip(0..).collect();
        let weights = vec![vec![0.0; classes.len()]; rows.len()];
        let mut classifier = Classifier { vocabulary, rows, weights, classes: classes.len() };

        let read = |texts: &Vec<&str>| texts.iter().map(|it| classifier.read(it)).collect_vec();
        let examples = classes.iter().map(read).collect_vec();
        // A class with few examples is drawn more often than its share, or it would never win.
        let turns = |class: usize| vec![class; (examples[class].len() * 60).isqrt()];
        let turns = (0..classes.len()).flat_map(turns).collect_vec();
        let mut sampler = Sampler::new(0, 0);
        for _ in 0..PASSES * turns.len() {
            let class = sampler.pick(&turns);
            let example = &examples[class][sampler.count(0..=examples[class].len() - 1)];
            let mut errors = classifier.weigh(example);
            errors[class] -= 1.0;
            for &(row, value) in example {
                for (weight, error) in classifier.weights[row].iter_mut().zip(&errors) {
                    *weight -= STEP * value * error;
                }
            }
        }
        classifier
    }

    /// Features never seen before count towards the length, so that they lower the confidence.
    fn read(&self, sentence: &str) -> Vec<(usize, f32)> {
        let features = self.vocabulary.features(sentence);
        let is_counted = |name: &str| self.rows.contains_key(name) || !name.contains([' ', '+']);
        let counted = features.iter().filter(|(name, _)| is_counted(name));
        let length = counted.map(|(_, value)| value * value).sum::<f32>().sqrt();
        let known = |(name, value): (&String, &f32)| Some((*self.rows.get(name)?, value / length));
        features.iter().filter_map(known).collect()
    }

    fn weigh(&self, features: &[(usize, f32)]) -> Vec<f32> {
        let mut scores = vec![0.0; self.classes];
        for &(row, value) in features {
            for (score, weight) in scores.iter_mut().zip(&self.weights[row]) {
                *score += value * weight;
            }
        }
        scores.iter_mut().for_each(|score| *score = score.exp());
        let total: f32 = scores.iter().sum();
        scores.into_iter().map(|score| score / total).collect()
    }

    /// The classes with their probabilities, likeliest first.
    pub fn rank(&self, sentence: &str) -> Vec<(usize, f32)> {
        let chances = self.weigh(&self.read(sentence)).into_iter().enumerate();
        chances.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect()
    }
}
