//! Max and Min.
