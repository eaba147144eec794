"""The generated demo study."""
