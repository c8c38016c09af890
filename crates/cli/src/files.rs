//! Size-limited reads and atomic writes.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use quadrille_studio::ExportError;

use crate::atomic_file::write_atomically;
use crate::error::Result;

quadrille_core::errors! {
    /// An error that concerns the file at `path`.
    pub enum FileError in crate::MESSAGES {
        Read { path: String, cause: String } = "cli-cannot-read",
        Write { path: String, cause: String } = "cli-cannot-write",
        TooLarge { path: String, megabytes: usize } = "cli-file-too-large",
        UnknownExtension { path: String, known: String } = "cli-unknown-format",
    }
}

impl FileError {
    pub fn read(path: &Path, error: &io::Error) -> Self {
        Self::Read { path: path.display().to_string(), cause: error.to_string() }
    }

    pub fn write(path: &Path, error: &io::Error) -> Self {
        Self::Write { path: path.display().to_string(), cause: error.to_string() }
    }
}

/// Reads at most `max_mebibytes` from `path`, or from standard input if `path` is `None` or `-`.
pub fn read_bytes(path: Option<&Path>, max_mebibytes: usize) -> Result<Vec<u8>> {
    read_decoded(path, max_mebibytes, |reader| reader)
}

/// Like [`read_bytes`], for UTF-8 or the encoding of a byte-order mark. The limit applies to the
/// decoded text, which can be three times as long as the file.
pub fn read_text(path: Option<&Path>, max_mebibytes: usize) -> Result<String> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true);
    read_decoded(path, max_mebibytes, |reader| decoder.build(reader))
        .map(String::from_utf8_lossy_owned)
}

fn read_decoded<R: Read>(
    path: Option<&Path>,
    megabytes: usize,
    decode: impl FnOnce(Box<dyn Read>) -> R,
) -> Result<Vec<u8>> {
    let (path, limit) = (path.unwrap_or(Path::new("-")), (megabytes as u64) << 20);
    let to_error = |error| FileError::read(path, &error);
    let reader: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(to_error)?)
    };
    let mut bytes = Vec::new();
    if decode(reader).take(limit + 1).read_to_end(&mut bytes).map_err(to_error)? as u64 > limit {
        return Err(FileError::TooLarge { path: path.display().to_string(), megabytes }.into());
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

/// Replaces `path` with the output of `write`. On any error, an existing file is unchanged.
pub fn write_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result {
    // Replace the target of a symbolic link, not the link.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let result = match fs::metadata(&target) {
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        // A device or a pipe cannot be replaced.
        Ok(old) if !old.is_file() => File::create(&target).and_then(|mut file| write(&mut file)),
        old => write_atomically(&target, old.ok().map(|old| old.permissions()), write),
    };
    result.map_err(|error| match error.downcast::<ExportError>() {
        Ok(error) => error.into(),
        Err(error) => FileError::write(path, &error).into(),
    })
}

/// Returns the one of `known` that equals the extension of `path`, ignoring case.
pub fn match_extension(path: &Path, known: &[&'static str]) -> Result<&'static str> {
    let extension = path.extension().unwrap_or_default();
    let matched = known.iter().find(|candidate| extension.eq_ignore_ascii_case(candidate));
    let (path, known) = (path.display().to_string(), known.join(", "));
    Ok(matched.ok_or(FileError::UnknownExtension { path, known })?)
}
