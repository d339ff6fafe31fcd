//! The wire types of Ninefold.
