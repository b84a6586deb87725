//! Finds anything in a page that would make a browser fetch.

use crate::gamefile::{Document, text_of};
use crate::text::{quoted, shortened};

const ADDRESSES: &[&str] =
    &["src", "href", "srcset", "imagesrcset", "srcdoc", "poster", "data", "action", "formaction", "background", "ping"];
const STYLES: &[&str] =
    &["style", "fill", "stroke", "filter", "mask", "clip-path", "cursor", "marker-start", "marker-mid", "marker-end"];

pub fn faults(document: &Document) -> Vec<String> {
    let mut faults = Vec::new();
    for element in document.all("*") {
        let tag = element.value().name();
        let mut found = |what: &str| faults.push(format!("<{}> refers to {}", shortened(tag, 30), quoted(what)));
        for (attribute, value) in element.value().attrs() {
            let is_plain_link = (tag, attribute) == ("a", "href");
            if ADDRESSES.contains(&attribute) && !is_plain_link && !is_inside(value) {
                found(value);
            }
            if STYLES.contains(&attribute) {
                fetched_by_style(value).iter().for_each(|address| found(address));
            }
        }
        if tag == "style" {
            fetched_by_style(&text_of(element)).iter().for_each(|address| found(address));
        }
        if element.attr("http-equiv").is_some_and(|kind| kind.trim().eq_ignore_ascii_case("refresh")) {
            found(element.attr("content").unwrap_or_default());
        }
    }
    let policies = document.all("head meta[http-equiv='Content-Security-Policy' i]");
    if !policies.iter().any(|meta| meta.attr("content").is_some_and(forbids_all_requests)) {
        faults.push("the content security policy that forbids requests is missing or weakened".to_owned());
    }
    faults
}

fn is_inside(address: &str) -> bool {
    let address = address.trim_start_matches([' ', '"', '\'']);
    address.starts_with('#') || address.starts_with("data:")
}

fn fetched_by_style(style: &str) -> Vec<String> {
    let style = style.to_ascii_lowercase();
    let after = |opener| style.split(opener).skip(1).filter_map(|rest| rest.split([')', ';']).next());
    let addresses = ["url(", "@import", "image-set("].into_iter().flat_map(after);
    addresses
        .filter(|address| !is_inside(address))
        .map(|address| address.trim_matches([' ', '"', '\'']).to_owned())
        .collect()
}

fn forbids_all_requests(policy: &str) -> bool {
    let directives = || policy.split(';').map(str::split_whitespace);
    directives().any(|directive| directive.eq(["default-src", "'none'"]))
        && directives()
            .filter(|directive| !directive.clone().eq(["img-src", "data:"]))
            .flat_map(|directive| directive.skip(1))
            .all(|source| ["'none'", "'unsafe-inline'"].contains(&source))
}
