//! Puts pictures on the pages of a drawn document, each file once.

use std::sync::Arc;

use indexmap::IndexMap;
use lopdf::Stream;

use super::{Drawn, failed, jpeg, png};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::formula::Picture;
use crate::language::Catalogue;
use crate::sheet::marks::Area;
use crate::words::picture_name;

pub struct Image {
    pub stream: Stream,
    pub width: u32,
    pub height: u32,
    /// As Exif numbers them: 1 is upright, and from 5 on the sides change places.
    pub orientation: u16,
}

pub enum Unusable {
    OtherFormat,
    Damaged,
    Interlaced,
    TooLarge,
}

/// Where a picture stands. Two players' files may have one name, so it is known by its value and not by that.
pub type Placements = IndexMap<*const Picture, (Arc<Picture>, Vec<(usize, Area)>)>;

impl Image {
    fn read(file: Vec<u8>) -> Result<Self, Unusable> {
        let image = match &file[..] {
            [0x89, b'P', b'N', b'G', ..] => png::image(&file)?,
            [0xff, 0xd8, ..] => jpeg::image(file).ok_or(Unusable::Damaged)?,
            _ => return Err(Unusable::OtherFormat),
        };
        if image.width == 0 || image.height == 0 { Err(Unusable::Damaged) } else { Ok(image) }
    }

    /// The operations that draw it upright, as large as fits the middle of `area`, on a page that is `page_height` high.
    fn drawn(&self, name: &str, area: Area, page_height: f32) -> String {
        let sides = [self.width as f32, self.height as f32];
        let [width, height] = if (5..=8).contains(&self.orientation) { [sides[1], sides[0]] } else { sides };
        let scale = (area.width / width).min(area.height / height);
        let (width, height) = (width * scale, height * scale);
        let (x, y) = (area.x + (area.width - width) / 2.0, page_height - area.y - (area.height + height) / 2.0);
        let turn = match self.orientation {
            2 => "-1 0 0 1 1 0",
            3 => "-1 0 0 -1 1 1",
            4 => "1 0 0 -1 0 1",
            5 => "0 -1 -1 0 1 1",
            6 => "0 -1 1 0 0 1",
            7 => "0 1 1 0 0 0",
            8 => "0 1 -1 0 1 0",
            _ => "1 0 0 1 0 0",
        };
        format!("\nq {width:.2} 0 0 {height:.2} {x:.2} {y:.2} cm {turn} cm /{name} Do Q\n")
    }
}

fn complaint(picture: &Picture, why: Unusable) -> (String, &'static str) {
    let (what, hint) = match why {
        Unusable::OtherFormat => ("is not a PNG or a JPEG".to_owned(), "save a copy as one of those, and name that"),
        Unusable::Damaged => ("is damaged".to_owned(), "open it in a picture editor, and save it again"),
        Unusable::Interlaced => ("is an interlaced PNG".to_owned(), "save it again without interlacing, or as a JPEG"),
        Unusable::TooLarge => (format!("has more than {} pixels", limits::PICTURE_PIXELS), "save a smaller copy"),
    };
    (format!("a sheet leaves out `{}`, which {what}", picture_name(Catalogue::english(), picture)), hint)
}

/// Gives the message and hint of a warning for each picture that is left out.
pub fn attach(
    drawn: &mut Drawn,
    placements: Placements,
    page_height: f32,
) -> Result<Vec<(String, &'static str)>, Diagnostic> {
    let mut left_out = vec![];
    for (at, (picture, places)) in placements.into_values().enumerate() {
        let mut image = match Image::read(picture.bytes()?) {
            Ok(image) => image,
            Err(why) => {
                left_out.push(complaint(&picture, why));
                continue;
            }
        };
        let name = format!("Picture{at}");
        let drawings: Vec<_> =
            places.iter().map(|(page, area)| (drawn.pages[*page], image.drawn(&name, *area, page_height))).collect();
        let entries = &mut image.stream.dict;
        entries.set("Type", "XObject");
        entries.set("Subtype", "Image");
        entries.set("Width", image.width);
        entries.set("Height", image.height);
        let id = drawn.document.add_object(image.stream);
        for (page, operations) in drawings {
            drawn.document.add_xobject(page, name.as_str(), id).map_err(failed)?;
            drawn.document.add_page_contents(page, operations.into_bytes()).map_err(failed)?;
        }
    }
    Ok(left_out)
}
