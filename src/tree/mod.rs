//! Game trees and backward induction.
