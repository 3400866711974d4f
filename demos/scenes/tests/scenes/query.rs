use paperwind_core::Random;
use paperwind_kit::Settings;
use paperwind_kit::query::{MOST_BYTES, Query, decimal};
use paperwind_scenes::catalogue::{self, SPECS};

fn parse(id: &str, text: &str) -> Query {
    Query::parse(catalogue::find(id).unwrap(), text)
}

#[test]
fn a_link_is_read_as_it_was_meant() {
    for text in [
        "share=0.5&reach=none&solver=gauss-seidel",
        "?SHARE=0,5&Reach=NONE&solver=Gauss–Seidel",
        "share=.5&amp;reach=none&amp;amp;solver=gauss%2Dseidel&",
        "share=1&share=+0%2C5+&reach=none&solver=gauss-seidel?utm_source=mail&fbclid=x&gclid=y",
    ] {
        let query = parse("push-back", text);
        assert_eq!(query.problems, [], "{text}");
        assert_eq!(query.settings.to_query(), "share=0.5&reach=none&solver=gauss-seidel&mirror=1&seed=1");
    }
}

#[test]
fn a_bad_value_gets_the_default_and_a_notice_with_its_range() {
    for value in ["NaN", "inf", "1e99", "-3", "", "601", "none", "32%", "1,000", "<b>fast</b>"] {
        let query = parse("football", &format!("speed={value}&gap=30"));
        assert_eq!(query.settings.values(), [320.0, 30.0]);
        let notice = query.problems[0].to_string();
        assert!(
            ["“speed”", "10 to 600", value, "Using 320"].iter().all(|part| notice.contains(part)),
            "{notice}"
        );
    }
}

#[test]
fn the_common_keys_have_limits_too() {
    let query = parse("fan", "seed=7&paused=1&until=90");
    assert_eq!((query.settings.seed, query.paused, query.until), (7, true, Some(90)));
    for text in ["until=36001", "until=-1", "until=1.5", "seed=4294967296", "paused=maybe", "sped=3", "to"] {
        let query = parse("fan", text);
        assert_eq!(
            (query.settings.seed, query.paused, query.until, query.problems.len()),
            (1, false, None, 1),
            "{text}"
        );
    }
    assert!(parse("fan", &"x".repeat(MOST_BYTES + 1)).problems[0].cause.contains("limit"));
}

#[test]
fn any_text_gives_settings_that_survive_a_round_trip() {
    let pieces = [
        "&", "=", "=", "1", "0", ",", ".", "-", "e9", "%", "%ff", "none", "é", "?", "amp;", "seed", "\u{1b}",
    ];
    let mut random = Random::new(3);
    for spec in SPECS {
        let words: Vec<_> = pieces.into_iter().chain(spec.params.iter().map(|param| param.name)).collect();
        for _ in 0..500 {
            let text: String = (0..8).map(|_| words[(random.unit() * words.len() as f32) as usize]).collect();
            let query = Query::parse(spec, &text);
            assert!(query.problems.iter().all(|problem| !problem.cause.contains('\u{1b}')));
            let again: Settings = Query::parse_strictly(spec, &query.settings.to_query()).unwrap().settings;
            assert_eq!(
                (again.values(), again.seed),
                (query.settings.values(), query.settings.seed),
                "{text}"
            );
        }
    }
}

#[test]
fn commas_minus_signs_and_capitals_are_read_as_people_mean_them() {
    let read = ["−0.5", "0,125", "1,5", "1,000"].map(decimal);
    assert_eq!(read, [Some(-0.5), Some(0.125), Some(1.5), None]);
    assert!(parse("fan", "paused=ON").paused);
}

#[test]
fn what_a_sharing_app_adds_to_a_link_is_ignored() {
    assert_eq!(parse("fan", "igshid=x&si=y&ref=z").problems, []);
    assert_eq!(parse("fan", "sigh=x").problems.len(), 1, "control");
}

#[test]
fn a_query_keeps_its_extras_up_to_their_limits_and_knows_what_was_given() {
    let query = parse("football", &parse("football", "paused=1&until=36000&engine=0.1.0").spell());
    assert_eq!((query.paused, query.until, query.engine.as_deref()), (true, Some(36_000), Some("0.1.0")));
    assert_eq!(parse("football", "gap=30").given, [1]);
}

#[test]
fn a_number_is_read_in_any_script_with_its_thousands_grouped_and_with_its_own_unit() {
    let read = |id: &str, name: &str, text: &str| {
        let spec = catalogue::find(id).unwrap();
        spec.params[spec.param_index(name).unwrap()].read(text)
    };
    for text in
        ["١٢", "۱۲", "१२", "１２", "\u{200f}12", "12°", "12 º", "١٢°", "12 Degrees", "12deg", "12,0 °"]
    {
        assert_eq!([read("tunnel", "angle", text), read("basin", "tilt", text)], [Some(12.0); 2], "{text}");
    }
    for text in ["1 500", "1\u{202f}500", "1’500", "١٬٥٠٠", "1,500.0", "1.500,0", "1 500,000", "1,5e3"]
    {
        assert_eq!(read("tunnel", "re", text), Some(1500.0), "{text}");
    }
    assert_eq!(["−١٫٥", "-1 500", "1,000,000"].map(decimal), [-1.5, -1500.0, 1e6].map(Some));
    for text in
        ["1 5", "1 50", "1500 000", "0 500", "1.2.3", "1,2,3", "12 mm", "12%", "°", "12°°", "1°2", "½"]
    {
        assert_eq!(read("tunnel", "angle", text), None, "{text}");
    }
    assert_eq!([read("grip", "seconds", "1 second"), read("grip", "seconds", "1 ms")], [Some(1.0), None]);
    for param in SPECS.iter().flat_map(|spec| spec.params).filter(|param| !param.unit().is_empty()) {
        assert_eq!(param.read(&format!("2 {}", param.unit())), Some(2.0), "{}", param.unit());
    }

    let query = parse("tunnel", "re=1+500&until=١٢&loop=1%20200&angle=12%C2%B0");
    assert_eq!((query.problems, query.until, query.framing.repeat), (vec![], Some(12), Some(1200)));
    assert!(["re=1500&", "angle=12&"].iter().all(|pair| query.settings.to_query().contains(pair)));
}

#[test]
fn a_comma_that_could_mean_two_things_is_called_ambiguous() {
    for text in ["re=1,500", "size=1,500+mm", "until=١,٥٠٠"] {
        let cause = &parse("tunnel", text).problems[0].cause;
        assert!(cause.ends_with("which is ambiguous: write 1500 or 1.5"), "{cause}");
    }
    assert!(!parse("tunnel", "re=1,5").problems[0].cause.contains("ambiguous"), "control");
}
