//! Links, files and tables, as mail, chat and spreadsheets pass them on.

use paperwind_kit::columns::Columns;
use paperwind_kit::protocol::Command;
use paperwind_kit::query::Query;
use paperwind_kit::sheet::{Sheet, as_text};
use paperwind_kit::{Event, Player, Run};
use paperwind_scenes::catalogue;
use paperwind_scenes::share::Shared;

use crate::{Drive, run};

fn shared(seed: u32) -> Shared {
    let settings = run("fan", &format!("seed={seed}")).settings().clone();
    let recording = Run::recorded(catalogue::build, settings).recording().unwrap();
    Shared::new(recording, Some(format!("{:x}", seed.wrapping_mul(2_654_435_761))))
}

#[test]
fn the_end_of_a_sentence_is_not_part_of_a_query() {
    let spec = catalogue::find("football").unwrap();
    for ending in [".", ").", ",", "!", "%22", ">", "…", "%E2%80%9D.", "&.", "%23run=1.abc"] {
        for last in ["paused=1", "engine=0.2.0", "gap=30"] {
            let clean = Query::parse_strictly(spec, &format!("speed=45&{last}")).unwrap();
            let mailed = Query::parse_strictly(spec, &format!("speed=45&{last}{ending}"));
            assert_eq!(mailed.map(|query| query.spell()), Ok(clean.spell()), "{last}{ending}");
        }
    }
    assert_eq!(Query::parse(spec, "question=Why%3F").question.as_deref(), Some("Why?"));
    assert_eq!(run("letters", "text=Hi!&until=0").settings().text(), "Hi!");
    assert!(Query::parse_strictly(spec, "paused=1.5").is_err(), "control");
}

#[test]
fn a_run_survives_mail_and_chat() {
    let mut guarded = 0;
    for seed in 0..400 {
        let (shared, link) = (shared(seed), shared(seed).pack().unwrap());
        assert!(link.ends_with(|sign: char| sign.is_ascii_alphanumeric()), "{link}");
        let mut mailed = vec![format!("?seed=1%23{link}"), format!("#{link}\r\n\r\nSent from my phone\r\n")];
        mailed.extend(["Thanks", "Yours", "Regards"].map(|closing| format!("#{link}\n{closing}")));
        let lines: Vec<_> = link.as_bytes().chunks(20).map(String::from_utf8_lossy).collect();
        mailed.extend(["\r\n> ", "\n>> ", "%20%3E%20"].map(|wrap| format!("> <x#{}>", lines.join(wrap))));
        mailed.push(format!("x#{}", lines.join("=\r\n").replacen('=', "=3D", 1)));
        mailed.extend([format!("x%2523{link}"), format!("x%2523{}", link.replacen('=', "%253D", 1))]);
        // Release 0.1.0 let a link end in these.
        if let Some(shortened) = link.strip_suffix("-AA").or(link.strip_suffix("_AA")) {
            guarded += 1;
            mailed.push(shortened.into());
        }
        for text in mailed {
            assert_eq!(Shared::unpack(text.as_bytes()).as_ref(), Ok(&shared), "{text}");
        }
        let cut = format!("{}\nSent from my phone", &link[..link.len() - 8]);
        assert!(Shared::unpack(cut.as_bytes()).unwrap_err().contains("damaged"), "control");
    }
    assert!(guarded > 0);
}

#[test]
fn a_replay_shared_from_its_middle_keeps_its_check() {
    let start = || Run::recorded(catalogue::build, run("fan", "").settings().clone());
    let mut played = start();
    played.wait(20);
    let original = Shared::new(played.recording().unwrap(), Some(played.hash()));
    let mut player = Player::new(start(), true, None);
    player.obey(Command::Replay(original.recording.clone()));
    let snapshot = player.snapshot().unwrap();
    assert_eq!(Shared::of_snapshot(&snapshot, &original.pack().unwrap()), original);
    assert_eq!(Shared::of_snapshot(&snapshot, &shared(2).pack().unwrap()).hash, None, "control");
}

#[test]
fn a_run_with_its_settings_keeps_the_released_columns_in_their_places() {
    let mut played = Run::recorded(catalogue::build, run("football", "gap=24").settings().clone());
    played.wait(30).perform(Event::Set(1, 40.0));
    let recording = played.wait(30).recording().unwrap();
    let (plain, full) =
        (crate::replayed(&recording, Columns::Readouts), crate::replayed(&recording, Columns::WithSettings));
    let width = plain.header.len();
    assert_eq!(full.header[..width], plain.header);
    assert_eq!(full.header[width..], ["clock", "setting-speed", "setting-gap", "setting-seed"]);
    assert!(full.rows.iter().zip(&plain.rows).all(|(full, plain)| full[..width] == *plain));
    assert_eq!(full.rows[15][width..], ["0.25", "320", "24", "1"]);
    assert_eq!(full.rows[60][width..], ["1", "320", "40", "1"]);
}

#[test]
fn typed_text_stays_text_in_a_spreadsheet() {
    for formula in ["=1+1", "+SUM(A1)", "-A1", "@x", " =1", "\t=1"] {
        assert_eq!(as_text(formula), format!("'{formula}"));
    }
    for harmless in ["-0.3", "-0,3", "a = b", ""] {
        assert_eq!(as_text(harmless), harmless);
    }
    let rows = vec![vec!["-1.5".into(), "e.g. this".into()], vec!["2e-3".into(), "=A1\tB".into()]];
    let sheet = Sheet { header: vec!["x".into(), "note".into()], rows };
    assert_eq!(sheet.to_pasteable(','), "x\tnote\n-1,5\te.g. this\n2e-3\t\"'=A1\tB\"\n");
}
