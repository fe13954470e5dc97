//! Pictures on sheets.

use lopdf::Stream;

use crate::pdf::Pdf;
use crate::support::{Project, assert_has, picture};

fn with_portrait(name: &str, bytes: Vec<u8>) -> Project {
    let project = Project::with(&[("model.yaml", "characters: {fields: {portrait: {type: picture, optional: true}}}")]);
    project.write(name, bytes).write("tam.yaml", format!("portrait: {name}"));
    project
}

fn images(pdf: &Pdf) -> Vec<&Stream> {
    let streams = pdf.0.objects.values().filter_map(|object| object.as_stream().ok());
    streams.filter(|stream| stream.dict.has(b"Width")).collect()
}

#[test]
fn what_is_transparent_shows_the_paper() {
    // Its blue is wholly transparent.
    let project = with_portrait("alpha.png", picture("alpha.png"));
    for manner in [&["tam.yaml"][..], &["tam.yaml", "--fillable"]] {
        let pixels = images(&project.sheet(manner))[0].get_plain_content().unwrap();
        assert_eq!(pixels, [[255, 0, 0].repeat(4), [255, 255, 255].repeat(4)].concat());
    }
    let blank = project.sheet(&[]);
    assert!(images(&blank).is_empty() && blank.pages()[0].contains("Portrait\n"));
}

#[test]
fn a_photograph_stands_as_the_camera_was_held() {
    let project = with_portrait("turned.jpg", picture("turned.jpg"));
    let pdf = project
        .write("game/templates/sheet.yaml", "[field: name, {picture: portrait, height: 105}]")
        .sheet(&["tam.yaml"]);
    assert_eq!(images(&pdf)[0].content, picture("turned.jpg"));
    let content = pdf.0.get_page_content(pdf.0.page_iter().next().unwrap());
    assert_has(&String::from_utf8_lossy(&content), &["q 50.00 0 0 100.00 ", "cm 0 -1 1 0 0 1 cm"]);
}

#[test]
fn a_picture_that_is_cut_short_leaves_its_frame_empty_with_a_warning() {
    for name in ["alpha.png", "turned.jpg"] {
        for length in [9, 30, 60] {
            let run = with_portrait(name, picture(name)[..length].to_vec())
                .run(&["sheet", "game", "tam.yaml", "-o", "a.pdf"]);
            assert_has(&run.fails(0), &["warning[layout]", name, "is damaged"]);
        }
    }
}
