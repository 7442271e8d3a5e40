"""Steps Match 3 at random on a server, with the packed arrays of BatchService. See docs/agents.md."""

import argparse
import queue
import secrets

import grpc
import numpy as np
from huebox.v1 import batch_pb2, batch_pb2_grpc, game_pb2, match3_pb2, players_pb2, players_pb2_grpc

Request = batch_pb2.StepPackedRequest
Response = batch_pb2.StepPackedResponse
# With this, the server plays by its newest rules, and not by those of the first release.
KNOWS_EVERYTHING = ("huebox-knows", "*")


def register(channel: grpc.Channel) -> tuple[tuple[str, str], ...]:
    """Registers a new player, and returns the metadata for their calls."""
    request = players_pb2.RegisterRequest(name=f"Agent {secrets.token_hex(4)}")
    token = players_pb2_grpc.PlayerServiceStub(channel).Register(request).token
    return ("authorization", f"Bearer {token}"), KNOWS_EVERYTHING


class PackedStream:
    """One stream of episodes, on which each request gets one response."""

    def __init__(self, channel: grpc.Channel) -> None:
        self.requests: queue.SimpleQueue[Request | None] = queue.SimpleQueue()
        stub = batch_pb2_grpc.BatchServiceStub(channel)
        self.responses = stub.StepPacked(iter(self.requests.get, None), metadata=register(channel))

    def ask(self, request: Request) -> Response:
        self.requests.put(request)
        response = next(self.responses)
        if response.error_code != 0:
            raise ValueError(response.error)
        return response

    def close(self) -> None:
        self.requests.put(None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", help="such as 127.0.0.1:50051")
    parser.add_argument("--slots", type=int, default=1024)
    arguments = parser.parse_args()

    random = np.random.default_rng(0)
    setup = game_pb2.Setup(match3=match3_pb2.Match3Setup(mode=match3_pb2.MATCH3_MODE_MOVES))
    with grpc.insecure_channel(arguments.address) as channel:
        stream = PackedStream(channel)
        response = stream.ask(Request(start=batch_pb2.PackedStart(setup=setup, slots=arguments.slots)))
        spaces = response.spaces
        while not all(response.terminated):
            observations = np.frombuffer(response.observations, np.uint8)
            observations = observations.reshape(-1, len(spaces.planes), spaces.rows, spaces.columns)
            masks = np.frombuffer(response.masks, np.uint8).reshape(-1, spaces.actions)
            # A real agent would look at the observations here.
            actions = (masks * random.uniform(1, 2, masks.shape)).argmax(axis=1)
            response = stream.ask(Request(actions=actions.astype(np.uint8).tobytes()))
        stream.close()
    print(f"observations of {observations.shape}, mean score {np.frombuffer(response.scores, '<i8').mean():.0f}")


if __name__ == "__main__":
    main()
