//! Where games are imported from.

use std::fs::File;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

type Opener = Box<dyn FnOnce() -> io::Result<File> + Send>;

/// A file that is opened only when its turn comes, or pasted text.
pub struct Source {
    pub(super) name: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    File(Opener),
    Text(String),
}

impl Source {
    pub fn text(text: String) -> Self {
        Self {
            name: String::new(),
            content: Content::Text(text),
        }
    }

    /// A file that only the system can open, such as one that Android names by a URI.
    pub fn file(name: String, open: impl FnOnce() -> io::Result<File> + Send + 'static) -> Self {
        Self {
            name,
            content: Content::File(Box::new(open)),
        }
    }

    /// The file at `path`, or all those in that folder and below it, but for hidden ones.
    pub fn under(path: &Path) -> impl Iterator<Item = Self> + use<> {
        let above = path.parent().unwrap_or(path).to_owned();
        let name = move |file: &Path| {
            file.strip_prefix(&above)
                .unwrap_or(file)
                .display()
                .to_string()
        };
        let entries = WalkDir::new(path)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| {
                entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
            });
        entries.filter_map(move |entry| match entry {
            // Reading a pipe or a device might never end.
            Ok(entry) if !entry.path().is_file() && entry.path().exists() => None,
            Ok(entry) => Some(Self::file(name(entry.path()), move || {
                File::open(entry.path())
            })),
            Err(error) => {
                let name = error.path().map(&name).unwrap_or_default();
                Some(Self::file(name, move || {
                    Err(error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))
                }))
            }
        })
    }
}
