"""The use cases. This layer is the only writer, and every call names its actor."""
