//! In a debug build, `KOMADAI_UI_DIR` names a built UI to show in place of the embedded one,
//! so that trying a change to the UI takes no Rust build.

use std::borrow::Cow;
use std::path::PathBuf;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

struct UiFolder(PathBuf);

pub(crate) fn serve_if_asked(mut context: Context) -> Context {
    if let Some(folder) = std::env::var_os("KOMADAI_UI_DIR") {
        context.set_assets(Box::new(UiFolder(folder.into())));
    }
    context
}

impl Assets<Wry> for UiFolder {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        std::fs::read(self.0.join(key.as_ref().trim_start_matches('/')))
            .ok()
            .map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(std::iter::empty())
    }

    fn csp_hashes(&self, _page: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}
