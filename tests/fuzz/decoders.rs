//! No link or file may panic, hang or use unbounded memory, either when it is read or when it is run.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use paperwind_core::tunnel::Tunnel;
use paperwind_formulas::export::Language;
use paperwind_formulas::{Machine, Program};
use paperwind_kit::Settings;
use paperwind_kit::query::Query;
use paperwind_kit::shape::{self, Shape};
use paperwind_scenes::share::{self, Shared};
use paperwind_scenes::{Run, catalogue};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let spec = catalogue::SPECS[bytes.len() % catalogue::SPECS.len()];
    let query = Query::parse(spec, &String::from_utf8_lossy(bytes));
    assert_eq!(Query::parse(spec, &query.settings.to_query()).settings.values(), query.settings.values());

    if let Ok(opened) = shape::read(bytes) {
        assert_eq!(Shape::parse(&opened.shape.spell()).as_ref(), Some(&opened.shape));
        assert!(!(opened.remarks.concat() + &opened.shape.label()).contains(char::is_control));
    }
    if let Some(shape) = Shape::parse(String::from_utf8_lossy(bytes).trim()) {
        let mut tunnel = Tunnel::new(8, 4.0, 2000.0);
        tunnel.set_body(shape.outline().turned(0.7));
        assert!(tunnel.advance(0.1).length().is_finite());
    }

    try_as_program(&String::from_utf8_lossy(bytes));

    // No mutation gets past the checksum, so a sound link is mutated under its compression instead.
    let (link, edits) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()));
    let edited = inside(link).map(|mut stored| {
        for &[high, low, byte] in edits.get(1..).unwrap_or_default().as_chunks().0 {
            let index = usize::from(u16::from_be_bytes([high, low])) % stored.len();
            stored[index] = byte;
        }
        Shared::from_stored_bytes(&stored)
    });
    for shared in
        [Shared::unpack(bytes), Shared::from_stored_bytes(bytes)].into_iter().chain(edited).flatten()
    {
        assert_eq!(Shared::unpack(shared.pack().unwrap().as_bytes()).unwrap().recording, shared.recording);
        // Every event is applied, but few ticks are run, to keep the fuzzer quick.
        let mut recording = shared.recording;
        recording.events.iter_mut().for_each(|event| event.0 = 0);
        let mut run = Run::new(recording.setup.settings(catalogue::SPECS));
        recording.act_on(&mut run);
        run.step();
        assert!(run.scene().readouts().iter().all(|value| value.is_finite()));
    }
});

fn try_as_program(text: &str) {
    let Ok(mut program) = Program::read(text) else { return };
    let mut settings = Settings::defaults(catalogue::find("workshop").unwrap());
    settings.set_text(text);
    assert_eq!(Language::JavaScript.write(&settings).unwrap().matches("</script").count(), 2);
    assert_eq!(Language::Python.write(&settings).unwrap().matches('#').count(), program.sliders.len());
    // A small grid keeps the fuzzer quick.
    program.grid = (4 + program.grid.0 % 8, 4 + program.grid.1 % 4);
    let sliders = program.slider_values(&settings);
    let mut machine = Machine::new(program, sliders, 1);
    machine.tick();
    machine.workings((0, 0));
}

fn inside(link: &[u8]) -> Option<Vec<u8>> {
    let squeezed = URL_SAFE_NO_PAD.decode(share::plain_text(link).rsplit_once('.')?.1).ok()?;
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&squeezed, 1 << 20)
        .ok()
        .filter(|stored| !stored.is_empty())
}
