//! Elements and attributes of XML.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

/// The value of an attribute, by its name without a prefix.
pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|own| own.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).map_or_else(|_| found.value.to_string(), Into::into))
}

/// Each element's opening tag, up to the first fault.
pub fn elements(xml: &[u8]) -> impl Iterator<Item = BytesStart<'_>> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().check_end_names = false;
    let events = std::iter::from_fn(move || reader.read_event().ok().filter(|event| !matches!(event, Event::Eof)));
    events.filter_map(|event| match event {
        Event::Start(element) | Event::Empty(element) => Some(element),
        _ => None,
    })
}
