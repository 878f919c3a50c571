use std::collections::VecDeque;

impl Solution {
    pub fn flood_fill(image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let mut image = image;
        let rows = image.len() as i32;
        let cols = image[0].len() as i32;
        let old = image[sr as usize][sc as usize];
        if old == color { return image; } // slip: delete same-colour

        let mut queue = VecDeque::new();
        queue.push_back((sr, sc)); // slip: `(sr, sc)` -> `(sc, sr)` rows-and-columns
        while let Some((r, c)) = queue.pop_front() {
            if !(0..rows).contains(&r) || !(0..cols).contains(&c) {
                continue;
            }
            let pixel = &mut image[r as usize][c as usize];
            if *pixel != old { // slip: `!= old` -> `== color` crosses-colours
                continue;
            }
            *pixel = color;
            for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                queue.push_back((r + dr, c + dc));
            }
        }
        image
    }
}
