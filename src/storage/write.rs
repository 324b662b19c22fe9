//! The one way that a user's file is written.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::{AtomicWriteFile, OpenOptions};

use crate::text::Phrase;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes all of a file or none of it, making its folder if need be. It follows links, keeps the file's mode and
/// refuses a read-only file.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Phrase> {
    write_with(&AtomicWriteFile::options(), path, bytes)
}

/// Like [`write_whole`], for a file that is not read if it is larger than `limit`.
pub(crate) fn write_within(path: &Path, bytes: &[u8], limit: u64) -> Result<(), Phrase> {
    check_size(path, bytes, limit)?;
    write_whole(path, bytes)
}

pub(super) fn check_size(path: &Path, bytes: &[u8], limit: u64) -> Result<(), Phrase> {
    let too_large = Phrase::new("cannot-write-large").with("file", path.display()).with("limit", limit >> 20);
    if bytes.len() as u64 > limit { Err(too_large) } else { Ok(()) }
}

pub(super) fn write_with(options: &OpenOptions, path: &Path, bytes: &[u8]) -> Result<(), Phrase> {
    let target = destination(path)?;
    let write = || {
        fs::create_dir_all(target.parent().unwrap_or(&target))?;
        let mut file = options.open(&target)?;
        file.write_all(bytes)?;
        file.commit().inspect_err(|_| remove_temporary(&target, bytes))
    };
    patiently(write).map_err(|error| cannot_write(path, error))
}

/// `atomic_write_file` leaves its `.NAME.xxxxxx` behind when the rename fails, and does not tell its name.
fn remove_temporary(target: &Path, bytes: &[u8]) {
    let prefix = format!(".{}.", target.file_name().unwrap_or_default().display());
    let folder = target.with_file_name(".");
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_named_so = entry.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(|rest| rest.len() == 6);
        if is_named_so && fs::read(entry.path()).is_ok_and(|found| found == bytes) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Windows refuses to rename a file, or to replace it, while a virus scanner or a backup has it open.
pub(super) fn patiently(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED_OR_SHARING_VIOLATION: [Option<i32>; 2] = [Some(5), Some(32)];
    for milliseconds in [10, 30, 100, 300, 600].into_iter().filter(|_| cfg!(windows)) {
        match attempt() {
            Err(error) if ACCESS_DENIED_OR_SHARING_VIOLATION.contains(&error.raw_os_error()) => {}
            result => return result,
        }
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
    }
    attempt()
}

/// A name for a pack's zip. Windows takes `aux.zip` and its like for devices.
pub(crate) fn zip_name(id: &str) -> String {
    let lower = id.to_lowercase();
    let is_port =
        lower.strip_suffix(|last: char| last.is_ascii_digit()).is_some_and(|kind| matches!(kind, "com" | "lpt"));
    let is_device = is_port || matches!(&*lower, "con" | "prn" | "aux" | "nul");
    format!("{id}{}.zip", if is_device { "_" } else { "" })
}

/// The file that a new one must be renamed over. A rename alone would replace a link, a device or a read-only file.
pub(super) fn destination(path: &Path) -> Result<PathBuf, Phrase> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let target = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default();
    match fs::metadata(&target) {
        Ok(found) if !found.is_file() => Err(cannot_write(path, io::Error::other("not a regular file"))),
        // Opening it finds one that is another user's, or is read-only to this one alone.
        Ok(found) if found.permissions().readonly() || is_denied(&target) => {
            Err(Phrase::new("cannot-write-read-only").with("file", path.display()))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(cannot_write(path, error)),
        _ => Ok(target),
    }
}

fn is_denied(file: &Path) -> bool {
    fs::File::options().write(true).open(file).is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
}

pub fn cannot_write(path: &Path, error: io::Error) -> Phrase {
    Phrase::new("cannot-write").with("file", path.display()).with("cause", error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_rename_fails_its_temporary_file_goes_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let (target, backup) = (folder.path().join("save.json"), folder.path().join(".save.json.backup"));
        fs::write(&backup, "old").unwrap();
        let mut file = AtomicWriteFile::open(&target).unwrap();
        file.write_all(b"new").unwrap();
        fs::create_dir(&target).unwrap();
        file.commit().unwrap_err();
        remove_temporary(&target, b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        assert!(backup.exists());
    }

    #[test]
    fn a_pack_s_zip_never_has_the_name_of_a_device() {
        let names = ["aux", "com1", "NUL", "comet", "com10"].map(zip_name);
        assert_eq!(names, ["aux_.zip", "com1_.zip", "NUL_.zip", "comet.zip", "com10.zip"]);
    }
}
