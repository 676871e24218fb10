//! The table that each contract's file fills in.

/// Declares a `Fault` for each row, and tests that the suite catches `broken(fault, ..)` by the promise
/// in that row. With `Fault::None` it must conform, or the wrapper itself might be what is caught.
macro_rules! faults {
    ($suite:ident $arguments:tt: $($fault:ident => $promise:literal,)*) => {
        #[derive(Clone, Copy, PartialEq)]
        enum Fault {
            None,
            $($fault),*
        }

        #[test]
        fn each_fault_is_caught_and_each_promise_has_one() {
            let sound = shades_contracts::conformance::$suite(faults!(@make None $arguments));
            sound.assert_conforms();
            $(crate::assert_caught(
                shades_contracts::conformance::$suite(faults!(@make $fault $arguments)),
                $promise,
            );)*
            for promise in sound.promises {
                assert!([$($promise),*].contains(&promise), "nothing breaks the promise that {promise}");
            }
        }
    };
    (@make $fault:ident ($($argument:ident),*)) => {
        |$($argument),*| broken(Fault::$fault, $($argument),*)
    };
}
pub(crate) use faults;

/// Implements `LaneState` for a wrapper by its `inner` field. With `Fault::HashesNothing` it is blind.
macro_rules! state_of_inner {
    ($wrapper:ty) => {
        impl shades_contracts::core::LaneState for $wrapper {
            fn hash_state(&self, hasher: &mut shades_contracts::core::StateHasher) {
                if self.fault != Fault::HashesNothing {
                    self.inner.hash_state(hasher);
                }
            }

            fn is_finite(&self) -> bool {
                self.inner.is_finite()
            }
        }
    };
}
pub(crate) use state_of_inner;

/// Implements trait methods by passing them on to the wrapper's `inner` field.
macro_rules! pass_on {
    () => {};
    (fn $name:ident(&self $(, $argument:ident: $type:ty)*) $(-> $result:ty)?; $($rest:tt)*) => {
        fn $name(&self $(, $argument: $type)*) $(-> $result)? {
            self.inner.$name($($argument),*)
        }
        pass_on!($($rest)*);
    };
    (fn $name:ident(&mut self $(, $argument:ident: $type:ty)*) $(-> $result:ty)?; $($rest:tt)*) => {
        fn $name(&mut self $(, $argument: $type)*) $(-> $result)? {
            self.inner.$name($($argument),*)
        }
        pass_on!($($rest)*);
    };
}
pub(crate) use pass_on;
