//! Counts the attributes in tags before the parser meets them, since it cannot be stopped inside a tag.

/// Where in a tag a reader is.
#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Opening,
    TagName,
    BeforeName,
    Name,
    AfterName,
    BeforeValue,
    Quoted(u8),
    Unquoted,
}

/// Only the parser knows whether a `<` opens a tag or lies in a script, a comment or a value. So each is followed
/// as if it did, and of those that have come to the same spot, the one with the most attributes goes on.
pub fn has_a_tag_with_more_than(most: usize, text: &str) -> bool {
    let (mut readers, mut moved) = (Vec::<(Spot, usize)>::new(), Vec::<(Spot, usize)>::new());
    for byte in text.bytes() {
        for (spot, attributes) in readers.drain(..) {
            let Some(next) = after(spot, byte) else { continue };
            let attributes = attributes + usize::from(next == Spot::Name && spot != Spot::Name);
            if attributes > most {
                return true;
            }
            match moved.iter_mut().find(|other| other.0 == next) {
                Some(other) => other.1 = other.1.max(attributes),
                None => moved.push((next, attributes)),
            }
        }
        if byte == b'<' {
            moved.push((Spot::Opening, 0));
        }
        std::mem::swap(&mut readers, &mut moved);
    }
    false
}

/// `None` once the tag is over.
fn after(spot: Spot, byte: u8) -> Option<Spot> {
    use Spot::*;
    Some(match (spot, byte) {
        (Opening, b'/') => Opening,
        (Opening, _) => byte.is_ascii_alphabetic().then_some(TagName)?,
        (Quoted(quote), _) if byte == quote => BeforeName,
        (Quoted(_), _) => spot,
        (_, b'>') => return None,
        (Name | AfterName, _) if byte.is_ascii_whitespace() => AfterName,
        (BeforeValue, _) if byte.is_ascii_whitespace() => BeforeValue,
        (_, _) if byte.is_ascii_whitespace() => BeforeName,
        (BeforeValue, b'"' | b'\'') => Quoted(byte),
        (BeforeValue | Unquoted, _) => Unquoted,
        (_, b'/') => BeforeName,
        (TagName, _) => TagName,
        (Name | AfterName, b'=') => BeforeValue,
        (BeforeName | Name | AfterName, _) => Name,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attributes_are_counted_however_they_are_written() {
        for (text, attributes) in [
            ("<p a b c> d e f", 3),
            ("</p a/b/c>", 3),
            ("<p a=\"> x y\"b='\"'c = d/e>", 3),
            ("<!-- <i x=' --><p a b c>", 3),
            ("1 < 2 a b c <p d>", 1),
        ] {
            assert!(has_a_tag_with_more_than(attributes - 1, text), "{text}");
            assert!(!has_a_tag_with_more_than(attributes, text), "{text}");
        }
    }
}
