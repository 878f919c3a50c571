//! A report as data, inside an attempt or a saved round. `view` says what its blocks mean.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// The format that is written, and the only one that is read. Adding a key does not change it.
const FORMAT: u64 = 1;
/// Every command that reads the history must pass over this much for each attempt.
const MOST_BYTES: usize = 64 << 10;

/// Any JSON at all, so that a report which cannot be read costs nothing else in its record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StoredReport(Value);

impl StoredReport {
    /// `None` if they are too large to keep.
    pub fn new(blocks: &impl Serialize) -> Option<StoredReport> {
        // The key is not `version`, which marks the start of a record in the history.
        (serde_json::to_vec(blocks).ok()?.len() <= MOST_BYTES)
            .then(|| StoredReport(json!({ "format": FORMAT, "blocks": blocks })))
    }

    /// `None` if it is damaged, or of a newer format.
    pub fn blocks<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.0["blocks"]).ok().filter(|_| self.0["format"] == FORMAT)
    }
}
