//! Take-away and splitting games on heaps.
