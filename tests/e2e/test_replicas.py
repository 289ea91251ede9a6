"""Losing a replica never improves a verdict, although Go leaves out a count that is 0."""

import itertools
import json
import random

import pytest

from rig import cases, dump
from rig.cases import merged

READY = ["readyReplicas", "availableReplicas", "numberReady", "numberAvailable", "readyInstances",
         "availableInstances", "readyNodes", "availableNodes", "readyMembers", "currentHealthy",
         "ready", "readyPods"]
TOTALS = ["replicas", "instances", "size", "pods", "expectedMachines", "expectedNodes"]
WANTED = [{"spec": {"replicas": 3}}, {"spec": {"size": 3}}, {"status": {"desiredReplicas": 3}},
          {"status": {"replicas": 3}}, {"spec": {"replicas": 3}, "status": {"replicas": 3}}]


def with_ready(item, keys, ready):
    """As Go writes it. Of `keys`, `unavailableReplicas` counts the others of three."""
    counts = {key: 3 - ready if key == "unavailableReplicas" else ready for key in keys}
    status = {key: value for key, value in item["status"].items() if key not in keys}
    return item | {"status": status | {key: count for key, count in counts.items() if count}}


def badness(vitals, tmp_path, items, now, remember):
    named = (cases.renamed(item, f"n{number}") for number, item in enumerate(items))
    outcome = vitals.run("check", "--from=-", "--discover", "-o=json", "--limit=100000",
                         f"--now={now}", *([f"--state-dir={tmp_path}/state"] * remember),
                         stdin=dump(named))
    found = {one["name"]: one for one in outcome.json()["objects"]}
    for one in (found[f"n{number}"] for number in range(len(items))):
        sound = one["state"] in ("healthy", "suspended") or one["reason"] == "NotReported"
        yield 0 if sound else 2 if one["state"] == "degraded" else 1


def worsening(vitals, tmp_path, shapes, counts, remember):
    """For each shape, how bad it is two days into each count. None may be better than the last."""
    steps = []
    for step, ready in enumerate(counts):
        items = [with_ready(item, keys, ready) for item, keys in shapes]
        for day in (15 + 2 * step, 17 + 2 * step):
            ranks = list(badness(vitals, tmp_path, items, f"2026-01-{day}T12:00:00Z", remember))
        steps.append(ranks)
    stories = list(zip(*steps))
    improved = [(shape, story) for shape, story in zip(shapes, stories)
                if list(story) != sorted(story)]
    assert not improved, f"{len(improved)} of {len(shapes)} improve: {improved[:3]}"
    return stories


def conventions_shapes(*more_keys):
    chance = random.Random(3)
    signs = [item for path in cases.CONVENTIONS for item in cases.objects_of(path)
             if isinstance(item.get("status"), dict)
             and "eplicas" not in json.dumps(item) and not item["status"].keys() & READY]
    return [(merged(item, chance.choice(WANTED)),
             [*chance.sample(READY[:-1], chance.randint(1, 2)), *more_keys])
            for item in signs for _ in range(2)]


def catalog_shapes():
    """Each case of a kind that counts ready replicas in any of its cases, with three wanted."""
    items = [item for path in cases.CATALOG for item in cases.objects_of(path)
             if isinstance(item.get("status"), dict)]

    def kind(item):
        return item["apiVersion"].split("/")[0], item["kind"]

    for _, group in itertools.groupby(sorted(items, key=kind), kind):
        group = list(group)
        keys = sorted({key for item in group for key in READY
                       if type(item["status"].get(key)) is int})
        for item in group if keys else []:
            totals = {key: 3 for key in TOTALS if key in item["status"]}
            spec = {"replicas": 3, "instances": 3, "count": 3}
            yield merged(item, {"spec": spec, "status": totals or item["status"]}), keys


@pytest.mark.parametrize("counts", [(3, 2, 1, 0), (3, 0)], ids=["one by one", "all at once"])
def test_by_conventions_with_a_state_folder(vitals, tmp_path, counts):
    stories = worsening(vitals, tmp_path, conventions_shapes(), counts, remember=True)
    assert sum(story[0] == 0 and story[-1] == 2 for story in stories) > 50


def test_by_conventions_in_one_look_where_another_count_tells(vitals, tmp_path):
    stories = worsening(vitals, tmp_path, conventions_shapes("unavailableReplicas"), (3, 1, 0),
                        remember=False)
    assert sum(story[0] < story[-1] for story in stories) > 50


@pytest.mark.parametrize("remember", [False, True], ids=["in one look", "with a state folder"])
def test_in_the_catalog(vitals, tmp_path, remember):
    stories = worsening(vitals, tmp_path, list(catalog_shapes()), (3, 2, 1, 0), remember)
    assert sum(story[0] < story[-1] for story in stories) > 10
