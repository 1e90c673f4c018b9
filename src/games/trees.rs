//! The games as rules from which a tree is expanded.
