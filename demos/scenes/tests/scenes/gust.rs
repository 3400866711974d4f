use crate::{Drive, assert_near, run};

#[test]
fn the_close_up_has_the_fan_s_wind_and_a_calm_middle() {
    let fan = run("gust", "until=60");
    assert_near(fan.read("fastest-wind"), run("fan", "until=60").read("fastest-wind"), 0.03);
    assert!(fan.read("middle") < 10.0);
    assert!(
        run("gust", "writer=hand&until=40").read("middle") > 100.0,
        "control: a hand takes its air along"
    );
}
