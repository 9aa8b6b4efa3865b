"""The service around the engine: messages, the Redis store, use cases, the web tier, a client and the launcher."""
