//! Descriptions, the room for messages, and where links lead.

use paperwind_kit::Settings;
use paperwind_kit::query::Query;
use paperwind_kit::spec::{Kind, Param};
use paperwind_press::Site;
use paperwind_scenes::{Run, catalogue};
use paperwind_site::description::Piece;
use paperwind_site::page::{Block, DemoBlock, Layout};

use crate::{TABLES, assert_faults, assert_has, html_of, press, root};

/// These change how a picture is worked out or worked on, and not what is in it. They are named, and not described.
const UNSEEN: &[(&str, &str)] = &[
    ("basin", "search"),
    ("fan", "scale"),
    ("multigrid", "auto"),
    ("playground", "mask"),
    ("playground", "scale"),
    ("playground", "tool"),
    ("playground", "window"),
    ("smoke", "advection"),
    ("smoke", "solver"),
    ("tank", "advection"),
    ("tank", "solver"),
    ("tank", "tool"),
    ("taylor-green", "advection"),
    ("tunnel", "fluid"),
    ("water", "tool"),
];

fn real_site() -> Site {
    Site::with_tables(&root().join("content"), TABLES.clone()).unwrap()
}

fn demos_in(blocks: &[Block]) -> Vec<&DemoBlock> {
    let demos = blocks.iter().flat_map(|block| match block {
        Block::Demo(demo) => vec![demo],
        Block::Hood { blocks, .. } => demos_in(blocks),
        _ => Vec::new(),
    });
    demos.collect()
}

fn opening(demo: &DemoBlock) -> Query {
    Query::parse(catalogue::find(&demo.id).unwrap(), demo.opening.as_deref().unwrap_or_default())
}

/// Every option, or both ends of a range.
fn values_of(param: &Param) -> Vec<f32> {
    match param.kind {
        Kind::Number(range) => vec![range.min, range.max],
        Kind::Choice(options) => (0..options.len()).map(|index| index as f32).collect(),
        Kind::Switch => vec![0.0, 1.0],
        Kind::Text(_) => Vec::new(),
    }
}

fn follows(pieces: &[Piece], param: usize) -> bool {
    pieces.iter().any(|piece| match piece {
        Piece::Words(_) => false,
        Piece::Value(index) => *index == param,
        Piece::Clause(index, cases) => {
            *index == param || cases.iter().any(|case| follows(&case.pieces, param))
        }
    })
}

#[test]
fn every_description_follows_every_setting_and_describes_each_choice_on_offer() {
    let mut faults = Vec::new();
    for route in real_site().routes.iter().filter(|route| route.page.layout != Layout::Embed) {
        for demo in demos_in(&route.page.blocks) {
            let Query { settings, framing, .. } = opening(demo);
            let (before, place) =
                (demo.description.words(&settings), format!("{}#{}", route.path, demo.anchor));
            for (index, param) in settings.spec().params.iter().enumerate() {
                let is_offered = framing.controls.is_none() || framing.lists(param.name);
                let is_seen = matches!(param.kind, Kind::Choice(_) | Kind::Switch)
                    && !UNSEEN.contains(&(&demo.id, param.name));
                if is_offered && is_seen && !follows(&demo.description.pieces, index) {
                    faults.push(format!("{place} has no clause for {}", param.name));
                }
                for value in values_of(param).into_iter().filter(|_| is_offered && settings.has_effect(index))
                {
                    let mut changed = settings.clone();
                    changed.set(index, value);
                    let after = demo.description.words(&changed);
                    let is_tidy = after.ends_with('.')
                        && !["  ", " .", " ,", ".."].iter().any(|slip| after.contains(slip));
                    if !is_tidy || (after == before) != (changed.values() == settings.values()) {
                        faults.push(format!("{place}, at {}={}: {after}", param.name, param.spell(value)));
                    }
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_description_says_the_first_case_that_holds_and_a_bad_one_fails_with_its_line() {
    let words = "A {shape: wing = {angle: <0 = dipped | 0 = level | * = raised} wing | circle, square = post | * = body} \
                 of {size}.{probe: on = It is probed. | off = }";
    for (settings, said) in [
        ("angle=-3", "A dipped wing of 50 mm. It is probed."),
        ("angle=0 probe=0", "A level wing of 50 mm."),
        ("shape=square size=20 probe=0", "A post of 20 mm."),
    ] {
        let html = press(&format!("```figure tunnel until=0 {settings}\nDescription: {words}\n```")).unwrap();
        assert_has(&html, &[&format!("alt=\"{said}\"")]);
    }
    let faults = [
        ("{tol: fan = A}", "“tol”, which is not a parameter of fan"),
        ("{tool: fan = A | slap = B}", "no case for tool=dryer"),
        ("{tool: fun = A | * = B}", "but it was “fun”"),
        ("{x: <9 = A}", "last case of “x” must be *"),
        ("{tool: A}", "VALUES = WORDS"),
        ("{tool: * = A", "never closed"),
        ("A | B", "“|” outside any clause"),
        ("", "is empty"),
    ];
    for (words, cause) in faults {
        assert_faults(&[], &[(&format!("```figure fan\nDescription: {words}\n```"), 1, cause)]);
    }
}

#[test]
fn a_demo_keeps_room_for_its_messages() {
    let site = real_site();
    for route in site.routes.iter().filter(|route| route.page.layout == Layout::Embed) {
        let demo = demos_in(&route.page.blocks)[0];
        let defaults = Settings::defaults(catalogue::find(&demo.id).unwrap());
        let mut trials = vec![defaults.clone()];
        for (index, param) in defaults.spec().params.iter().enumerate() {
            for value in values_of(param).into_iter().filter(|_| !matches!(param.kind, Kind::Number(_))) {
                trials.push(defaults.clone());
                trials.last_mut().unwrap().set(index, value);
            }
        }
        for settings in trials {
            let mut run = Run::new(settings);
            run.run_to(2);
            let message = run.scene().message().unwrap_or_default();
            assert!(message.chars().count() <= demo.message_letters, "{}: {message}", demo.id);
        }
    }
}

#[test]
fn a_link_may_name_a_chart_or_a_control_of_its_block() {
    let html =
        press("```demo fan charts=2\n```\n\n[a](set:fan?see=chart-2&x=9) [b](set:fan?see=tool)").unwrap();
    assert_has(
        &html,
        &[r#"fan/?x=9" data-sets="fan" data-drives="demo-fan" data-see="0">a"#, r#"data-see="tool">b"#],
    );
    assert_faults(
        &[],
        &[
            ("[a](set:fan?see=chart-1)\n\n```figure fan controls=x\n```", 0, "(x), but it was “chart-1”"),
            ("[a](set:fan?see=tool)", 0, "needs a block"),
        ],
    );
}

/// The route, the anchor and the words of each link in an article that leads to another page.
fn links_in(html: &str) -> Vec<(&str, &str, &str)> {
    let article = html.split("<article").nth(1).unwrap().split("<nav").next().unwrap();
    let links =
        article.split("</article>").next().unwrap().split("<a href=\"../").skip(1).filter_map(|link| {
            let (address, rest) = link.trim_start_matches("../").split_once("\">")?;
            let (route, anchor) = address.split_once('#').unwrap_or((address, ""));
            Some((route, anchor, rest.split_once("</a>")?.0))
        });
    links.collect()
}

#[test]
fn a_link_leads_to_where_its_subject_now_is() {
    let site = real_site();
    let chapter =
        |path: &str| site.routes.iter().find(|route| route.path == path && route.page.chapter.is_some());
    let mut faults = Vec::new();
    for route in site.routes.iter().filter(|route| route.page.layout != Layout::Embed) {
        let html = html_of(&site, &route.path);
        for (path, anchor, words) in links_in(&html) {
            let Some(target) = chapter(path) else { continue };
            let there = html_of(&site, path);
            if there.contains(&format!(r#"class="moved" id="{anchor}""#)) {
                faults.push(format!("{} leads to the signpost {path}#{anchor}", route.path));
            }
            // A demo's page names the chapter that tells its story.
            let id = route.path.trim_start_matches("demo/").trim_end_matches('/');
            let shows_it =
                there.contains(&format!(r#"data-demo="{id}""#)) || there.contains(&format!("demo/{id}/"));
            if route.page.layout == Layout::Demo && words == target.page.title && !shows_it {
                faults.push(format!("{} leads to {path}, which does not show it", route.path));
            }
        }
    }
    assert_eq!(faults, [""; 0]);

    for (route, words, subject) in [
        ("tank/stable/", "our air does", "Tracing back"),
        ("tank/equations/", "carries whatever is in it", "The wind carries itself"),
        ("tank/sliders/", "Multigrid", "Down and up"),
    ] {
        let html = html_of(&site, route);
        let (path, anchor, _) = links_in(&html).into_iter().find(|link| link.2 == words).unwrap();
        let page = &chapter(path).unwrap().page;
        let heading = page.blocks.iter().find_map(|block| match block {
            Block::Heading { id, text, .. } if id == anchor => Some(text),
            _ => None,
        });
        assert_eq!(heading.unwrap_or(&page.title), subject);
    }
}
