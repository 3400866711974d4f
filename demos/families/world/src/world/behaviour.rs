//! What each kind of thing does: one dispatch, and one function for each thing.

use paperwind_core::DT;
use paperwind_core::gas::GasKind;
use paperwind_things::{Blob, Liquid, LiquidKind, Particle, Powder, PowderKind, candle, paper};
use paperwind_writers::{Burst, Heat, Jet, Mover, jet, smell, vacuum};

use super::World;
use super::body::{Body, middle};
use super::item::{Item, Stage};
use super::kinds::Kind;
use paperwind_kit::parts::Food;

/// A blow shakes whatever is this near.
const SHAKE_RADIUS: f32 = 28.0;

/// Taking up something poured clears this many times its radius, to get what has spread.
const SWEPT: f32 = 1.6;

/// Taking up a fire mends the paper this far round it.
pub(super) const MENDED: f32 = 2.0 * (SWEPT * Kind::Fire.radius());

impl World {
    #[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
    pub(super) fn act(&mut self, index: usize, stage: Stage) {
        match self.items[index].kind() {
            Kind::Fan => self.blower(index, stage, Jet::FAN),
            Kind::Dryer => self.blower(index, stage, self.dryer),
            Kind::Vacuum => self.vacuum(index, stage),
            Kind::Slap => self.striker(index, stage, Burst::SLAP),
            Kind::Hammer => self.striker(index, stage, Burst::HAMMER),
            Kind::BouncingBall => self.striker(index, stage, Burst::BOUNCE),
            Kind::Ball => self.roller(index, stage, Mover::BALL),
            Kind::Truck => self.roller(index, stage, Mover::TRUCK),
            Kind::Cup => self.heater(index, stage, Heat::CUP),
            Kind::Iron => self.heater(index, stage, Heat::IRON),
            Kind::Wire => self.heater(index, stage, Heat::WIRE),
            Kind::Candle => self.candle(index, stage),
            Kind::Soda | Kind::Bleach => self.fizz(index, stage),
            Kind::Bits(_) => self.bits(index, stage),
            Kind::Sticker => self.sticker(index, stage),
            Kind::Fly => self.fly(index, stage),
            Kind::Puppy => self.puppy(index, stage),
            Kind::Pigeon => self.pigeon(index, stage),
            Kind::Food(food) => self.food(index, stage, food),
            Kind::Bread | Kind::MouldyBread => self.bread(index, stage),
            Kind::Fire => self.fire(index, stage),
            Kind::Cut => self.cut(index, stage),
            Kind::Powder(kind) => self.powder(index, stage, kind),
            Kind::Liquid(kind) => self.liquid(index, stage, kind),
        }
    }

    fn blower(&mut self, index: usize, stage: Stage, jet: Jet) {
        let Item { place, placement, .. } = self.items[index];
        match stage {
            Stage::Write if placement.is_on => jet.blow(&mut self.air, place),
            Stage::Shed => self.motes.shed(place, 0.3 * jet::RADIUS, 3),
            _ => {}
        }
    }

    fn vacuum(&mut self, index: usize, stage: Stage) {
        let Item { place, placement, .. } = self.items[index];
        match stage {
            Stage::Write if placement.is_on => vacuum::suck(&mut self.air, place),
            Stage::Read if placement.is_on => {
                for powder in &mut self.powders {
                    powder.remove(place, 0.6 * vacuum::NOZZLE);
                }
            }
            Stage::Shed => self.motes.shed(place, vacuum::REACH, 3),
            _ => {}
        }
    }

    fn striker(&mut self, index: usize, stage: Stage, burst: Burst) {
        let Item { place, placement, .. } = self.items[index];
        let lands = self.items[index].lands();
        match stage {
            Stage::Write if lands => burst.strike(&mut self.air, place),
            Stage::Read if lands => {
                for other in &mut self.items {
                    if let Body::Mould(mould, _) = &mut other.body
                        && other.place.distance(place) < SHAKE_RADIUS
                    {
                        mould.shake();
                    }
                }
            }
            Stage::Shed if lands => self.motes.shed(place, 2.0 * placement.kind.radius(), 70),
            _ => {}
        }
    }

    /// It runs from side to side of the page.
    fn roller(&mut self, index: usize, stage: Stage, mover: Mover) {
        let item = &mut self.items[index];
        let (moved, radius, width) = (item.velocity(), item.kind().radius(), self.air.page().width);
        match (stage, &mut item.body) {
            (Stage::Write, Body::Roller { rolled, .. }) => {
                if item.placement.kind == Kind::Ball {
                    *rolled += moved * DT;
                }
                mover.pass(&mut self.air, item.place, moved);
            }
            (Stage::Read, Body::Roller { velocity, .. }) if item.placement.is_on && !item.is_held => {
                let x = item.place.x;
                if (velocity.x > 0.0 && x > width - radius) || (velocity.x < 0.0 && x < radius) {
                    velocity.x = -velocity.x;
                }
                item.place += *velocity * DT;
            }
            _ => {}
        }
    }

    /// A wire is dry, so it alone does not steam.
    fn heater(&mut self, index: usize, stage: Stage, heat: Heat) {
        let Item { place, placement, .. } = self.items[index];
        match stage {
            Stage::Write if placement.is_on => heat.warm(&mut self.air, place),
            Stage::Shed if placement.kind != Kind::Wire && self.random.chance(10.0 * DT) => {
                self.steam.add(Particle::at_rest(place + self.random.in_disc(10.0), 1.8));
            }
            _ => {}
        }
    }

    fn candle(&mut self, index: usize, stage: Stage) {
        match (stage, &mut self.items[index].body) {
            (Stage::Carry(place), Body::Candle(candle)) => candle.place = place,
            (Stage::Write, Body::Candle(candle)) if let Some(spot) = candle.hot_spot() => {
                Heat::candle(candle::FLAME_HEIGHT).warm(&mut self.air, spot);
            }
            (Stage::Read, Body::Candle(candle)) => candle.step(&self.air),
            _ => {}
        }
    }

    fn fizz(&mut self, index: usize, stage: Stage) {
        match (stage, &mut self.items[index].body) {
            (Stage::Carry(place), Body::Fizz(fizz)) => fizz.place = place,
            (Stage::Write, Body::Fizz(fizz)) => fizz.react(&mut self.air),
            _ => {}
        }
    }

    fn bits(&mut self, index: usize, stage: Stage) {
        let Item { body: Body::Bits(bits), place, is_held, .. } = &mut self.items[index] else { return };
        match stage {
            Stage::Carry(to) => {
                for bit in bits {
                    bit.place = self.air.page().clamp(bit.place + (to - *place));
                }
            }
            Stage::Read => {
                if !*is_held {
                    bits.iter_mut().for_each(|bit| bit.step(&self.air));
                    *place = middle(bits);
                }
                for ember in bits.iter().filter(|bit| bit.is_burning() && bit.height == 0.0) {
                    self.paper.ignite(ember.place, paper::CELL * 1.1);
                }
            }
            _ => {}
        }
    }

    fn sticker(&mut self, index: usize, stage: Stage) {
        let Item { body: Body::Sticker(sticker), place, .. } = &mut self.items[index] else { return };
        if stage == Stage::Read {
            sticker.step(&self.air, *place);
        }
    }

    fn fly(&mut self, index: usize, stage: Stage) {
        let Item { body: Body::Fly(fly), place, is_held, .. } = &mut self.items[index] else { return };
        if stage == Stage::Read && !*is_held {
            fly.step(&self.air, place);
        }
    }

    fn puppy(&mut self, index: usize, stage: Stage) {
        let Item { place, is_held, .. } = self.items[index];
        if stage == Stage::Write {
            Mover::PUPPY.pass(&mut self.air, place, self.items[index].velocity());
        } else if stage == Stage::Read && !is_held {
            let treats = self.all(Kind::Food(Food::PeanutButter)).map(|treat| treat.place);
            let nearest = treats.min_by(|a, b| a.distance(place).total_cmp(&b.distance(place)));
            if let Item { body: Body::Puppy(puppy), place, .. } = &mut self.items[index] {
                puppy.step(&self.air, place, nearest);
            }
        }
    }

    fn pigeon(&mut self, index: usize, stage: Stage) {
        let Item { body: Body::Pigeon(pigeon), place, is_held, .. } = &mut self.items[index] else { return };
        match stage {
            Stage::Write if pigeon.flaps() => Burst::FLAP.strike(&mut self.air, *place),
            Stage::Read if !*is_held => pigeon.step(&self.air, place),
            _ => {}
        }
    }

    fn food(&mut self, index: usize, stage: Stage, food: Food) {
        if stage == Stage::Write {
            smell::give_off(&mut self.air, food.smell(), self.items[index].place);
        }
    }

    fn bread(&mut self, index: usize, stage: Stage) {
        let Item { body: Body::Mould(mould, spores), place, .. } = &mut self.items[index] else { return };
        match stage {
            Stage::Write => self.air.emit(GasKind::Spores, *place, 14.0, *spores),
            Stage::Read => *spores = mould.step(&self.air, *place),
            Stage::Skip(days) => mould.pass_days(days),
            _ => {}
        }
    }

    fn fire(&mut self, index: usize, stage: Stage) {
        let (home, radius) = (self.items[index].placement.home, self.items[index].kind().radius());
        match stage {
            Stage::PutDown => self.paper.ignite(home, radius),
            Stage::TakeUp => self.paper.mend(home, MENDED),
            _ => {}
        }
    }

    fn cut(&mut self, index: usize, stage: Stage) {
        if let Stage::PutDown | Stage::TakeUp = stage {
            self.paper.set_cut(self.items[index].placement.home.x, stage == Stage::PutDown);
        }
    }

    fn powder(&mut self, index: usize, stage: Stage, kind: PowderKind) {
        let (home, radius) = (self.items[index].placement.home, self.items[index].kind().radius());
        if stage == Stage::PutDown && self.powders.iter().all(|powder| powder.kind() != kind) {
            self.powders.push(Powder::new(kind, self.air.page(), self.random.fork()));
        }
        match (stage, self.powders.iter_mut().find(|powder| powder.kind() == kind)) {
            (Stage::PutDown, Some(powder)) => powder.pour(home, radius),
            (Stage::TakeUp, Some(powder)) => powder.remove(home, SWEPT * radius),
            _ => {}
        }
    }

    fn liquid(&mut self, index: usize, stage: Stage, kind: LiquidKind) {
        let (home, radius) = (self.items[index].placement.home, self.items[index].kind().radius());
        if stage == Stage::PutDown && self.liquids.iter().all(|liquid| liquid.kind() != kind) {
            self.liquids.push(Liquid::new(kind, self.air.page()));
        }
        match (stage, self.liquids.iter_mut().find(|liquid| liquid.kind() == kind)) {
            (Stage::PutDown, Some(liquid)) => {
                liquid.pour(home, Blob::ragged(radius, 0.1, &mut self.random), 1.0)
            }
            (Stage::TakeUp, Some(liquid)) => liquid.mop(home, SWEPT * radius),
            _ => {}
        }
    }
}
