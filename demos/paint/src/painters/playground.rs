use paperwind_core::{Air, Field, Page, Vec2, vec2};
use paperwind_scenes::scenes::playground::{self, ERASER_RADIUS, Overlay, Playground, Tool};
use paperwind_scenes::spec::ColourMap;
use paperwind_scenes::world::{Kind, Placement, World};

use super::push_back::arrows;
use super::{Frame, Picture};
use crate::colour::{WHITE, hex, mapped, sugar_paper};
use crate::field::SmoothField;
use crate::props::{Pen, tools};
use crate::world::{LAYERS, WorldPicture, paint_things};
use crate::{Canvas, Path, View};

/// The wind and the warmth that get half the overlay's strongest colour.
const HALF_WIND: f32 = 50.0;
const HALF_WARMTH: f32 = 0.2;

pub(super) struct PlaygroundPicture {
    world: WorldPicture,
    values: Field,
    overlay: SmoothField,
}

impl Picture for PlaygroundPicture {
    type Scene = Playground;

    fn new(scene: &Playground) -> Self {
        let air = &scene.world.air;
        Self {
            world: WorldPicture::default(),
            values: air.warmth().clone(),
            overlay: SmoothField::new(air.wind().shape(), air.cell()),
        }
    }

    fn paint(&mut self, scene: &Playground, Frame { canvas, view, time }: Frame<'_>) {
        let world = &scene.world;
        canvas.begin(view, sugar_paper(view.dark));
        self.world.paint_ground(canvas, 0, view, world);
        match self.load_overlay(scene.overlay, &world.air) {
            None => self.world.paint_haze(canvas, 0, world),
            Some(half) => {
                let level = |value: f32| value.max(0.0) / (value.max(0.0) + half);
                self.overlay
                    .paint(canvas, LAYERS, level, |level| mapped(ColourMap::Amount, level, view.dark));
            }
        }
        if scene.overlay == Overlay::Wind {
            arrows(canvas, world.air.wind(), world.air.cell(), WHITE);
        }
        paint_things(canvas, world, time);
        probe(canvas, scene.probe, 1.0);
        if let Some(place) = scene.eraser() {
            canvas.stroke(&Path::circle(place, ERASER_RADIUS), WHITE.faded(0.6), 0.8);
            eraser(canvas, place);
        }
        let page = world.air.page();
        let fug = if world.room.is_evacuated() { 0.55 } else { 0.15 * world.room.level().min(1.0) };
        if fug > 0.01 {
            canvas.solid(
                &Path::rounded(Vec2::ZERO, vec2(page.width, page.height), 0.0),
                hex(0xb4c63c).faded(fug),
            );
        }
    }
}

impl PlaygroundPicture {
    /// Returns the value that gets half the colour, unless there is no overlay.
    fn load_overlay(&mut self, overlay: Overlay, air: &Air) -> Option<f32> {
        let (values, half) = match overlay {
            Overlay::None => return None,
            Overlay::Wind => {
                self.values.set_each(|x, y| air.wind().get((x, y)).length());
                (&self.values, HALF_WIND)
            }
            Overlay::Warmth => (air.warmth(), HALF_WARMTH),
            Overlay::Gas(kind) => (air.gas(kind).depth(), crate::world::tint(kind).1),
        };
        self.overlay.load(values);
        Some(half)
    }
}

pub(super) fn probe(canvas: &mut dyn Canvas, place: Vec2, size: f32) {
    let mut pen = Pen::new(canvas, place, 0.0, size);
    pen.stroke(&Path::circle(Vec2::ZERO, 5.0), 0x5fd3c6, 1.2).dot((0.0, 0.0), 1.0, 0xffffff);
    for (x, y) in [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)] {
        pen.line(&[(5.0 * x, 5.0 * y), (9.0 * x, 9.0 * y)], 0x5fd3c6, 1.2);
    }
}

fn eraser(canvas: &mut dyn Canvas, place: Vec2) {
    let mut pen = Pen::new(canvas, place, -0.6, 1.0);
    pen.block((-19.0, -9.0), (19.0, 9.0), 3.5, 0xff9db0).block((-4.0, -9.5), (20.0, 9.5), 1.0, 0xf7f5ee);
    pen.block((2.0, -9.5), (14.0, 9.5), 0.0, 0x3f7fd6);
}

/// The side of a palette picture, in paper cells.
const ICON: f32 = 72.0;

/// Fills a square canvas, `pixels` wide, with the picture for one tool of the playground's palette.
pub fn paint_tool(canvas: &mut dyn Canvas, index: usize, pixels: u32) {
    let (page, tool) = (Page::new(ICON, ICON), playground::tool(index).0);
    let (view, middle) = (View::new(page, pixels, pixels, false), page.centre());
    canvas.begin(view, sugar_paper(false));
    let Tool::Place(kind) = tool else {
        return match tool {
            Tool::Hand => tools::hand(canvas, middle - vec2(0.0, 2.0), -0.15, -10.0),
            Tool::Erase => eraser(canvas, middle),
            _ => probe(canvas, middle, 2.4),
        };
    };
    // Each of these is drawn off to one side of the point where it acts.
    let shift = match kind {
        Kind::Dryer => vec2(-24.0, 14.0),
        Kind::Vacuum => vec2(-22.0, 16.0),
        Kind::Hammer => vec2(-18.0, 22.0),
        Kind::Candle | Kind::BouncingBall => vec2(0.0, 20.0),
        Kind::Bleach | Kind::Soda => vec2(7.0, 12.0),
        _ => Vec2::ZERO,
    };
    let mut world = World::new(page, 1, &[Placement { kind, home: middle + shift, is_on: true }]);
    (0..if kind == Kind::Fire { 40 } else { 0 }).for_each(|_| world.step());
    WorldPicture::default().paint(canvas, 0, view, &world, 0.0);
}
