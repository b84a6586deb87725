//! JPEGs that the encoder at hand cannot write: of several scans, or of four inks.

use img_parts::jpeg::markers::{DHT, DQT, EOI, SOF0, SOI, SOS};

pub fn segment(marker: u8, contents: &[u8]) -> Vec<u8> {
    [&[0xff, marker], &(contents.len() as u16 + 2).to_be_bytes()[..], contents].concat()
}

/// A JPEG of one colour and 8 pixels high, in the parts between which a segment may stand. Each sample has a scan.
pub fn jpeg_parts(width: u16, samples: &[u8]) -> Vec<Vec<u8>> {
    let count = samples.len() as u8;
    let mut frame = [&[8, 0, 8], &width.to_be_bytes()[..], &[count]].concat();
    frame.extend((1..=count).flat_map(|id| [id, 0x11, 0]));
    // The code 0 is no change, or the end of a block. The code 10 is a change of eight bits.
    let changes = [&[0x00, 1, 1][..], &[0; 14], &[0, 8]].concat();
    let details = [&[0x10, 1][..], &[0; 15], &[0]].concat();
    let scan = |(id, &sample): (u8, &u8)| {
        // With a step of 4, a change counts half. Eight bits hold changes of 128 to 255, either way.
        let change = 2 * (i16::from(sample) - 128);
        assert!((128..=255).contains(&change.abs()), "{sample}");
        let first = format!("10{:08b}0", if change < 0 { change + 255 } else { change });
        let bits = first + &"00".repeat(usize::from(width) / 8 - 1);
        let byte = |bits: &[u8]| u8::from_str_radix(&format!("{:1<8}", str::from_utf8(bits).unwrap()), 2).unwrap();
        [segment(SOS, &[1, id, 0, 0, 63, 0]), bits.as_bytes().chunks(8).map(byte).collect()].concat()
    };
    let steps = [&[0][..], &[4; 64]].concat();
    let mut parts = vec![vec![0xff, SOI], segment(DQT, &steps), segment(SOF0, &frame)];
    parts.extend([segment(DHT, &changes), segment(DHT, &details)]);
    parts.extend((1..).zip(samples).map(scan));
    parts.push(vec![0xff, EOI]);
    parts
}
