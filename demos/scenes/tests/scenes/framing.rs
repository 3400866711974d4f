//! Lean frames: their queries, and how a player waits, loops and shares its memory.

use paperwind_kit::framing::{Frame, Framing};
use paperwind_kit::protocol::Command;
use paperwind_kit::query::{Controls, Query};
use paperwind_kit::{Need, share_memory};
use paperwind_scenes::catalogue;

use crate::player::Screen;
use crate::{LIFT, hold, run};

fn parse(id: &str, text: &str) -> Query {
    Query::parse(catalogue::find(id).unwrap(), text)
}

#[test]
fn a_framing_survives_being_spelled() {
    let texts = [
        (
            "fan",
            "frame=figure&controls=tool,reset&readouts=candles-lit&charts=1&crop=10,20,300,200&loop=90&ink=flame",
        ),
        ("fan", "frame=picture&controls=none&readouts=none&charts=none"),
        ("multigrid", "controls=show,show"),
    ];
    for (id, text) in texts {
        let query = parse(id, text);
        assert!(query.problems.is_empty() && query.spell().ends_with(text), "{}", query.spell());
    }
}

#[test]
fn a_list_is_read_as_people_type_it_and_the_last_word_wins() {
    let clean = parse("fan", "frame=figure&controls=tool,x").framing;
    assert_eq!((clean.frame, clean.controls.as_deref()), (Frame::Figure, Some(&["tool", "x"][..])));
    for typed in
        ["FRAME=Figure&controls=Tool,%20x,", "frame=figure&amp;controls=lock&controls=tool%2Cx%2Ctool"]
    {
        let query = parse("fan", typed);
        assert_eq!((query.framing, query.controls), (clean.clone(), Controls::Show), "{typed}");
    }
    assert_eq!(parse("fan", "controls=tool&controls=hide").framing, Framing::default());
}

#[test]
fn a_bad_framing_is_named_and_changes_nothing() {
    let bad = "frame=big controls=tool,speed controls=, readouts=wind charts=0 crop=1,2,3 crop=500,0,100,100 \
               crop=0,0,8,8 crop=0,0,500,20 crop=-1,0,99,99 loop=0 ink=puce";
    for pair in bad.split_whitespace() {
        let (query, key) = (parse("fan", pair), pair.split('=').next().unwrap());
        assert_eq!(query.framing, Framing::default(), "{pair}");
        assert!(query.problems[0].cause.starts_with(&format!("“{key}” must be")), "{pair}");
    }
}

#[test]
fn no_parameter_has_the_name_of_a_framing_key() {
    for spec in catalogue::SPECS {
        assert!(Framing::KEYS.iter().all(|key| spec.param_index(key).is_none()), "{}", spec.id);
    }
}

#[test]
fn a_waiting_player_needs_nothing_and_makes_up_no_time() {
    let mut screen = Screen::showing("fan", "");
    screen.send(Command::Wait(true)).frames(30);
    assert_eq!((screen.tick(), screen.player.need()), (0, Need::Nothing));
    assert_eq!(screen.send(Command::Wait(false)).frames(11).tick(), 10);
}

#[test]
fn a_loop_repeats_the_same_run_but_not_under_a_finger() {
    let mut screen = Screen::showing("fan", "");
    screen.send(Command::LoopAt(10)).frames(2 * 11 + 4);
    assert_eq!((screen.tick(), screen.hash()), (4, run("fan", "until=4").hash()));
    assert_eq!(screen.send(Command::Do(hold(100.0, 100.0))).frames(20).tick(), 24);
    assert_eq!(screen.send(Command::Do(LIFT)).frames(1).tick(), 0);
}

#[test]
fn idle_players_give_up_their_checkpoints_and_can_still_go_back() {
    let mut screens = [(); 3].map(|()| Screen::open("football", "", false, Some(700)));
    for screen in &mut screens {
        screen.arrive();
    }
    let bytes = |screens: &[Screen; 3]| screens.each_ref().map(|screen| screen.player.bytes_kept());
    assert!(bytes(&screens).iter().sum::<usize>() > 100_000_000);
    screens[0].send(Command::Visible(true));
    share_memory(&mut screens.each_mut().map(|screen| &mut screen.player));
    let kept = bytes(&screens);
    assert!(kept.iter().sum::<usize>() <= 100_000_000 && kept[0] > 0 && kept[1] == 0, "{kept:?}");
    assert_eq!(screens[1].send(Command::Seek(40)).arrive().hash(), run("football", "until=40").hash());
}
