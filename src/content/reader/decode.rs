//! Bytes to text, in the encodings that editors save.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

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

/// Whether [`decode`] takes it for CP949. That may be wrong: the bytes of most code pages are CP949 too.
pub fn is_code_page(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_none() && std::str::from_utf8(bytes).is_err()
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

/// How a file's text was written, so that an edited text can be written the same way.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    encoding: &'static Encoding,
    has_mark: bool,
    has_crlf: bool,
}

impl Spelling {
    pub fn of(bytes: &[u8]) -> Self {
        let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
        let encoding = marked.unwrap_or(if is_code_page(bytes) { EUC_KR } else { UTF_8 });
        Self { encoding, has_mark: marked.is_some(), has_crlf: encoding.decode(bytes).0.contains("\r\n") }
    }

    /// Text that CP949 has no letters for is written as UTF-8.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.has_mark { "\u{feff}" } else { "" }.to_owned()
            + &text.replace('\n', if self.has_crlf { "\r\n" } else { "\n" });
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            return text
                .encode_utf16()
                .flat_map(if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes })
                .collect();
        }
        match self.encoding.encode(&text) {
            (bytes, _, false) => bytes.into_owned(),
            _ => text.into_bytes(),
        }
    }
}
