//! On Windows the game is not a console program, or a double click would open a console too. So it borrows the
//! terminal that it was started from, and with none it shows its errors in a message box.

#[cfg(windows)]
pub fn attach() {
    // It fails when there is none. Output that was sent to a file or a pipe stays there.
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

/// Waits until it is dismissed.
#[cfg(windows)]
pub fn alert_if_unseen(message: &str) {
    use std::os::windows::io::AsRawHandle;

    use winsafe::prelude::Handle;

    if std::io::stderr().as_raw_handle().is_null() {
        let _ = winsafe::HWND::NULL.MessageBox(message, "Starfeather", winsafe::co::MB::ICONERROR);
    }
}

#[cfg(not(windows))]
pub fn attach() {}

#[cfg(not(windows))]
pub fn alert_if_unseen(_: &str) {}
