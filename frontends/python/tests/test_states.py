"""Copying, pickling and redealing a state."""

import copy
import hashlib
import json
import pickle

import numpy as np
import pytest
from playing import ROOT, SETUPS, each_setup, planes_of, random_actions, random_states

# Pickles of each of SETUPS, plain and redealt, with a digest of how each goes on. The file never changes.
RELEASED = ROOT / "fixtures/agents/states-1.jsonl"


def future_of(state, steps=40):
    """Plays a copy on, and returns all that an agent would be given. Its choices need no random numbers."""
    state = state.copy()
    future = [(state.observation().tobytes(), state.legal_actions())]
    while len(future) <= steps and not state.is_over:
        actions = state.legal_actions()
        reward = state.step(actions[7 * len(future) % len(actions)])
        future.append((state.observation().tobytes(), state.legal_actions(), reward))
    return future


def digest_of(state):
    return hashlib.sha256(repr((state.planes, future_of(state))).encode()).hexdigest()


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))])
@each_setup
def test_a_copy_has_the_same_future_and_leaves_the_original_alone(game, keywords, copier):
    state = random_states(game, keywords, 5)[-1]
    before = str(state)
    twin = copier(state)
    assert future_of(twin) == future_of(state)
    assert twin.export_log() == state.export_log()
    twin.step(twin.legal_actions()[0])
    assert (str(state), twin.steps) == (before, 6)


def test_a_redealt_copy_can_be_pickled_but_has_no_log():
    state = random_states("Match3", {}, 5)[-1]
    redealt = state.redealt(1)
    assert future_of(pickle.loads(pickle.dumps(redealt))) == future_of(redealt) != future_of(state)
    with pytest.raises(RuntimeError, match="dealt afresh"):
        redealt.export_log()


@pytest.mark.parametrize("keywords", [{}, {"mode": "duel-turns", "first": "player"}], ids=str)
def test_two_duels_that_differ_only_in_face_down_cards_look_the_same(keywords):
    duel = random_states("Duel", keywords, 4)[-1]
    twins = [duel.redealt(seed) for seed in range(10)]
    for twin in twins:
        # The toss is long past, so this is masked. It has each twin's view built from its own cards.
        twin.step(25)
    looks = {(twin.observation().tobytes(), str(twin), json.dumps(twin.view()), twin._repr_png_()) for twin in twins}
    assert len(looks) == 1

    random = np.random.default_rng(1)
    faces_that_differ = 0
    for action in random_actions(np.tile(twins[0].action_mask(), (5, 1)), random):
        faces = set()
        for twin in twins:
            turned = twin.copy()
            turned.step(action)
            faces.add(turned.view()["cards"][action // 5][action % 5])
        faces_that_differ += len(faces) > 1
    assert faces_that_differ > 0


def test_the_boss_turns_its_cards_in_the_same_step_and_the_agents_own_second_card_is_still_seen():
    state = random_states("Duel", {"mode": "duel-turns", "first": "player", "boss": "red"}, 2, seed=2)[-1]
    seen = sum(plane for name, plane in planes_of(state).items() if name.startswith("seen_"))
    assert len(state.view()["last"]) == 2
    assert seen.sum() == 3


def test_released_pickles_open_and_go_on_as_they_did():
    rows = [json.loads(line) for line in RELEASED.read_text().splitlines()]
    assert len(rows) >= len(SETUPS)
    for row in rows:
        assert digest_of(pickle.loads(row["pickle"].encode())) == row["digest"], row["pickle"]
