//! The interviewer's replies to a free answer: asking for more, and then giving the model one.

use crate::practice::candidate::Practice;
use crate::view::round::dashboard::remark;
use crate::view::{Page, Tone, count};

/// It gives nothing away, since what they add still counts.
pub fn ask_for_more(practice: &Practice, place: usize) -> Page {
    let mut page = Page::default();
    page.heading(match practice.heard_points(place) {
        [] => "Tell me a little more. How does that work, and why?",
        _ => "Yes. Is there anything that you would add?",
    });
    page
}

pub fn compared(practice: &Practice, place: usize, is_disputable: bool) -> Page {
    let (question, heard) = (&practice.entry.questions[place], practice.heard_points(place));
    let opening = match heard.len() {
        0 => "Here is how I would put it.",
        made if made == question.points.len() => {
            return remark(Tone::Good, "Good. That covers it.");
        }
        _ => "I heard some of what I was listening for. Here is how I would put it.",
    };
    let mut page = Page::saying(opening);
    page.prose("  ", &question.answer);
    if is_disputable {
        page.aside("If that is what you meant, say so, and I will count it.");
    }
    page
}

pub fn corrected(points: usize) -> Page {
    Page::saying(format!("I will take your word for it: {}.", count(points, "key point")))
}
