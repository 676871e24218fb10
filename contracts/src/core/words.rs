//! Enums whose variants are plain words.

/// Declares one, with `ALL` and `name`. Files spell a variant as its own name in snake case.
macro_rules! words {
    ($(#[$about:meta])* $name:ident { $($(#[$more:meta])* $variant:ident $word:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $(#[doc = $word] #[doc = ""] #[schemars(title = $word)] $(#[$more])* $variant,)*
        }

        impl $name {
            /// Every one, in order.
            pub const ALL: [Self; [$($word),*].len()] = [$(Self::$variant),*];

            /// What it is called.
            pub fn name(self) -> &'static str {
                [$($word),*][self as usize]
            }
        }
    };
}
pub(crate) use words;
