//! A checksum that a file carries of itself. It shows whether the file was edited, and which builds of this tool
//! write the same. It is no signature.

/// The text before and after the checksum.
type Form = [&'static str; 2];

const IN_HTML: Form = ["\n<meta name=\"seal\" content=\"", "\">"];
const IN_SVG: Form = ["\n<!-- seal ", " -->"];

pub fn sealed_html(document: String) -> String {
    let at = document.find("\n<title>").expect("each document has a title, on a line of its own");
    sealed(document, at, IN_HTML)
}

pub fn sealed_svg(figure: String) -> String {
    let at = figure.trim_end().len();
    sealed(figure, at, IN_SVG)
}

fn sealed(mut text: String, at: usize, [before, after]: Form) -> String {
    text.insert_str(at, &format!("{before}{}{after}", checksum(&text)));
    text
}

/// Whether a file is as it was written, but for its line ends. `None` if it has no seal.
pub fn is_intact(text: &str) -> Option<bool> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    [IN_HTML, IN_SVG].into_iter().find_map(|[before, after]| {
        let (head, rest) = text.split_once(before)?;
        let (stated, tail) = rest.split_once(after)?;
        Some(stated == checksum(&[head, tail].concat()))
    })
}

/// FNV-1a, without the line end that a text editor adds or drops at the end.
fn checksum(text: &str) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.trim_end().bytes().fold(0x811c_9dc5, mix))
}
