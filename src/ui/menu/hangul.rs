//! Putting Hangul letters together into syllables, as the two-set keyboard does. The last character is all its state.

/// In Unicode's order. The first of the finals is none.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// Two keys, and the one letter that they make.
const PAIRS: [[char; 3]; 18] = [
    ['ㅗ', 'ㅏ', 'ㅘ'],
    ['ㅗ', 'ㅐ', 'ㅙ'],
    ['ㅗ', 'ㅣ', 'ㅚ'],
    ['ㅜ', 'ㅓ', 'ㅝ'],
    ['ㅜ', 'ㅔ', 'ㅞ'],
    ['ㅜ', 'ㅣ', 'ㅟ'],
    ['ㅡ', 'ㅣ', 'ㅢ'],
    ['ㄱ', 'ㅅ', 'ㄳ'],
    ['ㄴ', 'ㅈ', 'ㄵ'],
    ['ㄴ', 'ㅎ', 'ㄶ'],
    ['ㄹ', 'ㄱ', 'ㄺ'],
    ['ㄹ', 'ㅁ', 'ㄻ'],
    ['ㄹ', 'ㅂ', 'ㄼ'],
    ['ㄹ', 'ㅅ', 'ㄽ'],
    ['ㄹ', 'ㅌ', 'ㄾ'],
    ['ㄹ', 'ㅍ', 'ㄿ'],
    ['ㄹ', 'ㅎ', 'ㅀ'],
    ['ㅂ', 'ㅅ', 'ㅄ'],
];
const NO_FINAL: char = ' ';

fn syllable(initial: char, vowel: char, last: char) -> Option<char> {
    let place = |all: &str, letter| all.chars().position(|other| other == letter);
    let index = (place(INITIALS, initial)? * 21 + place(VOWELS, vowel)?) * 28 + place(FINALS, last)?;
    char::from_u32('가' as u32 + index as u32)
}

fn letters(syllable: char) -> Option<[char; 3]> {
    let index = (syllable as usize).checked_sub('가' as usize)?;
    Some([INITIALS.chars().nth(index / 588)?, VOWELS.chars().nth(index / 28 % 21)?, FINALS.chars().nth(index % 28)?])
}

fn joined(first: char, second: char) -> Option<char> {
    PAIRS.iter().find(|pair| pair[..2] == [first, second]).map(|pair| pair[2])
}

fn parted(letter: char) -> Option<(char, char)> {
    PAIRS.iter().find(|pair| pair[2] == letter).map(|pair| (pair[0], pair[1]))
}

/// What takes the place of a text's last character when a key is typed after it.
pub fn typed(last: Option<char>, key: char) -> String {
    let composed = last.filter(|_| key != NO_FINAL).and_then(|last| match letters(last) {
        None => syllable(last, key, NO_FINAL).map(String::from),
        Some([initial, vowel, NO_FINAL]) => match joined(vowel, key) {
            Some(both) => syllable(initial, both, NO_FINAL).map(String::from),
            None => syllable(initial, vowel, key).map(String::from),
        },
        Some([initial, vowel, end]) => match joined(end, key) {
            Some(both) => syllable(initial, vowel, both).map(String::from),
            // A vowel takes the consonant before it into a syllable of its own.
            None => {
                let (stays, goes) = parted(end).unwrap_or((NO_FINAL, end));
                Some(String::from_iter([syllable(initial, vowel, stays)?, syllable(goes, key, NO_FINAL)?]))
            }
        },
    });
    composed.unwrap_or_else(|| last.into_iter().chain([key]).collect())
}

/// What is left of a character without its last key.
pub fn rubbed(last: char) -> Option<char> {
    match letters(last)? {
        [initial, vowel, NO_FINAL] => {
            parted(vowel).map_or(Some(initial), |(first, _)| syllable(initial, first, NO_FINAL))
        }
        [initial, vowel, end] => syllable(initial, vowel, parted(end).map_or(NO_FINAL, |(first, _)| first)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn type_all(keys: &str) -> String {
        keys.chars().fold(String::new(), |mut text, key| {
            let last = text.pop();
            text + &typed(last, key)
        })
    }

    #[test]
    fn keys_make_the_words_that_a_korean_keyboard_makes() {
        let cases = [
            ("ㅇㅡㄴㅂㅣ", "은비"),
            ("ㅎㅏㄴㅡㄹ", "하늘"),
            ("ㄷㅏㄹㄱㅇㅣ", "닭이"),
            ("ㄷㅏㄹㄱㅣ", "달기"),
            ("ㄱㅗㅏㄴㅇㅜㅓㄴ", "관원"),
            ("ㅇㅏㅃㅏ", "아빠"),
            ("ㄱㅏ ㄴㅏ2", "가 나2"),
            ("ㅏㅏㅋㅋab", "ㅏㅏㅋㅋab"),
        ];
        cases.into_iter().for_each(|(keys, word)| assert_eq!(type_all(keys), word));
    }

    #[test]
    fn every_syllable_can_be_typed_and_is_rubbed_out_a_key_at_a_time() {
        for whole in '가'..='힣' {
            let keys = letters(whole).unwrap().into_iter().filter(|&letter| letter != NO_FINAL);
            let keys = Vec::from_iter(keys.flat_map(|key| parted(key).map_or(vec![key], |(one, two)| vec![one, two])));
            assert_eq!(type_all(&String::from_iter(&keys)), whole.to_string());
            assert_eq!(std::iter::successors(Some(whole), |&left| rubbed(left)).count(), keys.len());
        }
    }
}
