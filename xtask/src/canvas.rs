//! A plain RGBA picture.

use anyhow::Result;

pub type Rgba = [u8; 4];

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgba>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![[0; 4]; width * height] }
    }

    pub fn paste(&mut self, other: &Canvas, x: usize, y: usize) {
        for (row, pixels) in other.pixels.chunks(other.width).enumerate() {
            let start = (y + row) * self.width + x;
            self.pixels[start..start + other.width].copy_from_slice(pixels);
        }
    }

    /// Lays pictures side by side on shelves, tallest first.
    pub fn shelve(mut pictures: Vec<Canvas>, width: usize) -> Self {
        const GAP: usize = 6;
        pictures.sort_by_key(|picture| std::cmp::Reverse(picture.height));
        let width = pictures.iter().map(|picture| picture.width).fold(width, usize::max);
        let (mut x, mut y, mut bottom) = (0, 0, 1);
        let mut places = Vec::new();
        for picture in &pictures {
            if x + picture.width > width {
                (x, y) = (0, bottom + GAP);
            }
            places.push((x, y));
            x += picture.width + GAP;
            bottom = bottom.max(y + picture.height);
        }
        let mut all = Canvas::new(width, bottom);
        for (picture, (x, y)) in pictures.iter().zip(places) {
            all.paste(picture, x, y);
        }
        all
    }

    /// The picture enlarged, over a colour as dark as the game's floors.
    pub fn on_floor(&self, zoom: usize) -> Self {
        const FLOOR: [u32; 3] = [0x38, 0x30, 0x48];
        let mut big = Canvas::new(self.width * zoom, self.height * zoom);
        for (index, pixel) in big.pixels.iter_mut().enumerate() {
            let source = self.pixels[index / big.width / zoom * self.width + index % big.width / zoom];
            let alpha = u32::from(source[3]);
            let mix = |c: usize| ((u32::from(source[c]) * alpha + FLOOR[c] * (255 - alpha)) / 255) as u8;
            *pixel = [mix(0), mix(1), mix(2), 255];
        }
        big
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}
