//! Callbacks that receive a list, one item at a time.

use core::ffi::c_void;
use core::ops::ControlFlow;

use crate::{Error, Result};

/// A C callback as a closure, which says whether the listing is to go on.
///
/// # Safety
/// `visit` is NULL, or may be called with `context` whenever the closure is.
pub(super) unsafe fn visitor<T>(
    visit: Option<unsafe extern "C" fn(*mut c_void, *const T) -> i32>,
    context: *mut c_void,
) -> Result<impl Fn(T) -> ControlFlow<()>> {
    let visit = visit.ok_or(Error::NullPointer)?;
    // SAFETY: the caller promised it, and the item outlives the call.
    Ok(move |item| match unsafe { visit(context, &item) } {
        0 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    })
}
