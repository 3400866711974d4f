//! All the gases in one picture. Most are really invisible; each gets a faint tint.

use paperwind_core::Air;
use paperwind_core::gas::GasKind;
use paperwind_paint::drawing::*;
use paperwind_paint::field::Enlarged;

/// A gas's tint where it is thick, and the depth at which it is half that.
fn tint(kind: GasKind) -> Colour {
    let (rgb, alpha) = match kind {
        GasKind::Smoke => (0xc3c7cd, 0.7),
        GasKind::CarbonDioxide => (0xb5e6c5, 0.7),
        GasKind::Chlorine => (0xd4e84a, 0.75),
        GasKind::Sweet => (0xff9ec4, 0.42),
        GasKind::Foul => (0xa9b24a, 0.42),
        GasKind::Sour => (0xfff07a, 0.36),
        GasKind::Sharp => (0xc9a2ff, 0.42),
        GasKind::Spores => (0x7fe0b0, 0.55),
    };
    hex(rgb).faded(alpha)
}

#[derive(Default)]
pub(super) struct Haze {
    /// Red, green, blue and opacity, premultiplied.
    channels: [Enlarged; 4],
    bitmap: Bitmap,
}

impl Haze {
    pub fn paint(&mut self, canvas: &mut dyn Canvas, layer: usize, air: &Air) {
        let present: Vec<_> = GasKind::ALL.into_iter().filter(|&kind| !air.gas(kind).is_empty()).collect();
        if present.is_empty() {
            return;
        }
        let (width, height) = air.wind().shape();
        let Self { channels, bitmap } = self;
        for channel in channels.iter_mut() {
            channel.fit((width, height));
            channel.coarse.clear();
        }
        for kind in present {
            let (colour, half_depth, depth) =
                (tint(kind), crate::world::half_seen_depth(kind), air.gas(kind).depth());
            for (channel, full) in channels.iter_mut().zip(colour.rgb.into_iter().chain([255])) {
                for y in 0..height {
                    for (out, depth) in channel.coarse.row_mut(y).iter_mut().zip(depth.row(y)) {
                        *out += (f32::from(full) - *out) * colour.alpha * depth / (depth + half_depth);
                    }
                }
            }
        }
        channels.iter_mut().for_each(Enlarged::enlarge);
        bitmap.fit(channels[0].fine.shape());
        bitmap.paint(bitmap.whole(), |x, y| {
            let [red, green, blue, alpha] = channels.each_ref().map(|channel| channel.fine[(x, y)]);
            let straight = 255.0 / alpha.max(0.01);
            [red * straight, green * straight, blue * straight, alpha].map(|value| value as u8)
        });
        canvas.image(layer, bitmap, vec2(width as f32, height as f32) * air.cell());
    }
}
