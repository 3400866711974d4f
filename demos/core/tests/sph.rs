use std::f32::consts::{PI, TAU};

use paperwind_core::sph::{Basin, Kernel, Physics, SPACING, Search};
use paperwind_core::{Random, Vec2, vec2};

const SIZE: Vec2 = vec2(9.0, 6.0);
const WEIGHTLESS: Physics = Physics { gravity: Vec2::ZERO, sound_speed: 20.0, viscosity: 0.05 };

/// With a smoothing radius of 1, so that whole numbers lie exactly on the cells' borders.
fn basin(size: Vec2, places: &[Vec2]) -> Basin {
    Basin::new(size, SPACING, places, WEIGHTLESS)
}

fn over_the_plane(value: impl Fn(f32) -> f32) -> f32 {
    (0..4000).map(|ring| (ring as f32 + 0.5) / 2000.0).map(|r| value(r) * TAU * r / 2000.0).sum()
}

#[test]
fn each_kernel_integrates_to_one_and_has_the_slope_it_claims() {
    for kernel in Kernel::ALL {
        assert!((over_the_plane(|r| kernel.value(r)) - 1.0).abs() < 1e-4, "{kernel:?}");
        for r in [0.2, 0.5, 0.9] {
            let slope = (kernel.value(r - 0.005) - kernel.value(r + 0.005)) / 0.01;
            assert!((slope - kernel.steepness(r)).abs() < 0.01, "{kernel:?} at {r}");
        }
    }
    let for_three_dimensions = |r: f32| 315.0 / (64.0 * PI) * (1.0 - r * r).max(0.0).powi(3);
    assert!(over_the_plane(for_three_dimensions) > 1.2, "control: the paper's own constant would show");
}

/// The pairs by place, since each search sorts the particles its own way.
fn by_place(basin: &Basin, pairs: impl IntoIterator<Item = (usize, usize)>) -> Vec<[[u32; 2]; 2]> {
    let places: Vec<_> =
        basin.particles().map(|one| [one.place.x.to_bits(), one.place.y.to_bits()]).collect();
    let mut pairs: Vec<_> =
        pairs.into_iter().map(|(a, b)| [places[a].min(places[b]), places[a].max(places[b])]).collect();
    pairs.sort();
    pairs
}

#[test]
fn both_searches_find_every_pair_once_on_borders_and_walls_too() {
    let mut across_cells = 0;
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let count = 1 + (random.unit() * random.unit() * 250.0) as usize;
        let mut coordinate = |length: f32| {
            let anywhere = random.between(-0.5, length + 0.5);
            [anywhere, anywhere.round(), anywhere.round().next_down(), anywhere.round().next_up()]
                [(random.unit() * 4.0) as usize]
        };
        let places: Vec<_> = (0..count).map(|_| vec2(coordinate(SIZE.x), coordinate(SIZE.y))).collect();
        let mut basin = basin(SIZE, &places);

        let sorted: Vec<_> = basin.particles().map(|one| one.place).collect();
        let every_pair = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b)));
        let cells_apart = |(a, b): (usize, usize)| {
            (sorted[a].x.floor() - sorted[b].x.floor())
                .abs()
                .max((sorted[a].y.floor() - sorted[b].y.floor()).abs())
        };
        let near =
            every_pair.clone().filter(|&(a, b)| (sorted[a] - sorted[b]).dot(sorted[a] - sorted[b]) < 1.0);
        across_cells += near.clone().filter(|&pair| cells_apart(pair) > 0.0).count();
        let truth = by_place(&basin, near);
        assert_eq!(basin.candidates() as usize, every_pair.filter(|&pair| cells_apart(pair) <= 1.0).count());

        for search in [Search::Hash, Search::Brute] {
            basin.set_search(search);
            assert_eq!(by_place(&basin, basin.pairs()), truth, "{search:?}, seed {seed}");
            assert_eq!(basin.neighbours() as usize, truth.len(), "{search:?}, seed {seed}");
        }
        assert_eq!(basin.candidates() as usize, count * (count - 1) / 2);
    }
    assert!(across_cells > 1000, "control: a search of the home cell alone would miss these");
}

#[test]
fn a_burst_keeps_its_momentum_unless_it_meets_a_wall() {
    let drift = |centre: Vec2| {
        let mut random = Random::new(3);
        let places: Vec<_> = (0..201).map(|_| centre + random.in_disc(3.8)).collect();
        let mut basin = basin(vec2(40.0, 40.0), &places);
        (0..12).for_each(|_| _ = basin.step());
        let momentum = vec2(basin.mean(|one| one.velocity.x), basin.mean(|one| one.velocity.y));
        assert!(basin.mean(|one| one.velocity.length()) > 1.0);
        momentum.length() / basin.mean(|one| one.velocity.length())
    };
    assert!(drift(vec2(20.0, 20.0)) < 1e-5, "{}", drift(vec2(20.0, 20.0)));
    assert!(drift(vec2(3.8, 20.0)) > 0.1, "control: a wall is not a pair");
}

#[test]
fn particles_in_one_spot_part_even_in_a_corner() {
    for (count, place) in [(2, vec2(4.5, 3.0)), (9, vec2(4.0, 3.0)), (2, Vec2::ZERO), (30, SIZE)] {
        let mut basin = basin(SIZE, &vec![place; count]);
        let closest = |basin: &Basin| {
            let places: Vec<_> = basin.particles().map(|one| one.place).collect();
            basin.pairs().into_iter().map(|(a, b)| places[a].distance(places[b])).fold(1.0, f32::min)
        };
        assert_eq!(closest(&basin), 0.0);
        (0..40).for_each(|_| _ = basin.step());
        assert!(closest(&basin) > 0.3 * SPACING, "{count} at {place:?}: {}", closest(&basin));
    }
    assert_eq!(Kernel::Poly6.steepness(0.0), 0.0, "control: poly6 would not push them at all");
}
