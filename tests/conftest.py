import pytest

from benchmarks.cluster import Cluster
from tests.stack import serving


@pytest.fixture(scope="session")
def stack(tmp_path_factory):
    """One `eitheror serve` for the tests that do it no harm."""
    with serving(tmp_path_factory.mktemp("stack")) as server:
        yield server


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path) as cluster:
        yield cluster
