//! Max and Min (Codeforces 566G).
