"""Plays all five Huebox games on a server, knowing only the .proto files. See docs/api.md."""

import argparse
import secrets
from collections import deque
from collections.abc import Iterator

import grpc
from huebox.v1 import (
    clench_pb2,
    common_pb2,
    game_pb2,
    klink_pb2,
    kromatika_pb2,
    match3_pb2,
    players_pb2,
    players_pb2_grpc,
    plays_pb2,
    plays_pb2_grpc,
    switch_pb2,
)

Cell = common_pb2.Cell
Action = game_pb2.Action
STEPS = {
    common_pb2.DIRECTION_UP: (-1, 0),
    common_pb2.DIRECTION_DOWN: (1, 0),
    common_pb2.DIRECTION_LEFT: (0, -1),
    common_pb2.DIRECTION_RIGHT: (0, 1),
}


class Table:
    """One play at a time, on a manual clock, so that it goes as fast as the bot does."""

    def __init__(self, channel: grpc.Channel, name: str) -> None:
        token = players_pb2_grpc.PlayerServiceStub(channel).Register(players_pb2.RegisterRequest(name=name)).token
        self.metadata = (("authorization", f"Bearer {token}"),)
        self.plays = plays_pb2_grpc.PlayServiceStub(channel)
        self.play = plays_pb2.Play()

    def start(self, setup: game_pb2.Setup, seed: int | None) -> None:
        request = plays_pb2.StartPlayRequest(setup=setup, seed=seed, manual_clock=True)
        self.play = self.plays.StartPlay(request, metadata=self.metadata).play

    @property
    def is_playing(self) -> bool:
        return self.play.outcomes[0].status == common_pb2.STATUS_PLAYING

    def act(self, action: Action, after_ms: int = 0) -> None:
        request = plays_pb2.ActRequest(
            play_id=self.play.id, action=action, action_id=secrets.randbits(64), at_ms=self.play.at_ms + after_ms
        )
        response = self.plays.Act(request, metadata=self.metadata)
        self.play = response.play
        if response.HasField("refusal") and self.is_playing:
            raise RuntimeError(response.refusal.message)

    def wait(self, time_ms: int) -> None:
        request = plays_pb2.AdvanceRequest(play_id=self.play.id, to_ms=self.play.at_ms + time_ms)
        self.play = self.plays.Advance(request, metadata=self.metadata).play


def neighbours(place: int, side: int) -> Iterator[tuple["common_pb2.Direction.ValueType", int]]:
    """The places beside one, on a square that is numbered row by row."""
    for direction, (down, right) in STEPS.items():
        row, column = place // side + down, place % side + right
        if 0 <= row < side and 0 <= column < side:
            yield direction, row * side + column


def cell(place: int, side: int) -> Cell:
    return Cell(row=place // side, column=place % side)


def play_klink(table: Table) -> None:
    while table.is_playing:
        puzzle = table.play.view.klink.puzzle
        paths = [[place] for place, shape in enumerate(puzzle.grid) if shape == puzzle.target[0]]
        for shape in puzzle.target[1:]:
            onward = ((path, place) for path in paths for _, place in neighbours(path[-1], 3))
            paths = [[*path, place] for path, place in onward if puzzle.grid[place] == shape and place not in path]
        trace = klink_pb2.KlinkAction.Trace(path=[cell(place, 3) for place in paths[0]])
        table.act(Action(klink=klink_pb2.KlinkAction(trace=trace)), after_ms=2000)


def play_switch(table: Table) -> None:
    """Searches outwards from the solved board, so that each arrangement knows its first slide home."""
    board = table.play.view.switch.seats[0]
    blocks, bases = (tuple(mark.hue for mark in marks) for marks in (board.blocks, board.bases))
    onward = {bases: (0, common_pb2.DIRECTION_UNSPECIFIED, bases)}
    queue = deque([bases])
    while blocks not in onward:
        nearer = queue.popleft()
        gap = nearer.index(common_pb2.HUE_UNSPECIFIED)
        for direction, place in neighbours(gap, 3):
            further = list(nearer)
            further[gap], further[place] = further[place], further[gap]
            if tuple(further) not in onward:
                onward[tuple(further)] = (gap, direction, nearer)
                queue.append(tuple(further))
    while table.is_playing:
        place, direction, blocks = onward[blocks]
        slide = switch_pb2.SwitchAction.Slide(block=cell(place, 3), direction=direction)
        table.act(Action(switch=switch_pb2.SwitchAction(slide=slide)), after_ms=300)


def play_clench(table: Table) -> None:
    tiles = table.play.view.clench.tiles

    def leads_to(start: Cell, colour: common_pb2.Mark) -> bool:
        tile = next(tile for tile in tiles if tile.cell == start)
        return tile.station == colour or any(leads_to(onward, colour) for onward in tile.next)

    while table.is_playing:
        view = table.play.view.clench
        for train in view.trains:
            tile = next(tile for tile in view.tiles if tile.cell == train.ahead)
            if len(tile.next) == 2 and not leads_to(tile.next[tile.open], train.colour):
                toggle = clench_pb2.ClenchAction.Toggle(cell=tile.cell)
                table.act(Action(clench=clench_pb2.ClenchAction(toggle=toggle)))
        table.wait(view.tile_time_ms // 2)


def play_kromatika(table: Table) -> None:
    """Things have no names, and this bot has no eyes, so it feels over every thing in the room."""
    for tenths in ((5, 5), (5, 8), (5, 2), (2, 5), (8, 5), (2, 8), (8, 8), (2, 2), (8, 2)):
        for thing in table.play.view.kromatika.room.placements:
            if table.is_playing and not thing.is_found:
                x, y = thing.corner.x + thing.size.x * tenths[0] // 10, thing.corner.y + thing.size.y * tenths[1] // 10
                pick = kromatika_pb2.KromatikaPick(point=kromatika_pb2.KromatikaPoint(x=x, y=y), radius=128)
                search = kromatika_pb2.KromatikaAction.Search(pick=pick)
                table.act(Action(kromatika=kromatika_pb2.KromatikaAction(search=search)), after_ms=500)


def play_match3(table: Table) -> None:
    """Swaps low on the board, where a match moves the most tiles."""
    while table.is_playing:
        table.act(max(table.play.legal, key=lambda action: action.match3.swap.a.row), after_ms=1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", nargs="?", default="127.0.0.1:50051")
    parser.add_argument("--seed", type=int)
    arguments = parser.parse_args()
    room = kromatika_pb2.KromatikaSetup(mode=kromatika_pb2.KROMATIKA_MODE_ROOM, relaxed=True)
    games = [
        (game_pb2.Setup(klink=klink_pb2.KlinkSetup()), play_klink),
        (game_pb2.Setup(switch=switch_pb2.SwitchSetup()), play_switch),
        (game_pb2.Setup(clench=clench_pb2.ClenchSetup()), play_clench),
        (game_pb2.Setup(kromatika=room), play_kromatika),
        (game_pb2.Setup(match3=match3_pb2.Match3Setup(mode=match3_pb2.MATCH3_MODE_MOVES)), play_match3),
    ]
    with grpc.insecure_channel(arguments.server) as channel:
        table = Table(channel, f"Python bot {secrets.token_hex(3)}")
        for setup, play in games:
            table.start(setup, arguments.seed)
            play(table)
            outcome = table.play.outcomes[0]
            status = common_pb2.Status.Name(outcome.status).removeprefix("STATUS_").lower()
            print(f"{setup.WhichOneof('game')}: {status} with {outcome.score} in {outcome.moves} moves")


if __name__ == "__main__":
    main()
