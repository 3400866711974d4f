//! Images: measured, copied, and refused when a reader could not have them.

use jpeg_encoder::{ColorType, Encoder};

use crate::{assert_faults, assert_has, html_of, site_with};

/// 30 wide and 20 high as it is stored, with this Exif orientation.
fn photograph(orientation: u8) -> Vec<u8> {
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, 50);
    let exif =
        [&b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[orientation], &[0; 6]].concat();
    encoder.add_app_segment(1, &exif).unwrap();
    encoder.encode(&[128; 30 * 20], 30, 20, ColorType::Luma).unwrap();
    jpeg
}

fn drawing(attributes: &str, inside: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' {attributes}>{inside}</svg>").into()
}

#[test]
fn an_image_is_copied_and_has_the_size_that_a_browser_will_give_it() {
    let files: [(&str, &[u8]); 5] = [
        ("images/my rig.JPG", &photograph(1)),
        ("pages/turned.jpg", &photograph(6)),
        ("images/box.svg", &drawing("width='100%' viewBox='0,0 300 100'", "")),
        ("images/points.svg", &drawing("width='72pt' viewBox='0 0 2 1'", "<use href='#a'/>")),
        ("images/dot.gif", b"GIF89a\x03\0\x02\0\0\0\0;"),
    ];
    let markdown = "![The *whole* \"rig\"](../images/my%20rig.JPG \"Cells of {{const air.cell}}\")\n\n\
                    Also ![Turned](turned.jpg), ![Box](/images/box.svg), ![Dot](/images/dot.gif),\n\
                    [![Points](/images/points.svg)](#main) and ![Again](</images/my rig.JPG>).";
    let site = site_with(&files, markdown).unwrap();
    let html = html_of(&site, "try/");
    assert_has(
        &html,
        &[
            r#"<figure class="illustration"><img"#,
            r#"alt="The whole “rig”" width="30" height="20" loading="lazy""#,
            "<figcaption>Cells of <span class=\"value\">",
            r#"alt="Turned" width="20" height="30""#,
            r#"alt="Box" width="300" height="100""#,
            r#"alt="Dot" width="3" height="2""#,
            r#"alt="Points" width="96" height="48""#,
        ],
    );
    assert_eq!(site.attachments.len(), files.len());
    for (name, bytes) in files {
        let (path, _) = site.attachments.iter().find(|(_, copy)| *copy == bytes).expect(name);
        assert_has(&html, &[&format!("src=\"../{path}\"")]);
    }
}

#[test]
fn a_bad_image_fails_with_its_line_and_cause() {
    let files: [(&str, &[u8]); 7] = [
        ("good.jpg", &photograph(1)),
        ("cut.jpg", &photograph(1)[..30]),
        ("words.png", b"This is not a picture."),
        ("large.jpg", &[photograph(1), vec![0; 2_000_000]].concat()),
        ("unsized.svg", &drawing("", "")),
        ("needy.svg", &drawing("viewBox='0 0 9 9'", "<image href='good.jpg'/>")),
        ("bare.svg", b"<svg viewBox='0 0 9 9'/>"),
    ];
    let outside = format!("![A](/{}{}/Cargo.toml)", "../".repeat(20), env!("CARGO_MANIFEST_DIR"));
    assert_faults(
        &files,
        &[
            ("One.\n![ ](/good.jpg)", 1, "no alt text"),
            ("![A](/lost.jpg)", 0, "no file at"),
            ("![A](https://example.org/a.png)", 0, "outside address"),
            ("![A](//example.org/a.png)", 0, "outside address"),
            (&outside, 0, "not under content/"),
            ("![A](/my rig.jpg)", 0, "between < and >"),
            ("![A][lost]", 0, "has no address"),
            ("![A](/cut.jpg)", 0, "damaged"),
            ("![A](/words.png)", 0, "must be a PNG"),
            ("![A](/large.jpg)", 0, "may have 2000000"),
            ("![A](/unsized.svg)", 0, "needs a viewBox"),
            ("![A](/needy.svg)", 0, "needs another file"),
            ("![A](/bare.svg)", 0, "xmlns"),
        ],
    );
}
