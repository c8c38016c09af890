//! Errors that display in English and convert to a translatable [`Message`].

use std::error::Error;
use std::fmt;
use std::sync::Arc;

use crate::message::Message;

/// An error with a translatable description. [`errors!`](crate::errors) implements it.
pub trait LocalizedError: Error + Send + Sync + 'static {
    /// Returns the message to translate for display.
    fn to_message(&self) -> Message;
}

impl<E: LocalizedError> From<E> for Message {
    fn from(error: E) -> Self {
        error.to_message()
    }
}

/// Any [`LocalizedError`], for code that is generic over games.
#[derive(Clone, Debug)]
pub struct AnyError(Arc<dyn LocalizedError>);

impl AnyError {
    /// Returns the wrapped error if its type is `E`.
    pub fn downcast_ref<E: LocalizedError>(&self) -> Option<&E> {
        (&*self.0 as &dyn Error).downcast_ref()
    }
}

impl<E: LocalizedError> From<E> for AnyError {
    fn from(error: E) -> Self {
        Self(Arc::new(error))
    }
}

impl From<AnyError> for Message {
    fn from(error: AnyError) -> Self {
        error.0.to_message()
    }
}

impl fmt::Display for AnyError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

/// Errors are equal if their messages are.
impl PartialEq for AnyError {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_message() == other.0.to_message()
    }
}

impl Error for AnyError {}

/// Declares an error enum. Each variant names a message key, and its fields are the variables.
///
/// The enum implements [`LocalizedError`], and displays the English text in the given
/// [`Messages`](crate::Messages), which must be one line with no plural forms.
#[macro_export]
macro_rules! errors {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident in $messages:path {$(
            $(#[$variant_attribute:meta])*
            $variant:ident $({ $($field:ident: $type:ty),* $(,)? })? = $key:literal,
        )*}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        $visibility enum $name {$(
            $(#[$variant_attribute])*
            $variant $({ $($field: $type),* })?,
        )*}

        impl $crate::LocalizedError for $name {
            fn to_message(&self) -> $crate::Message {
                match self.clone() {$(
                    $name::$variant $({ $($field),* })? => {
                        $crate::Message::new($key)$($(.with(stringify!($field), $field))*)?
                    }
                )*}
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                $crate::LocalizedError::to_message(self).write_english($messages.0[0], f)
            }
        }

        impl ::std::error::Error for $name {}
    };
}
