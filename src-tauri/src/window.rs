use tauri::{AppHandle, Url, WebviewWindowBuilder};

/// Opens the window that `tauri.conf.json` describes.
pub(crate) fn open(app: &AppHandle) -> tauri::Result<()> {
    let config = &app.config().app.windows[0];
    let mut window = WebviewWindowBuilder::from_config(app, config)?.on_navigation(is_our_page);
    if let Some(folder) = crate::chosen_data_folder() {
        window = window.data_directory(folder.join("webview"));
    }
    window.build()?;
    Ok(())
}

/// The window shows the embedded UI and nothing else. Its address differs between systems.
fn is_our_page(url: &Url) -> bool {
    url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost")
}
