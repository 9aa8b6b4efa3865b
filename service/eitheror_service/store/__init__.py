"""Everything that is kept in Redis. `lua/keys.lua` lists the keys."""

from eitheror_service.store.answers import Answers
from eitheror_service.store.database import Database
from eitheror_service.store.jobs import Jobs
from eitheror_service.store.keys import Keys
from eitheror_service.store.outcomes import StoredResults
from eitheror_service.store.participants import Participants
from eitheror_service.store.pictures import Pictures
from eitheror_service.store.records import Records
from eitheror_service.store.requests import Requests
from eitheror_service.store.sessions import Sessions
from eitheror_service.store.steps import Steps


class Store:
    def __init__(self, url: str, with_webhooks: bool = False) -> None:
        self.database = Database(url)
        self.sessions = Sessions(self.database)
        self.participants = Participants(self.database)
        self.records = Records(self.database)
        self.pictures = Pictures(self.database)
        self.keys = Keys(self.database)
        self.answers = Answers(self.database)
        self.steps = Steps(self.database, with_webhooks)
        self.outcomes = StoredResults(self.database, with_webhooks)
        self.jobs = Jobs(self.database)
        self.requests = Requests(self.database)
