"""Who loses lines when the history is full, and how a cut history says so."""

import pytest

from rig import dump
from rig.history import WATCH, Cron, at, brief, history_of, thing


def of_kind(kind, item):
    return item | {"kind": kind}


def of_team(team, item):
    item["metadata"]["labels"] = {"team": team}
    return item


def answer(cron, *filters):
    return cron.vitals.run("history", cron.flags[0], "-o=json", *filters).json()


NOISE = {
    "object": lambda turn: [thing("noisy", turn % 2 == 0)],
    "kind": lambda turn: [of_kind("Noise", thing(f"n{turn}", False, f"ns{n}")) for n in range(9)],
    "namespace": lambda turn: [of_kind(f"Noise{n}", thing(f"n{turn}", False, "z"))
                               for n in range(9)],
}


@pytest.mark.parametrize("noise", NOISE)
def test_whoever_is_noisy_loses_only_its_own_lines(vitals, noise):
    cron = Cron(vitals, "--discover", config={"history": {"maxRows": 8}})
    quiet = [thing("x", False), thing("y", False), thing("z", False)]
    for turn in range(10 if noise == "object" else 3):
        cron.check(turn, *quiet, *NOISE[noise](turn))
    everything = answer(cron)
    assert everything["total"] == 8 and "completeSince" in everything
    others = answer(cron, "Thing", "--name=x,y,z")
    assert brief(others["changes"]) == ["z NotReady", "y NotReady", "x NotReady"]
    assert "completeSince" not in others


def test_a_noisy_cluster_leaves_the_others_their_lines(vitals, tmp_path):
    for cluster, size in ("east", 15), ("west", 100):
        (tmp_path / cluster).mkdir()
        namesake = thing("namesake")  # only such a pair shows the folders to be clusters
        namesake["metadata"]["uid"] = cluster
        (tmp_path / cluster / "all.json").write_text(dump([namesake, *(
            of_kind(f"Kind{n}", thing("x", False, f"ns{n}")) if cluster == "west"
            else thing(f"t{n}", False) for n in range(size))]))
    cron = Cron(vitals, "--discover")
    vitals.run("check", *cron.flags, "--from=east", "--from=west",
               config={"history": {"maxRows": 40}})
    east, west = (answer(cron, f"--cluster={name}") for name in ("east", "west"))
    assert (east["total"], west["total"]) == (15, 25)
    assert "completeSince" in west and "completeSince" not in east


def test_a_cut_history_says_how_far_back_it_reaches(vitals, tmp_path):
    cron = Cron(vitals, WATCH, "--labels=team", config={"history": {"maxRows": 5, "maxAge": "1h"}})
    for minute in range(7):
        cron.check(minute, of_team("red", thing("noisy", minute % 2 == 1)),
                   of_team("blue", thing("quiet", False)))
    assert [change["time"] for change in cron.history("Thing/noisy")] == [*map(at, (6, 5, 4, 3))]
    for filters in [], ["Thing/noisy"], ["--label=team=red"], [f"--since={at(2)}"]:
        assert answer(cron, *filters)["completeSince"] == at(2)
    for filters in ["Thing/quiet"], ["--label=team=blue"], [f"--since={at(3)}"], ["Other"]:
        assert "completeSince" not in answer(cron, *filters)
    note = f"Some changes up to {at(2)} are no longer kept.\n"
    assert vitals.run("history", cron.flags[0]).stdout.endswith(f"5 changes\n{note}")

    (tmp_path / "dump.json").write_text(dump([thing("quiet", False)]))
    servers = [f"--server={vitals.serve(*flags, '--from=dump.json', f'--now={at(7)}').url}"
               for flags in ([WATCH], cron.flags)]
    for order in servers, servers[::-1]:
        assert vitals.run("history", *order).stdout.endswith(note)


def test_lines_that_grew_too_old_are_not_taken_for_none(vitals):
    cron = Cron(vitals, WATCH, config={"history": {"maxAge": "1h"}})
    for minute in 0, 40, 80:
        cron.check(minute, thing("x", False))
    assert vitals.run("history", cron.flags[0], "Thing/x").stdout == (
        f"0 changes\nSome changes up to {at(0)} are no longer kept.\n")


def test_every_page_of_a_long_history_is_right(vitals, tmp_path):
    """The history is read in slices, whose edges fall both between times and within one."""
    def item(number):
        failing = thing(f"t{number:04}", False, "ab"[number % 2])
        failing["status"]["conditions"][0]["lastTransitionTime"] = at(-1 - max(number - 2700, 0))
        return failing

    (tmp_path / "dump.json").write_text(dump(map(item, range(5400))))
    daemon = vitals.serve(WATCH, "--from=dump.json", f"--now={at(0)}", "--state-dir=state")
    everything = history_of(daemon, "limit=9999&state=degraded")
    assert len({change["name"] for change in everything}) == len(everything) == 5400
    assert [change["time"] for change in everything] == sorted(
        (change["time"] for change in everything), reverse=True)
    for offset in 2490, 2690, 5190, 5390:
        assert history_of(daemon, f"state=degraded&offset={offset}&limit=20") == everything[
            offset:offset + 20]
    wanted = [one for one in everything if one["namespace"] == "b" and at(-2600) <= one["time"]]
    some = daemon.get(f"/api/v1/history?namespace=b&since={at(-2600)}&until={at(-1)}&offset=1300")
    assert (some.json()["total"], some.json()["changes"]) == (len(wanted), wanted[1300:2300])

    # A filter is never taken for SQL, nor a failed one for damage.
    assert history_of(daemon, "state=degraded&name=')%20OR%201--%00&q=%27&label=%22=%ff") == []
    assert daemon.get("/api/v1/history?q=" + "a," * 2000).status == 400
    assert len(history_of(daemon, "q=" + "t0001," * 100)) == 1 and "damaged" not in daemon.log
