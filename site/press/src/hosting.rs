//! What a host needs besides the pages: a sitemap and a 404 page.

use paperwind_site::page::Layout;

use crate::prelude::*;
use crate::site::Route;

/// Where the site will live, with its final slash.
pub fn checked_address(address: &str) -> Result<String> {
    let is_plain = !address.contains(|sign: char| sign.is_whitespace() || "?#\"<>".contains(sign));
    let rest = address.strip_prefix("http://").or(address.strip_prefix("https://"));
    ensure!(
        is_plain && rest.is_some_and(|rest| !rest.is_empty()),
        "PAPERWIND_URL must be a plain address such as https://example.org/paperwind/, but it was “{address}”"
    );
    Ok(format!("{}/", address.trim_end_matches('/')))
}

fn listed(routes: &[Route]) -> impl Iterator<Item = &Route> {
    routes.iter().filter(|route| route.page.layout != Layout::Embed)
}

/// Without an address its entries are only paths, which search engines ignore.
pub fn sitemap(routes: &[Route], address: Option<&str>) -> String {
    let urls =
        listed(routes).map(|route| tag!(url, tag!(loc, address.unwrap_or("/"), &route.path)).then("\n"));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{}</urlset>\n",
        urls.collect::<Markup>()
    )
}

/// A host serves this at any depth, so it needs no other file.
pub fn lost_page(routes: &[Route], address: Option<&str>) -> String {
    let items = listed(routes)
        .map(|route| tag!(li["hidden" = ""], link(&format!("./{}", route.path), &route.page.title)));
    let script = format!(r#"<script type="module">{}</script>"#, include_str!("../../lost.mjs"));
    include_str!("../../lost.html")
        .replace(r#"<base href="/""#, &format!(r#"<base href="{}""#, address.unwrap_or("/")))
        .replace("<!-- every page -->", &items.collect::<Markup>().to_string())
        .replace("<!-- lost.mjs -->", &script)
}
