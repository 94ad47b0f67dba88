import pytest

from tests.faults.servers import Server, disconnect

pytest.register_assert_rewrite("tests.faults.audit")


@pytest.fixture
def serve(transactional_db, tmp_path):
    """Start a server with a data folder of its own."""
    servers = []

    def start(**variables):
        servers.append(Server(tmp_path / f"data-{len(servers)}", **variables))
        disconnect()
        servers[-1].start()
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
