"""A typed client: `Client` for the HTTP calls, and `Agent` for answering over a socket. Both retry by themselves."""

from eitheror_service.client.agent import Agent, Decision
from eitheror_service.client.calls import Client
from eitheror_service.client.retrying import ApiError
from eitheror_service.messages.participants import Question, State

__all__ = ["Agent", "ApiError", "Client", "Decision", "Question", "State"]
