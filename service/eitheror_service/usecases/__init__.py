"""What callers can do. HTTP routes and socket events both end here, and the docstrings go into the OpenAPI document."""
