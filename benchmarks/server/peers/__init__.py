"""Other servers under the same load. None of them runs real rules, and only the relay saves."""
