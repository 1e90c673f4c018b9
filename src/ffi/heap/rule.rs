//! Rules, which C writes as text.

use core::ffi::{CStr, c_char};
use core::ptr;

use crate::ffi::pointer::Out;
use crate::games::heap::Rule;
use crate::{Error, Result};

/// The rule of a heap game, as a string. It is read during the call, and not kept. A move:
///
/// - "take:1,3,4" takes one of these amounts; an item may be a range, as in "take:1..3,7"
/// - "take:2..9" takes any amount in the range, whose ends are included
/// - "take-divisor" takes a proper divisor of the heap
/// - "split" splits a heap in two
/// - "grundy" splits a heap in two unequal parts
/// - "0.77", "4.3" follows the octal code
///
/// Digit k of an octal code says what may remain of a heap after k tokens are taken: it is the
/// sum of 1 for nothing, 2 for one heap and 4 for two. These games also have names: "nim",
/// "kayles", "dawsons-kayles", "dawsons-chess", "officers", "guiles" and "treblecross".
///
/// One range may have any ends from 1 to 2^64 - 1. Any other set has at most 128 amounts, each
/// below 2^32. An octal code has at most 63 digits after the point.
pub type divnim_heap_rule = *const c_char;

/// Why `rule` is refused, as a static English message, or NULL if it is valid. With a message,
/// `*offset` is where in the text the fault starts; `offset` may be NULL. Linear in the text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn divnim_heap_rule_fault(
    rule: divnim_heap_rule,
    offset: *mut u64,
) -> *const c_char {
    // SAFETY: the pointers keep the C contract.
    let (text, offset) = unsafe { (text(rule), Out::new(offset)) };
    let mut parsed = Rule::BLANK;
    let (cause, place) = match text.map(|text| parsed.read(text)) {
        Ok(Ok(())) => return ptr::null(),
        Ok(Err(fault)) => (fault.cause, fault.offset()),
        Err(error) => (error.message(), 0),
    };
    // A caller who passes NULL wants the cause alone.
    let _ = offset.and_then(|offset| offset.write(place as u64));
    cause.as_ptr()
}

/// Lends the parsed rule to `call`. Returning it would put copies on the stack.
///
/// # Safety
/// `rule` is NULL or a C string.
#[inline(always)]
pub(in crate::ffi) unsafe fn with_rule<R>(
    rule: divnim_heap_rule,
    call: impl FnOnce(&Rule) -> Result<R>,
) -> Result<R> {
    let mut parsed = Rule::BLANK;
    // SAFETY: this function's caller makes the same promise.
    parsed.read(unsafe { text(rule) }?)?;
    call(&parsed)
}

unsafe fn text<'a>(rule: divnim_heap_rule) -> Result<&'a [u8]> {
    if rule.is_null() {
        return Err(Error::NullPointer);
    }
    // SAFETY: it is not NULL, so the C contract says that it is a C string.
    Ok(unsafe { CStr::from_ptr(rule) }.to_bytes())
}
