//! Recognises titles, totals and column headings in English, Russian and Chinese.

use super::row::{Row, is_chinese, split_remark};

const PUPIL_WORDS: &str = "pupil pupils student students child children learner learners ученик \
    ученики ученика учеников учащийся учащиеся учащегося учащихся обучающийся обучающегося \
    ребёнок ребенок ребёнка ребенка 学生 学员 幼儿";
const NAME_WORDS: &str = "name names fullname pupilname studentname childname фио имена 姓名 名字";
const GIVEN_WORDS: &str = "first given forename forenames firstname givenname имя 名";
const FAMILY_WORDS: &str = "last family surname surnames lastname familyname фамилия 姓 姓氏";
/// Words that can be part of a name column's heading and do not change its meaning.
const FILLER_WORDS: &str = "full of the and s и отчество полное 的";
/// Headings that are also surnames.
const SURNAME_WORDS: &str = "child student first last";
const ADULT_WORDS: &str = "parent parents mother father mum mom dad guardian carer teacher tutor \
    contact emergency родитель родителя родители родителей мамы папы матери отца учитель учителя \
    家长 老师 教师 监护人";
/// Words that head other columns.
const COLUMN_WORDS: &str = "no nr number id level уровень age class grade group year email mail phone date \
    birthday dob gender address note notes score house team номер возраст класс группа телефон \
    序号 学号 班级 年龄 性别 电话";
/// Words that make a line a title.
const TITLE_WORDS: &str = "class classroom roster register list pupils students children names grade \
    year group room term semester teacher school date класс класса список группа группы учитель школа \
    名单 花名册 年级";
/// Words that may accompany those, or a year. Some are also names.
const TITLE_FILLER_WORDS: &str =
    "my our the of for in spring summer autumn fall winter мой наш учеников";
const TOTAL_WORDS: &str = "total итого всего 合计 共计 总计";

/// What a column heading says about its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    /// A whole name that is said to be the pupil's, as in “Pupil” or “Child's name”.
    PupilName,
    /// “Name”: a whole name, or the given name if there is a column of surnames.
    Name,
    GivenName,
    FamilyName,
    /// A known heading of something else.
    Other,
}

pub fn classify_heading(cell: &str) -> Option<Heading> {
    let words = split_words(split_remark(cell).0);
    let has = |list| words.iter().any(|word| is_listed(word, list));
    let name_lists = [PUPIL_WORDS, NAME_WORDS, GIVEN_WORDS, FAMILY_WORDS, FILLER_WORDS];
    if split_words(cell).iter().any(|word| is_listed(word, ADULT_WORDS)) {
        Some(Heading::Other)
    } else if cell.contains(|c: char| c.is_ascii_digit()) {
        None
    } else if !words.iter().all(|word| name_lists.iter().any(|list| is_listed(word, list))) {
        has(COLUMN_WORDS).then_some(Heading::Other)
    } else {
        match (has(GIVEN_WORDS), has(FAMILY_WORDS)) {
            (true, false) => Some(Heading::GivenName),
            (false, true) => Some(Heading::FamilyName),
            _ if has(PUPIL_WORDS) => Some(Heading::PupilName),
            (is_both, _) => (is_both || has(NAME_WORDS)).then_some(Heading::Name),
        }
    }
}

pub fn is_possible_surname(cell: &str) -> bool {
    is_listed(&cell.to_lowercase(), SURNAME_WORDS)
}

/// Recognises lines such as “Class 3B”, “Spring 2026”, “Mr Roe's class” and “Girls:”.
pub fn is_title(row: &Row) -> bool {
    let Some((_, cell)) = row.iter_text().next() else { return false };
    let text = split_remark(cell).0;
    // The letter of a class such as 3B is not a word.
    let words: Vec<_> =
        split_words(text).into_iter().filter(|word| word.len() > 2 || word == "my").collect();
    let is_title_word = |word: &String| is_listed(word, TITLE_WORDS);
    let digit_count = text.matches(|c: char| c.is_ascii_digit()).count();
    let is_all_vocabulary =
        words.iter().all(|word| is_title_word(word) || is_listed(word, TITLE_FILLER_WORDS));
    // “List Ben” can be a pupil, and “Class 3B, Oak School” cannot.
    let is_phrase = digit_count > 0 || words.len() > 2 || text.contains(':');
    let is_title = words.first().is_some_and(is_title_word) && (is_phrase || is_all_vocabulary)
        || words.last().is_some_and(is_title_word)
            && (is_all_vocabulary || text.contains("'s ") || text.contains("’s "))
        || is_all_vocabulary && !words.is_empty() && digit_count >= 4
        || TITLE_WORDS.split_whitespace().any(|word| is_chinese(word) && text.contains(word));
    cell.ends_with([':', '：']) || is_title && row.iter_text().count() == 1
}

/// Recognises lines such as “Total: 28”.
pub fn is_total(row: &Row) -> bool {
    let text = row.to_excerpt();
    text.contains(|c: char| c.is_ascii_digit())
        && !text.starts_with(|c: char| c.is_ascii_digit())
        && split_words(&text).first().is_some_and(|word| is_listed(word, TOTAL_WORDS))
}

/// Returns the lower-case words of `text`. Chinese has no spaces, so known words are split off.
fn split_words(text: &str) -> Vec<String> {
    // Without its dots, “Ф.И.О.” is one word.
    let mut text = text.to_lowercase().replace('.', "");
    for word in ["学生", "学员", "幼儿", "家长", "的"] {
        text = text.replace(word, &format!(" {word} "));
    }
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
