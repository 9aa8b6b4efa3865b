"""The web tier: HTTP routes, sockets and pages. It does no maths, since one slow call would stall every socket."""
