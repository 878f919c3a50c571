//! Multinomial logistic regression over sparse features, which says how likely each class is.

use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;

use crate::grid::Sampler;

const PASSES: usize = 5;
const STEP: f32 = 3.0;
/// A class whose chance is off by less than this is left alone, which saves most of the work.
const NEGLIGIBLE: f32 = 0.004;

/// Each with its strength. Of a repeated one, only the first counts.
pub type Features<F> = Vec<(F, f32)>;

pub struct Regression<F> {
    places: HashMap<F, usize>,
    /// Rare features weigh more.
    rarities: Vec<f32>,
    classes: usize,
    /// For each feature in turn, its weight for each class.
    weights: Vec<f32>,
}

impl<F: Copy + Eq + Hash> Regression<F> {
    /// Takes each example with its class. The same examples always give the same weights.
    pub fn fit(examples: &[(usize, Features<F>)], classes: usize) -> Regression<F> {
        let (mut places, mut sizes) = (HashMap::new(), vec![0.0; classes]);
        let mut placed = Vec::new();
        for (class, features) in examples {
            sizes[*class] += 1.0;
            let place = |&(feature, strength): &(F, f32)| {
                let next = places.len();
                (*places.entry(feature).or_insert(next), strength)
            };
            placed.push((*class, distinct(features.iter().map(place).collect())));
        }
        let mut counts = vec![1.0; places.len()];
        placed.iter().flat_map(|it| &it.1).for_each(|&(place, _)| counts[place] += 1.0);
        let rarity = |count: f32| ((examples.len() + 1) as f32 / count).ln().sqrt();
        let rarities = counts.into_iter().map(rarity).collect();
        let weights = vec![0.0; places.len() * classes];
        let mut fitted = Regression { places, rarities, classes, weights };
        placed.iter_mut().for_each(|(_, vector)| fitted.scale(vector, 0.0));

        let mut sampler = Sampler::new(0, 0);
        (1..placed.len()).for_each(|last| placed.swap(last, sampler.count(0..=last)));
        // With the classes' sizes as the prior, the weights learn only what the features add to one.
        for (class, vector) in (0..PASSES).flat_map(|_| &placed) {
            let mut errors = fitted.weigh(vector, &sizes);
            errors[*class] -= 1.0;
            for (other, error) in errors.iter().enumerate().filter(|it| it.1.abs() > NEGLIGIBLE) {
                for (place, value) in vector {
                    fitted.weights[place * classes + other] -= STEP * error * value;
                }
            }
        }
        fitted
    }

    /// The chance of each class, given how likely each was beforehand. Features that were never seen
    /// weaken the others, and so leave more to the prior.
    pub fn chances(&self, features: &Features<F>, prior: &[f32]) -> Vec<f32> {
        let placed = |(feature, strength): &(F, f32)| Some((*self.places.get(feature)?, *strength));
        let unseen = features.iter().filter(|it| placed(it).is_none());
        let mut vector = distinct(features.iter().filter_map(placed).collect());
        self.scale(&mut vector, unseen.map(|(_, strength)| strength * strength).sum());
        self.weigh(&vector, prior)
    }

    /// To a length of 1, of whose square `unseen` is a further part.
    fn scale(&self, vector: &mut Features<usize>, unseen: f32) {
        vector.iter_mut().for_each(|(place, value)| *value *= self.rarities[*place]);
        let length = (unseen + vector.iter().map(|(_, value)| value * value).sum::<f32>()).sqrt();
        vector.iter_mut().for_each(|(_, value)| *value /= length.max(1e-6));
    }

    fn weigh(&self, vector: &Features<usize>, prior: &[f32]) -> Vec<f32> {
        let mut scores = vec![0.0; self.classes];
        for (place, value) in vector {
            let weights = &self.weights[place * self.classes..][..self.classes];
            scores.iter_mut().zip(weights).for_each(|(score, weight)| *score += weight * value);
        }
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        scores.iter_mut().zip(prior).for_each(|(it, prior)| *it = (*it - best).exp() * prior);
        let total: f32 = scores.iter().sum();
        scores.into_iter().map(|score| score / total).collect()
    }
}

fn distinct(vector: Features<usize>) -> Features<usize> {
    vector.into_iter().sorted_by_key(|it| it.0).dedup_by(|one, other| one.0 == other.0).collect()
}
