"""The service under load, on loopback. Every participant is simulated."""
