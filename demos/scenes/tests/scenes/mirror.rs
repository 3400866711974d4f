use paperwind_air::push_back::PushBack;
use paperwind_core::Random;

use crate::{Drive, LIFT, hold, run};

#[test]
fn wherever_the_puff_is_only_gauss_seidel_lights_the_difference() {
    let [mut fair, mut biased] =
        ["multigrid", "gauss-seidel"].map(|solver| run("mirror", &format!("solver={solver}")));
    let mut random = Random::new(1);
    for _ in 0..30 {
        let press = hold(random.between(0.0, 170.0), random.between(0.0, 150.0));
        for run in [&mut fair, &mut biased] {
            run.perform(press.clone());
            run.perform(LIFT);
        }
        assert_eq!(fair.read("differing"), 0.0);
        assert!(biased.read("differing") > 300.0 && biased.read("largest") > 1.0, "control");
    }
}

#[test]
fn the_push_back_s_picture_agrees_with_its_count_and_changes_no_result() {
    for (solver, is_fair) in [("multigrid", true), ("gauss-seidel", false)] {
        let shown = run("push-back", &format!("solver={solver}&until=31"));
        let lit =
            shown.scene_as::<PushBack>().unwrap().mirror.glow().cells().filter(|&glow| glow > 0.0).count();
        assert_eq!([lit == 0, shown.read("mirror-diff") == 0.0], [is_fair; 2]);
        assert_eq!(shown.hash(), run("push-back", &format!("solver={solver}&mirror=0&until=31")).hash());
    }
}
