//! Bytes to text, in the encodings that editors save.

use encoding_rs::{EUC_KR, Encoding};

use crate::text::Phrase;

/// The text, or as much of it as is sound together with what is wrong at its end.
pub fn decode(bytes: &[u8]) -> (String, Option<Phrase>) {
    let (text, fault) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => match encoding.decode_without_bom_handling(&bytes[mark..]) {
            (text, false) => (text.into_owned(), None),
            (text, true) => {
                let (sound, rest) = text.split_once(char::REPLACEMENT_CHARACTER).unwrap_or((&text, ""));
                (sound.to_owned(), Some(if rest.is_empty() { "problem-cut-off" } else { "problem-encoding" }))
            }
        },
        None => without_mark(bytes),
    };
    (text.replace("\r\n", "\n").replace('\r', "\n"), fault.map(Phrase::new))
}

fn without_mark(bytes: &[u8]) -> (String, Option<&'static str>) {
    if bytes.iter().take(2).any(|&byte| byte == 0) {
        return (String::new(), Some("problem-encoding"));
    }
    let error = match std::str::from_utf8(bytes) {
        Ok(text) => return (text.to_owned(), None),
        Err(error) => error,
    };
    let sound = String::from_utf8_lossy(&bytes[..error.valid_up_to()]).into_owned();
    // UTF-8 that stops in the middle of a character was cut off; it is not another encoding.
    if error.error_len().is_none() {
        return (sound, Some("problem-cut-off"));
    }
    // encoding_rs's EUC-KR is Windows code page 949.
    match EUC_KR.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => (text.into_owned(), None),
        None => (sound, Some("problem-encoding")),
    }
}
