"""The Celery workers, where all of the service's maths happens."""
