//! A recording as text for a link or a file. `docs/interface.md` gives the format.
//!
//! What is stored names its parameters and buttons, so a later engine can read it whatever their order.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;
use paperwind_kit::excerpt::excerpt;
use paperwind_kit::protocol::Snapshot;
use paperwind_kit::query::Query;
use paperwind_kit::recording::{Event, MOST_EVENTS, Recording};
use paperwind_kit::spec::MOST_TICKS;
use paperwind_kit::{ENGINE_VERSION, Spec};
use serde::{Deserialize, Serialize};

use crate::catalogue;

const VERSION: &str = "1";

/// In a link it follows a `#`, which no server sees. A file holds the same.
pub const MARK: &str = "run=";

/// The most bytes in a link or a file, and in what that unpacks to.
pub const MOST_BYTES: usize = 500_000;
const MOST_UNPACKED: usize = 2_000_000;

/// Format 1 has no event for catching up, so it is stored as a button that every demo has.
const CATCH_UP: &str = "Catch up";

/// Chat programs take these for punctuation at the end of a link.
const DROPPED_SIGNS: [char; 2] = ['-', '_'];

const DAMAGED: &str = "it is damaged or cut short";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shared {
    pub recording: Recording,
    /// The engine that made it, and the hash that it ended on there, if that is known.
    pub engine: String,
    pub hash: Option<String>,
}

/// Version 1. Links hold this for ever, so it must never change.
#[derive(Serialize, Deserialize)]
struct Stored {
    engine: String,
    id: String,
    query: String,
    ticks: u32,
    hash: Option<String>,
    /// Each with the ticks since the one before.
    events: Vec<(u32, StoredEvent)>,
}

#[derive(Serialize, Deserialize)]
enum StoredEvent {
    /// A finger, and how far it is from the last place pressed.
    Press(u32, i16, i16),
    Lift(u32),
    /// A parameter and its value, as in a query.
    Set(String, String),
    /// A button, by [`stored_name`].
    Action(String),
    Drawing(String),
}

impl Shared {
    pub fn new(recording: Recording, hash: Option<String>) -> Self {
        Self { recording, engine: ENGINE_VERSION.into(), hash }
    }

    /// `run=` and then the run.
    pub fn pack(&self) -> Result<String, String> {
        self.pack_among(catalogue::SPECS)
    }

    /// The same, for a program that holds only some demos' specs.
    pub fn pack_among(&self, specs: &[&'static Spec]) -> Result<String, String> {
        let Recording { setup, events, ticks } = &self.recording;
        let settings = setup.settings(specs);
        let (spec, mut last_tick, mut last_place) = (settings.spec(), 0, (0, 0));
        let events = events.iter().filter(|event| event.0 <= *ticks).map(|(tick, event)| {
            let stored = match event {
                Event::Touch(finger, Some(place)) => {
                    let from = std::mem::replace(&mut last_place, *place);
                    let (across, down) = (place.0.wrapping_sub(from.0), place.1.wrapping_sub(from.1));
                    StoredEvent::Press(*finger, across as i16, down as i16)
                }
                Event::Touch(finger, None) => StoredEvent::Lift(*finger),
                Event::Set(index, value) => {
                    StoredEvent::Set(spec.params[*index].name.into(), spec.params[*index].spell(*value))
                }
                Event::Action(index) => StoredEvent::Action(stored_name(spec.buttons[*index].0)),
                Event::Drawing(text) => StoredEvent::Drawing(text.clone()),
                Event::CatchUp => StoredEvent::Action(CATCH_UP.into()),
            };
            (tick - std::mem::replace(&mut last_tick, *tick), stored)
        });
        let stored = Stored {
            engine: self.engine.clone(),
            id: spec.id.into(),
            query: settings.to_query(),
            ticks: *ticks,
            hash: self.hash.clone(),
            events: events.collect(),
        };
        let bytes = postcard::to_allocvec(&stored).map_err(|error| error.to_string())?;
        let squeezed = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9);
        let mut text = format!("{MARK}{VERSION}.{}", URL_SAFE_NO_PAD.encode(squeezed));
        if text.ends_with(DROPPED_SIGNS) {
            text.push_str("AA");
        }
        let fits = text.len() <= MOST_BYTES && bytes.len() <= MOST_UNPACKED;
        fits.then_some(text).ok_or_else(|| too_large(MOST_BYTES))
    }

    /// Reads a link, or the bytes of a file. All is checked before anything is run, and an error is a clause.
    pub fn unpack(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > 2 * MOST_BYTES + 2 * paperwind_kit::query::MOST_BYTES {
            return Err(too_large(MOST_BYTES));
        }
        let text = plain_text(bytes);
        let (_, packed) = text.rsplit_once(MARK).ok_or("it is not a Paperwind run")?;
        let (version, rest) = packed.split_once('.').ok_or(DAMAGED)?;
        if version != VERSION {
            let found = excerpt(version);
            return Err(format!("it is in format “{found}”, and this Paperwind reads only format {VERSION}"));
        }
        // An address bar escapes the wrapping of a link that is pasted into it.
        let rest = ["%20", "%3E", "%3e", "%0A", "%0D"]
            .iter()
            .fold(rest.to_string(), |rest, sign| rest.replace(sign, ""));
        // Whatever follows, such as a full stop or a tracker's parameters, is not ours.
        let packed = rest.split(|sign: char| !(sign.is_ascii_alphanumeric() || "-_".contains(sign))).next();
        let packed = packed.unwrap_or_default();
        // The stream's checksum shows whether an older link has lost its last sign.
        for ending in DROPPED_SIGNS {
            if let Some(bytes) = inflate(format!("{packed}{ending}"))? {
                return Self::from_stored_bytes(&bytes);
            }
        }
        Err(DAMAGED.into())
    }

    /// The run of a snapshot. If that is still the run in `link`, it keeps the link's engine and check, wherever it has got to.
    pub fn of_snapshot(snapshot: &Snapshot, link: &str) -> Self {
        match Self::unpack(link.as_bytes()) {
            Ok(opened) if snapshot.hash.is_none() && opened.recording == snapshot.recording => opened,
            _ => Self::new(snapshot.recording.clone(), snapshot.hash.clone()),
        }
    }

    /// What [`Self::unpack`] does once it has undone the compression.
    pub fn from_stored_bytes(bytes: &[u8]) -> Result<Self, String> {
        let stored: Stored = postcard::from_bytes(bytes).map_err(|_| DAMAGED)?;
        if stored.ticks > MOST_TICKS || stored.events.len() > MOST_EVENTS {
            return Err(format!(
                "it is longer than the limit of {MOST_TICKS} ticks and {MOST_EVENTS} gestures"
            ));
        }
        let spec = catalogue::find(&stored.id)?;
        let mut settings = Query::parse_strictly(spec, &stored.query)?.settings;
        let (spec, setup, mut tick, mut place) =
            (settings.spec(), settings.to_setup(), 0_u32, (0_u16, 0_u16));
        let events = stored.events.into_iter().map(|(wait, event)| {
            tick = tick.checked_add(wait).filter(|&tick| tick <= stored.ticks).ok_or(DAMAGED)?;
            let event = match event {
                StoredEvent::Press(finger, across, down) => {
                    place = (place.0.wrapping_add_signed(across), place.1.wrapping_add_signed(down));
                    Event::Touch(finger, Some(place))
                }
                StoredEvent::Lift(finger) => Event::Touch(finger, None),
                StoredEvent::Set(name, text) => {
                    let index = spec.param_index(&name).ok_or_else(|| unknown(spec, "parameter", &name))?;
                    let value = spec.params[index].read(&text).ok_or(DAMAGED)?;
                    let before = settings.clone();
                    // A restart would turn the clock back, and the replay would never end.
                    let is_sound = settings.set(index, value) && !settings.restarts_from(&before, index);
                    is_sound.then_some(Event::Set(index, value)).ok_or(DAMAGED)?
                }
                StoredEvent::Action(name) if name == CATCH_UP => Event::CatchUp,
                StoredEvent::Action(name) => {
                    let index = spec.buttons.iter().position(|(id, _)| stored_name(id) == name);
                    Event::Action(index.ok_or_else(|| unknown(spec, "button", &name))?)
                }
                StoredEvent::Drawing(text) => {
                    catalogue::is_drawing(spec, &text).then_some(Event::Drawing(text)).ok_or(DAMAGED)?
                }
            };
            Ok((tick, event))
        });
        let recording =
            Recording { setup, events: events.collect::<Result<_, String>>()?, ticks: stored.ticks };
        Ok(Self { recording, engine: excerpt(&stored.engine), hash: stored.hash.as_deref().map(excerpt) })
    }
}

/// The stream knows where it ends, so whatever has been run on to it does no harm. `None` if it is damaged.
fn inflate(mut packed: String) -> Result<Option<Vec<u8>>, String> {
    while !packed.len().is_multiple_of(4) {
        packed.push('A');
    }
    let squeezed = URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
    match miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&squeezed, MOST_UNPACKED) {
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large(MOST_UNPACKED)),
        unpacked => Ok(unpacked.ok()),
    }
}

/// Mail wraps, quotes and escapes a long link, and an editor may add a byte-order mark or save as UTF-16. This undoes it all.
pub fn plain_text(bytes: &[u8]) -> String {
    let text: String =
        bytes.iter().filter(|&&byte| byte != 0 && byte != b'\r').map(|&byte| char::from(byte)).collect();
    let unwrapped = text.replace("=\n", "");
    let text = if unwrapped.contains("run=3D") { unwrapped.replace("=3D", "=") } else { text };
    let mut text: String = text.chars().filter(|&sign| sign.is_ascii_graphic() && sign != '>').collect();
    for (escaped, meant) in
        [("%2523run", "#run"), ("%23run", "#run"), ("#run%253D", "#run="), ("#run%3D", "#run=")]
    {
        text = text.replace(escaped, meant);
    }
    text
}

/// Format 1 spells a button's id as a sentence, which is how release 0.1.0 labelled it.
fn stored_name(id: &str) -> String {
    id[..1].to_ascii_uppercase() + &id[1..].replace('-', " ")
}

fn too_large(limit: usize) -> String {
    format!("it is larger than the limit of {limit} bytes")
}

fn unknown(spec: &Spec, what: &str, name: &str) -> String {
    format!("it uses a {what} called “{}”, which {} does not have", excerpt(name), spec.id)
}
