//! What a package for Windows needs: an icon in the program, and a zip.

use std::io::{Cursor, Write};

use anyhow::{Result, anyhow};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const ICON_SIDES: [usize; 4] = [32, 64, 128, 256];

/// `draw` gives a square PNG.
pub fn with_icon(program: Vec<u8>, draw: impl Fn(usize) -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let failed = |error: &dyn std::fmt::Debug| anyhow!("giving the program its icon: {error:?}");
    // An .ico file: a header, an entry of 16 bytes for each picture, and the pictures. A side of 256 is written as 0.
    let (mut icon, mut pictures) = (vec![0, 0, 1, 0, ICON_SIDES.len() as u8, 0], Vec::new());
    for side in ICON_SIDES {
        let (png, offset) = (draw(side)?, 6 + 16 * ICON_SIDES.len() + pictures.len());
        icon.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        icon.extend([png.len(), offset].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
        pictures.extend(png);
    }
    icon.extend(pictures);

    let mut image = editpe::Image::parse(program).map_err(|error| failed(&error))?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(&icon[..]).map_err(|error| failed(&error))?;
    image.set_resource_directory(resources).map_err(|error| failed(&error))?;
    Ok(image.data().to_vec())
}

pub fn zip(folder: &str, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(format!("{folder}/{path}"), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
