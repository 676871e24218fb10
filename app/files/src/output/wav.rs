//! Sound files.

use std::fs::File;
use std::io::{self, BufWriter};

use atomic_write_file::AtomicWriteFile;
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use shades_contracts::audio::Stereo;

use super::Output;
use crate::error::FileError;

/// A 16-bit stereo WAV file, written as its sound is made. Nothing at its path changes until it is finished.
pub struct Wav {
    writer: WavWriter<BufWriter<File>>,
    file: AtomicWriteFile,
    output: Output,
}

impl Wav {
    /// Starts one of `rate` frames a second.
    pub fn create(output: Output, rate: u32) -> Result<Self, FileError> {
        let (file, sample_format) = (output.begin()?, SampleFormat::Int);
        let handle = file.try_clone().map_err(|error| output.failure(&error))?;
        let spec = WavSpec { channels: 2, sample_rate: rate, bits_per_sample: 16, sample_format };
        let writer = WavWriter::new(BufWriter::new(handle), spec).map_err(failed(&output))?;
        Ok(Self { writer, file, output })
    }

    /// Adds `frames` to its end.
    pub fn write(&mut self, frames: &[Stereo]) -> Result<(), FileError> {
        let mut block = self.writer.get_i16_writer(2 * frames.len() as u32);
        for sample in frames.as_flattened() {
            block.write_sample((sample * f32::from(i16::MAX)).round() as i16);
        }
        block.flush().map_err(failed(&self.output))
    }

    /// Puts it at its path.
    pub fn finish(self) -> Result<(), FileError> {
        self.writer.finalize().map_err(failed(&self.output))?;
        self.output.commit(self.file)
    }
}

fn failed(output: &Output) -> impl Fn(hound::Error) -> FileError {
    move |error| output.failure(&io::Error::other(error))
}

/// Whether `head` starts 16-bit stereo at 48 kHz with no tags before or after it, as SHADES writes.
pub(crate) fn starts_a_sound(head: &[u8]) -> bool {
    let word = |at: usize| Some(u64::from(u32::from_le_bytes(*head.get(at..)?.first_chunk()?)));
    let spec = WavReader::new(head).map(|reader| reader.spec());
    spec.is_ok_and(|it| (it.channels, it.sample_rate, it.bits_per_sample) == (2, 48_000, 16))
        // The whole file is 36 bytes of header longer than its samples.
        && word(4) == word(40).map(|samples| samples + 36)
}
