//! `figure` blocks, opening settings, and which block a link drives.

use crate::{FIRST_LINE, press};

#[test]
fn a_scene_may_appear_many_times_each_with_its_own_settings_and_still() {
    let html = press(
        "```demo football speed=40\n```\n\n```figure football?speed=40&controls=gap\nDescription: A <slow> ball.\nIt *rolls*.\n```\n\n\
         ```figure football crop=0,0,200,100 #close\n```\n\n```demo football\n```",
    )
    .unwrap();
    let blocks: Vec<_> = html.split("<figure").skip(1).collect();
    let anchors = ["demo-football", "figure-football", "close", "demo-football-2"];
    assert_eq!(blocks.len(), anchors.len());
    for (block, anchor) in blocks.iter().zip(anchors) {
        assert!(block.contains(&format!(r#"id="{anchor}""#)), "{anchor}");
    }
    let still = |block: &str| block.split("stills/").nth(1).unwrap().split('"').next().unwrap().to_string();
    let stills: Vec<_> = blocks.iter().map(|block| still(block)).collect();
    assert!(
        stills[0] == stills[1] && stills[1] != stills[2] && stills[3] == "football-light.webp",
        "{stills:?}"
    );
    assert!(blocks[0].contains("Try it") && blocks[0].contains(r#"value="40""#));
    let figure = blocks[1];
    assert!(
        figure.contains(r#"name="gap""#) && !figure.contains(r#"name="speed""#) && !figure.contains("<svg")
    );
    assert!(figure.contains("A &lt;slow&gt; ball.") && figure.contains("<p>It <em>rolls</em>.</p>"));
}

#[test]
fn a_link_drives_the_block_it_names_or_else_the_last_or_else_the_next() {
    let html = press(
        "[a](set:football?gap=30)\n\n```figure football speed=40 loop=90\n```\n\n[b](set:football) [c](set:football#far)\n\n\
         ```figure football gap=80 #far\n```\n\n[d](set:football?gap=50) [e](set:co2)",
    )
    .unwrap();
    let links = [
        r#"football/?speed=40&amp;gap=30" data-sets="football" data-drives="figure-football">a"#,
        r#"football/?speed=40" data-sets="football" data-drives="figure-football">b"#,
        r#"football/?gap=80" data-sets="football" data-drives="far">c"#,
        r#"football/?gap=80&amp;gap=50" data-sets="football" data-drives="far">d"#,
        r#"co2/?" data-sets="co2">e"#,
    ];
    for link in links {
        assert!(html.contains(link), "{link}");
    }
}

#[test]
fn a_bad_figure_fails_with_its_line_and_cause() {
    let cases = [
        ("```figure nothing\n```", "nothing"),
        ("```figure football speed=1\n```", "“speed” must be"),
        ("```figure fan controls=tool,x,y\n```", "at most 2 controls"),
        ("```figure fan charts=7\n```", "number 7"),
        ("```figure fan controls=timeline\n```", "where it ends"),
        ("```figure fan #calm tool=slap\n```", "come last"),
        ("```demo fan frame=figure\n```", "a figure block"),
        ("[this](set:fan#calm)", "no block of fan"),
    ];
    for (markdown, cause) in cases {
        let error = press(markdown).unwrap_err();
        assert!(error.contains(&format!("try.md:{FIRST_LINE}")) && error.contains(cause), "{error}");
    }
}
