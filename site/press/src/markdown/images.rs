//! Images from `content/`. Each is measured, so that the page keeps its room before it loads.

use std::io::Cursor;

use imagesize::ImageType;
use roxmltree::{Document, ParsingOptions};

use crate::attachments::{self, Attachment};
use crate::compositor::Compositor;
use crate::fingerprint::hash;
use crate::prelude::*;
use crate::source::Place;

/// Each image goes into the offline copy.
const MOST_BYTES: u64 = 2_000_000;

const SVG: &str = "http://www.w3.org/2000/svg";

/// The CSS pixels in each unit that an SVG may give its size in.
const UNITS: [(&str, f32); 6] =
    [("", 1.0), ("px", 1.0), ("pt", 96.0 / 72.0), ("in", 96.0), ("cm", 96.0 / 2.54), ("mm", 96.0 / 25.4)];

/// A file's ending, and its width and height in CSS pixels.
type Measured = (&'static str, usize, usize);

pub fn image(page: &mut Compositor<'_>, address: &str, alt: &str, place: Place<'_>) -> Result<Markup> {
    ensure!(
        !alt.trim().is_empty(),
        "this image has no alt text; say what it shows between the brackets, for someone who cannot see it"
    );
    ensure!(!alt.contains("{{"), "alt text cannot hold a computed value");
    let file = attachments::find(&page.library.content, place.file, address)?;
    let size = file.metadata()?.len();
    ensure!(size <= MOST_BYTES, "“{address}” has {size} bytes, and an image may have {MOST_BYTES}");
    let bytes = std::fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
    let is_svg = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    let measured = if is_svg { drawing(&bytes) } else { raster(&bytes) };
    let (ending, width, height) = measured.with_context(|| format!("cannot use “{address}”"))?;

    // Named by its content, so that no cache can pair an old one with a new page.
    let path = format!("images/image-{}.{ending}", hash(&bytes));
    let source = format!("{}{path}", page.root);
    page.attachments.push(Attachment { path, bytes, place: place.to_string() });
    Ok(tag!(img[
        "class" = "image", "src" = source, "alt" = alt.trim(), "width" = width, "height" = height,
        "loading" = "lazy", "decoding" = "async"
    ]))
}

fn raster(bytes: &[u8]) -> Result<Measured> {
    let ending = match imagesize::image_type(bytes) {
        Ok(ImageType::Png) => "png",
        Ok(ImageType::Jpeg) => "jpg",
        Ok(ImageType::Gif) => "gif",
        Ok(ImageType::Webp) => "webp",
        _ => bail!("an image must be a PNG, JPEG, GIF, WebP or SVG"),
    };
    let size = imagesize::blob_size(bytes).ok().filter(|size| size.width > 0 && size.height > 0);
    let size = size.context("it is damaged")?;
    Ok(if ending == "jpg" && is_on_its_side(bytes) {
        (ending, size.height, size.width)
    } else {
        (ending, size.width, size.height)
    })
}

/// A camera may store a photograph sideways, with a note that has the browser turn it.
fn is_on_its_side(jpeg: &[u8]) -> bool {
    let Ok(notes) = exif::Reader::new().read_from_container(&mut Cursor::new(jpeg)) else { return false };
    let orientation = notes.get_field(exif::Tag::Orientation, exif::In::PRIMARY);
    matches!(orientation.and_then(|field| field.value.get_uint(0)), Some(5..=8))
}

fn drawing(bytes: &[u8]) -> Result<Measured> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(str::from_utf8(bytes)?, options)?;
    let svg = document.root_element();
    ensure!(svg.has_tag_name((SVG, "svg")), "it must start with <svg xmlns=\"{SVG}\">");
    for part in svg.descendants().filter(|part| !part.has_tag_name("a")) {
        let mut links = part.attributes().filter(|attribute| attribute.name() == "href");
        let needs_a_file =
            links.any(|link| !link.value().starts_with('#') && !link.value().starts_with("data:"));
        ensure!(
            !needs_a_file && !part.has_tag_name("script"),
            "it has a script or needs another file, and a browser allows an image neither"
        );
    }
    let length = |name| {
        let text = svg.attribute(name)?.trim();
        UNITS.iter().find_map(|(unit, pixels)| Some(number::parse(text.strip_suffix(unit)?)? * pixels))
    };
    let view = svg.attribute("viewBox").unwrap_or_default().split([' ', ',']).filter_map(number::parse);
    let (width, height) = match (length("width"), length("height"), &view.collect::<Vec<_>>()[..]) {
        (Some(width), Some(height), _) | (None, None, &[_, _, width, height]) => (width, height),
        (Some(width), None, &[_, _, across, down]) => (width, width * down / across),
        (None, Some(height), &[_, _, across, down]) => (height * across / down, height),
        _ => bail!("it needs a viewBox, or a width and a height"),
    };
    ensure!([width, height].iter().all(|side| side.is_finite() && *side >= 1.0), "it has no size");
    Ok(("svg", width.round() as usize, height.round() as usize))
}
