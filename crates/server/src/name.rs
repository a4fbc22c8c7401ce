use komadai_protocol::online::ServerRefusalCode as Code;
use unicode_normalization::UnicodeNormalization;

use crate::failure::Failure;

const MAX_CHARACTERS: usize = 32;

/// A player's name. Any visible text will do: it is only ever handled as text.
#[derive(Debug, PartialEq)]
pub(crate) struct Name(String);

impl Name {
    pub(crate) fn new(typed: &str) -> Result<Self, Failure> {
        let name: String = typed.trim().nfc().collect();
        let fits = name.chars().count() <= MAX_CHARACTERS;
        if fits && name.chars().any(is_visible) && !name.chars().any(disturbs_its_line) {
            Ok(Self(name))
        } else {
            Err(Code::BadName.into())
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The form in which accounts are told apart: case, width and spacing make no difference.
    pub(crate) fn account(&self) -> String {
        self.0
            .nfkc()
            .filter(|&c| is_visible(c))
            .flat_map(char::to_lowercase)
            .collect()
    }
}

fn is_visible(character: char) -> bool {
    let has_no_width = matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}');
    !character.is_whitespace() && !has_no_width
}

/// Line breaks, and the marks that turn the direction of the text around a name.
fn disturbs_its_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn a_name_is_one_short_visible_line() {
        for typed in [
            "",
            "  ",
            "\u{200b}",
            "a\nb",
            "a\0b",
            "a\u{202e}b",
            &"歩".repeat(33),
        ] {
            assert!(Name::new(typed).is_err(), "{typed:?}");
        }
        assert_eq!(Name::new(" 羽生 善治 ").unwrap().as_str(), "羽生 善治");
    }

    #[test]
    fn accounts_that_look_alike_are_the_same() {
        let account = |typed| Name::new(typed).unwrap().account();
        assert_eq!(account("Ｍｉｋａ"), account("mi\u{200b}ka"));
        assert_ne!(account("Mika"), account("Miki"));
    }
}
