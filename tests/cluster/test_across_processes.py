"""What only shows with Redis, two web processes and separate workers."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.cluster.cluster import Cluster
from tests.hosted import provider as mock
from tests.hosted.fixtures import movers, plan, usage
from tests.support.clients import Room
from tests.support.services import eventually

CALL_COST = 1500


@pytest.fixture(scope="module")
def provider():
    server = mock.MockProvider()
    yield server
    server.close()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, provider):
    with Cluster(tmp_path_factory.mktemp("cluster"), **provider.environment) as running:
        yield running


def test_a_paid_model_finishes_a_game_through_the_workers_and_each_move_is_paid_once(cluster, provider):
    (key,) = cluster.agent_keys(1)
    cluster.query("INSERT INTO hosted_permit (account_id) SELECT id FROM accounts_user RETURNING id")
    payer = cluster.webs[0].caller().at(None, key)
    room = Room.create(payer, game="connect-four", seats=[plan("openai"), "agent"], config={"first": 1})
    agent = cluster.webs[1].caller().at(room.code, room.claim(by=payer).token)
    room.start()
    for _ in range(4):
        view = agent.act({"type": "drop", "column": 6}, wait=60).json()["view"]
    assert view["room"]["status"] == "finished"
    assert (movers(room), len(provider.calls)) == (["model"] * 3, 3)
    assert usage(room)["replies"] == {"answered": 3}
    assert cluster.query("SELECT spent FROM hosted_purse") == [(3 * CALL_COST,)]
    (match,) = eventually(lambda: room.ok("GET", "/api/matches", kind="model")["matches"])
    assert match["rated"]
    assert len(room.ok("GET", f"/api/matches/{match['id']}/reasons")["reasons"]) == 3
    assert all(mock.KEY not in process.log.read_text() for process in (cluster.webs[0], cluster.workers[0]))


def test_signing_out_at_one_process_ends_a_socket_at_the_other(cluster):
    here, there = (web.caller() for web in cluster.webs)

    def submit(path, **fields):
        fields["csrfmiddlewaretoken"] = here.client.cookies["csrftoken"]
        assert here.client.post(path, data=fields).status_code == 302

    here.get("/accounts/signup/")
    submit("/accounts/signup/", username="Ada", password1="correct horse")
    here.client.headers["X-CSRFToken"] = here.client.cookies["csrftoken"]
    room = Room.create(here, game="war", opponent="open")
    room.claim(by=here, kind="human")
    there.client.cookies = here.client.cookies
    with there.at(room.code).socket() as socket:
        assert socket.receive()["view"]["you"] == 0
        submit("/accounts/logout/")
        with pytest.raises(ConnectionClosed):
            socket.receive()
