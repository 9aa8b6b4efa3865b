"""Which queue reads an uploaded file."""

from eitheror_service.store.jobs import Queue, queue_for

ZIP_START = b"PK"
ZIP_RATIO = 4  # a workbook holds about this many times its size


def queue_for_file(file: bytes) -> Queue:
    return queue_for(len(file) * (ZIP_RATIO if file.startswith(ZIP_START) else 1))
