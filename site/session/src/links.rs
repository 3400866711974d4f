//! The link that Share makes.

use paperwind_kit::query::{Controls, Query};
use paperwind_kit::{ENGINE_VERSION, Settings};

/// A link is the page's whole query, with the settings that the run is pinned to. These are the only exceptions:
///
/// - `engine` is this one.
/// - `until` is left out of a run, which is to be watched.
/// - If the controls cannot be used, a set-up opens with the tool that makes nothing, and not the one last in hand.
pub fn link_to_share(page: Query, mut settings: Settings, is_run: bool) -> Query {
    if page.controls != Controls::Show
        && !is_run
        && let Some(tool) = settings.spec().tool_param()
    {
        settings.set(tool, settings.spec().params[tool].default);
    }
    Query { settings, engine: Some(ENGINE_VERSION.into()), until: page.until.filter(|_| !is_run), ..page }
}
