//! The one error type.

use core::fmt;

/// The result of a call that can be refused.
pub type Result<T> = core::result::Result<T, Error>;

/// Declares [`Error`] from the table.
macro_rules! errors {
    ($($name:ident = $status:literal => $message:literal,)*) => {
        use core::ffi::CStr;

        /// Why a call was refused. Each variant is described by its message. Its number is its
        /// status in C, and never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Error {
            $(#[doc = $message] $name = $status,)*
        }

        impl Error {
            #[cfg(feature = "capi")]
            pub(crate) const fn from_status(status: i32) -> Option<Self> {
                match status {
                    $($status => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub(crate) const fn message(self) -> &'static CStr {
                match self {
                    $(Self::$name => const {
                        match CStr::from_bytes_with_nul(concat!($message, "\0").as_bytes()) {
                            Ok(message) => message,
                            Err(_) => panic!("a message holds a NUL"),
                        }
                    },)*
                }
            }
        }
    };
}

mod table;

pub use table::Error;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.message().to_str().map_err(|_| fmt::Error)?)
    }
}

impl core::error::Error for Error {}
