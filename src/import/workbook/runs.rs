//! Raised and lowered runs of an `.xlsx`, written as their own characters, since calamine keeps only a run's text.

use quick_xml::events::{BytesText, Event};
use quick_xml::{Reader, Writer};

use super::xml::attribute;
use crate::import::scripts::Script;

/// `None` if the part has none, or is damaged, which calamine then says.
pub fn with_scripts(xml: &[u8]) -> Option<Vec<u8>> {
    str::from_utf8(xml).ok().filter(|xml| xml.contains("vertAlign"))?;
    let (mut reader, mut writer, mut script) = (Reader::from_reader(xml), Writer::new(Vec::new()), None);
    loop {
        let mut event = reader.read_event().ok()?;
        match &event {
            Event::Eof => return Some(writer.into_inner()),
            Event::Start(element) | Event::Empty(element) if element.local_name().as_ref() == "vertAlign" => {
                script = match attribute(element, "val").as_deref() {
                    Some("superscript") => Some(Script::Raised),
                    Some("subscript") => Some(Script::Lowered),
                    _ => None,
                };
            }
            Event::End(element) if matches!(element.local_name().as_ref(), "r" | "font") => script = None,
            Event::Text(text) => {
                if let Some(script) = script {
                    event = Event::Text(BytesText::new(&script.applied_to(&text.xml10_content())).into_owned());
                }
            }
            _ => {}
        }
        writer.write_event(event).ok()?;
    }
}
