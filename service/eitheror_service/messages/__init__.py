"""Every body of the HTTP API and of the socket events. The OpenAPI document is generated from these models."""
