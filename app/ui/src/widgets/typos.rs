//! What drink does to a sentence.

use shades_contracts::core::Rng;

const KEYBOARD: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/// The share of words that the drunkest get wrong.
const WORST: f64 = 0.6;

/// `text` as said by someone who is this `drunk`, from 0 (sober) to 1. One seed always makes the same
/// slips, and more drink only adds to them. Figures and the first letters of words are left alone, so
/// the sense gets through.
pub fn slurred(text: &str, drunk: f32, seed: u32) -> String {
    let stream = Rng::stream(Rng::stream(seed, "widgets/typos").next_u32(), text);
    let words = (0..).zip(text.split(' ')).map(|(index, word)| {
        let mut slips = stream.item(index);
        match slips.unit() < WORST * f64::from(drunk) {
            true => slip(word, &mut slips),
            false => word.into(),
        }
    });
    words.collect::<Vec<String>>().join(" ")
}

fn slip(word: &str, slips: &mut Rng) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    let is_inner =
        |&at: &usize| letters[at].is_ascii_lowercase() && letters[at - 1].is_alphabetic();
    let places: Vec<usize> = (1..letters.len()).filter(is_inner).collect();
    let Some(&at) = places.get(slips.below(places.len() as u32) as usize) else {
        return word.into();
    };
    let hiss = letters.iter().position(|&letter| letter == 's').filter(|_| !word.contains("sh"));
    match (slips.below(4), hiss) {
        (0 | 1, Some(hiss)) => letters.insert(hiss + 1, 'h'),
        (0, _) if places.contains(&(at + 1)) => letters.swap(at, at + 1),
        (1 | 2, _) => letters[at] = neighbour(letters[at]),
        _ => letters.insert(at, letters[at]),
    }
    letters.into_iter().collect()
}

/// The key next to `letter`.
fn neighbour(letter: char) -> char {
    let beside = |row: &str| row.chars().nth(row.find(letter)?.checked_sub(1).unwrap_or(1));
    KEYBOARD.into_iter().find_map(beside).unwrap_or(letter)
}
