//! Mazes that teach: labels along the solution, and decoys on the wrong turns.

use std::collections::{BTreeMap, BTreeSet};

use quadrille_core::{Language, Message, Point, Random, Settings};
use quadrille_maze::Maze;

use crate::Error;

const MAX_WORD_LENGTH: usize = 20;
const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CYRILLIC: &str = "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";

#[derive(Clone, Debug)]
pub enum Activity {
    Word(String),
    Alphabet,
    Counting { step: u32 },
    Sums,
}

/// The text in each labelled cell, by its `[x, y]`.
pub type Labels = BTreeMap<[u32; 2], String>;

impl Activity {
    /// Returns the activities that a booklet's mazes take in turn.
    pub fn from_settings(settings: &Settings) -> Result<Vec<Self>, Error> {
        let words = settings
            .get_text("word")
            .split(['\n', '\r', '\t', ',', ';', '，', '、'])
            .map(str::trim);
        match settings.get_text("activity") {
            "words" => words.filter(|word| !word.is_empty()).map(Self::from_word).collect(),
            "alphabet" => Ok(vec![Self::Alphabet]),
            "counting" => Ok(vec![Self::Counting { step: settings.get_number("step") }]),
            "sums" => Ok(vec![Self::Sums]),
            _ => Ok(Vec::new()),
        }
    }

    pub fn from_word(word: &str) -> Result<Self, Error> {
        let error =
            Error::InvalidWord { value: word.chars().take(40).collect(), max: MAX_WORD_LENGTH };
        (1..=MAX_WORD_LENGTH).contains(&split_letters(word).len()).ok_or(error)?;
        Ok(Self::Word(word.into()))
    }

    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn describe_task(&self) -> Message {
        match self {
            Self::Word(_) => Message::new("book-page-task-word"),
            Self::Alphabet => Message::new("book-page-task-alphabet"),
            Self::Counting { step } => Message::new("book-page-task-counting").with("step", *step),
            Self::Sums => Message::new("book-page-task-sums"),
        }
    }

    /// Returns the labels of `maze`, or `None` if its solution is too short for them.
    pub fn label_cells(&self, maze: &Maze, seed: u64, language: Language) -> Option<Labels> {
        let (solution, mut random) = (maze.solution(), Random::new(seed));
        // The figures or markers are at the endpoints, and a crossing is on two passages.
        let is_free =
            |cell: &Point| !maze.is_crossing(*cell) && ![maze.start(), maze.end()].contains(cell);
        let path: Vec<_> = solution.iter().copied().filter(is_free).collect();
        let on_path: BTreeSet<_> = solution.iter().map(to_key).collect();
        let (answers, decoys): (Vec<String>, Vec<String>) = match self {
            Self::Sums => return label_sums(maze, &solution, &on_path, random),
            Self::Word(word) => (split_letters(word), list_decoy_letters(word)),
            Self::Alphabet => {
                let letters =
                    split_letters(if language == Language::Russian { CYRILLIC } else { LATIN });
                (letters[..letters.len().min(path.len())].into(), letters)
            }
            Self::Counting { step } => {
                let count = path.len().div_ceil(2).max(path.len().min(5)).min(20) as u32;
                let decoys =
                    (1..=step * (count + 2)).filter(|number| *step == 1 || number % step != 0);
                (
                    (1..=count).map(|index| (index * step).to_string()).collect(),
                    decoys.map(|number| number.to_string()).collect(),
                )
            }
        };
        (1..=path.len()).contains(&answers.len()).then_some(())?;
        let mut labels = Labels::new();
        for (index, answer) in answers.iter().enumerate() {
            labels.insert(
                to_key(&path[(2 * index + 1) * path.len() / (2 * answers.len())]),
                answer.clone(),
            );
        }
        // Decoys are as dense as the answers, so that their spacing does not give the way away.
        let mut wrong: Vec<_> =
            maze.cells().filter(|cell| is_free(cell) && !on_path.contains(&to_key(cell))).collect();
        for _ in 0..(wrong.len() * answers.len()).div_ceil(path.len()) {
            let cell = wrong.swap_remove(random.next_below(wrong.len() as u32) as usize);
            labels.insert(
                to_key(&cell),
                decoys[random.next_below(decoys.len() as u32) as usize].clone(),
            );
        }
        Some(labels)
    }
}

/// Puts a sum at each fork, its result in the next cell, and other numbers in the wrong turns.
fn label_sums(
    maze: &Maze,
    solution: &[Point],
    on_path: &BTreeSet<[u32; 2]>,
    mut random: Random,
) -> Option<Labels> {
    let (mut labels, max_term) = (Labels::new(), if solution.len() < 25 { 5 } else { 9 });
    for &[fork, next] in solution[..solution.len() - 1].array_windows().skip(1) {
        let wrong: Vec<_> =
            maze.neighbours(fork).filter(|cell| !on_path.contains(&to_key(cell))).collect();
        let is_free =
            |cell: &Point| !maze.is_crossing(*cell) && !labels.contains_key(&to_key(cell));
        if wrong.is_empty() || !wrong.iter().chain([&fork, &next]).all(is_free) {
            continue;
        }
        let [left, right] = [(); 2].map(|()| 1 + random.next_below(max_term));
        labels.insert(to_key(&fork), format!("{left}+{right}"));
        labels.insert(to_key(&next), (left + right).to_string());
        for (cell, error) in wrong.iter().zip(1..) {
            let is_lower = random.next_below(2) == 0 && left + right > error;
            let decoy = if is_lower { left + right - error } else { left + right + error };
            labels.insert(to_key(cell), decoy.to_string());
        }
    }
    (!labels.is_empty()).then_some(labels)
}

/// Splits `word` into characters, each with its combining accents, and drops its spaces.
pub fn split_letters(word: &str) -> Vec<String> {
    let characters: Vec<_> = word.chars().filter(|character| !character.is_whitespace()).collect();
    characters
        .chunk_by(|_, next| matches!(next, '\u{300}'..='\u{36f}' | '\u{fe0f}'))
        .map(String::from_iter)
        .collect()
}

/// Returns the alphabet of `word` in the case of its last letter, or else its own characters.
fn list_decoy_letters(word: &str) -> Vec<String> {
    let uppercase = word.to_uppercase();
    match [LATIN, CYRILLIC]
        .into_iter()
        .find(|alphabet| uppercase.contains(|c| alphabet.contains(c)))
    {
        Some(alphabet) if word.ends_with(char::is_lowercase) => {
            split_letters(&alphabet.to_lowercase())
        }
        Some(alphabet) => split_letters(alphabet),
        None => split_letters(word),
    }
}

fn to_key(cell: &Point) -> [u32; 2] {
    [cell.x, cell.y]
}

#[cfg(test)]
mod tests {
    use quadrille_maze::Plan;

    use super::*;

    /// Returns the labels on the solution in order, and the others.
    fn split_labels(activity: Activity) -> (Vec<String>, Vec<String>) {
        let maze =
            Maze::new(&Plan { algorithm: quadrille_maze::Algorithm::Wilson, ..Plan::new(9, 9, 1) })
                .unwrap();
        let mut labels = activity.label_cells(&maze, 1, Language::English).unwrap();
        let answers =
            maze.solution().iter().filter_map(|cell| labels.remove(&to_key(cell))).collect();
        (answers, labels.into_values().collect())
    }

    #[test]
    fn solution_spells_word_among_decoys_of_its_alphabet() {
        let (answers, decoys) = split_labels(Activity::Word("ёжик мой".into()));
        assert_eq!(answers.concat(), "ёжикмой");
        assert!(
            decoys.len() > 7 && decoys.iter().all(|decoy| CYRILLIC.to_lowercase().contains(decoy))
        );
    }

    #[test]
    fn only_solution_counts_by_step() {
        let (answers, decoys) = split_labels(Activity::Counting { step: 3 });
        assert_eq!(answers[..4], ["3", "6", "9", "12"]);
        assert!(
            !decoys.is_empty() && decoys.iter().all(|decoy| decoy.parse::<u32>().unwrap() % 3 != 0)
        );
    }

    #[test]
    fn each_sum_is_followed_by_its_result() {
        let (answers, decoys) = split_labels(Activity::Sums);
        assert!(answers.len() >= 2 && 2 * decoys.len() >= answers.len());
        for [sum, result] in answers.as_chunks().0 {
            assert_eq!(
                sum.split('+').map(|term| term.parse::<u32>().unwrap()).sum::<u32>().to_string(),
                *result
            );
        }
    }
}
