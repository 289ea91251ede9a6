"""/api/v1/health: its filters, its pages and its form for uptime checkers."""

import contextlib

import pytest

import rig
from rig.examples import NOW
from rig.fleet import broken_store, gateway, serve_objects
from rig.vpn import mask_provider

BEAT = {"lastUpdated": "2026-01-15T11:59:50Z", "lastVerified": "2026-01-15T11:00:00Z"}
FLEET = [
    mask_provider("calm", "Ready", "east", {"team": "blue"}, **BEAT),
    mask_provider("busy", "Active", "west", activeSlots=3, **BEAT),
    mask_provider("new", "Pending", "east", **BEAT),
    mask_provider("odd", "Dancing", "north", **BEAT),
    mask_provider("locked-out", "ErrSecretNotFound", "west", **BEAT),
    mask_provider("late", "Ready", "west", **BEAT | {"lastVerified": "2026-01-14T10:00:00Z"}),
    {"apiVersion": "hoprnet.org/v1alpha3", "kind": "Hoprd", "spec": {"enabled": False},
     "metadata": {"name": "parked", "namespace": "east"}, "status": {"phase": "Stopped"}},
    {"apiVersion": "submariner.io/v1alpha1", "kind": "Broker",
     "metadata": {"name": "broker", "namespace": "east"}},
]


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    directory = tmp_path_factory.mktemp("health")
    (directory / "fleet.json").write_text(rig.dump(FLEET))
    with contextlib.closing(rig.Vitals(directory)) as vitals:
        yield vitals.serve("--from=fleet.json", NOW, config={"labels": ["team"]})


def names(report):
    return [item["name"] for item in report["objects"]]


def test_the_whole_report_is_worst_first(daemon):
    assert daemon.get("/api/v1/health").headers["Content-Type"].startswith("application/json")
    report = daemon.health()
    assert (report["state"], report["now"], report["total"]) == (
        "degraded", "2026-01-15T12:00:00Z", 8)
    assert report["counts"] == {"degraded": 2, "unknown": 1, "progressing": 1, "suspended": 1,
                                "healthy": 2, "notReported": 1}
    assert [item["state"] for item in report["objects"] if item["name"] != "broker"] == [
        "degraded", "degraded", "unknown", "progressing", "suspended", "healthy", "healthy"]
    assert names(report).index("broker") > names(report).index("new")
    assert daemon.source("MaskProvider").items() >= {"state": "live", "objects": 6}.items()
    assert daemon.source("Interconnect")["state"] == "absent"


def test_an_object_says_what_why_and_since_when(daemon):
    [late] = daemon.health(name="late")["objects"]
    assert late.items() >= {
        "group": "vpn.beebs.dev", "kind": "MaskProvider", "namespace": "west", "state": "degraded",
        "reason": "VerificationOverdue", "message": "Last verified 26h ago, interval 24h.",
        "since": "2026-01-15T10:10:00Z", "sinceFirstSeen": False}.items()
    [calm] = daemon.health(name="calm")["objects"]
    assert calm["sinceFirstSeen"] and list(calm["labels"].values()) == ["blue"]


@pytest.mark.parametrize("filters, expected", [
    ({"state": "degraded"}, {"late", "locked-out"}),
    ({"state": "progressing,suspended"}, {"new", "parked"}),
    ({"state": "unknown"}, {"odd"}),
    ({"state": "notReported"}, {"broker"}),
    ({"kind": "Hoprd,Broker"}, {"parked", "broker"}),
    ({"group": "hoprnet.org"}, {"parked"}),
    ({"namespace": "west", "state": "healthy"}, {"busy"}),
    ({"name": "calm,late"}, {"calm", "late"}),
    ({"name": "cal"}, set()),
    ({"cluster": "elsewhere"}, set()),
    ({"q": "ocked"}, {"locked-out"}),
    ({"q": "overdue"}, {"late"}),
    ({"q": "nort"}, {"odd"}),
    ({"q": " late  MASKPROVIDER west"}, {"late"}),
    ({"q": "late east"}, set()),
    ({"label": "team=blue"}, {"calm"}),
    ({"label": "team=", "namespace": "east"}, {"new", "parked", "broker"}),
    ({"label": "team=blue,team=", "kind": "MaskProvider", "namespace": "east"}, {"calm", "new"}),
    ({"label": "team=blue,tier=db"}, set()),
    ({"operator": "hoprd-operator,Submariner"}, {"parked", "broker"}),
])
def test_filters(daemon, filters, expected):
    report = daemon.health(**filters)
    assert (set(names(report)), report["total"]) == (expected, len(expected))


def test_counts_ignore_the_state_filter_and_paging(daemon):
    report = daemon.health(namespace="west", state="healthy", limit=1)
    assert (report["state"], report["counts"]["degraded"], report["total"]) == ("degraded", 2, 1)


def test_pages_add_up_to_the_whole(daemon):
    pages = [daemon.health(limit=3, offset=offset) for offset in (0, 3, 6, 9)]
    assert [(page["offset"], page["limit"], page["total"], len(page["objects"]))
            for page in pages] == [(0, 3, 8, 3), (3, 3, 8, 3), (6, 3, 8, 2), (9, 3, 8, 0)]
    assert [name for page in pages for name in names(page)] == names(daemon.health())


def test_metrics_come_only_when_asked_for(daemon):
    assert "metrics" not in daemon.health(name="busy")["objects"][0]
    metrics = daemon.health(name="busy", metrics="true")["objects"][0]["metrics"]
    assert [(metric["labels"].get("phase"), metric["value"]) for metric in metrics
            if metric["name"].endswith(("_phase", "_active_slots"))] == [("Active", 1), (None, 3)]


@pytest.mark.parametrize("query, status", [
    ("", 503), ("name=odd", 503), ("name=nobody", 503),
    ("label=team=blue", 200), ("label=team=blue,team=bleu", 503),
    ("operator=hoprd-operator", 200), ("operator=hoprd-operator,hoprd", 503),
    ("name=calm", 200), ("namespace=east", 200),  # progressing, suspended and NotReported pass
])
def test_strict_fails_when_the_selection_is_degraded_or_unknown(daemon, query, status):
    reply = daemon.get(f"/api/v1/health?strict=true&{query}")
    assert reply.status == status and "state" in reply.json()
    assert daemon.get(f"/api/v1/health?{query}").status == 200


@pytest.mark.parametrize("query, named", [
    ("state=broken", "broken"), ("limit=-1", "limit"), ("limit=many", "limit"),
    ("offset=99999999999999999999", "offset"), ("strict=perhaps", "strict"),
    ("label=blue", "KEY=VALUE"), ("cause=vault", "KIND.GROUP/NAMESPACE/NAME"),
    ("namspace=east", "namspace"),  # ignoring it would report on the wrong selection
])
def test_a_bad_parameter_is_refused_by_name(daemon, query, named):
    reply = daemon.get(f"/api/v1/health?{query}")
    assert reply.status == 400 and named in reply.json()["error"]


def test_a_shard_says_that_it_is_one(vitals):
    examples = ("--from", rig.ROOT / "examples")
    assert "shard" not in vitals.serve(*examples).health()
    answer = vitals.serve(*examples, "--shard=1", "--total-shards=3").health()
    assert (answer["shard"], answer["totalShards"]) == (1, 3)


def test_roots_leaves_out_only_what_a_listed_root_explains(vitals):
    fleet = [*broken_store(3), mask_provider("eu", "ErrSecretNotFound"), gateway("a", b="error")]
    daemon = serve_objects(vitals, fleet, "--discover", "--labels=team")
    secrets = ["secret-00", "secret-01", "secret-02"]

    report = daemon.health(roots="true")
    assert (names(report), report["total"], report["folded"]) == (["vault", "eu", "a"], 3, 3)
    assert report["counts"] == daemon.health()["counts"]
    assert [names(daemon.health(roots="true", limit=1, offset=offset)) for offset in range(4)] == [
        ["vault"], ["eu"], ["a"], []]
    for parting in ({"namespace": "shop"}, {"kind": "ExternalSecret"}, {"label": "team=shop"},
                    {"cause": "ClusterSecretStore.external-secrets.io//vault"}):
        assert names(daemon.health(roots="true", **parting)) == secrets


def test_the_summary_counts_the_selection_and_offers_every_choice(daemon):
    summary = daemon.get("/api/v1/summary?namespace=east").json()
    assert [(one["name"], {state for state, count in one["counts"].items() if count})
            for one in summary["operators"]] == [
        ("vpn-operator", {"progressing", "healthy"}), ("hoprd-operator", {"suspended"}),
        ("Submariner", {"notReported"})]
    [slots] = summary["panels"]
    assert [(row["object"]["name"], row["figure"], row["share"]) for row in slots["rows"]] == [
        ("calm", "0 of 5", 0), ("new", "0 of 5", 0)]
    assert summary["namespaces"] == ["east", "north", "west"]
    assert summary["labels"] == {"team": ["blue"]}
    assert daemon.get("/api/v1/summary?strict").status == 400


def test_of_too_many_namespaces_the_summary_offers_those_in_trouble(vitals):
    fleet = [mask_provider("eu", namespace=f"n{number:04}") for number in range(2600)]
    broken = [mask_provider("us", "ErrSecretNotFound", namespace) for namespace in ("n0900", "z")]
    daemon = serve_objects(vitals, [*fleet, *broken])
    offered = daemon.get("/api/v1/summary").json()["namespaces"]
    assert offered == [*(f"n{number:04}" for number in range(498)), "n0900", "z"]


def test_an_operator_is_not_healthy_while_input_that_may_be_its_is_unread(vitals):
    (vitals.directory / "broken.yaml").write_text("kind: MaskProvider\napiVersion: [")
    daemon = serve_objects(vitals, [mask_provider("eu")], "--from=broken.yaml")
    assert daemon.health(operator="vpn-operator")["state"] == "unknown"


@pytest.mark.parametrize("name, namespace", [
    ("a;b", "vpn"), ("$(b)", "vpn"), ("-A", "vpn"), ("a b", "vpn"), ("a", "'b'"), ("a\n", "vpn")])
def test_no_command_is_offered_for_a_name_that_a_shell_would_read(vitals, name, namespace):
    daemon = serve_objects(vitals, [mask_provider(name, namespace=namespace), mask_provider("eu")])
    assert [item["command"] for item in daemon.health(details="true")["objects"]
            if "command" in item] == [
        "kubectl get maskprovider.vpn.beebs.dev eu -n vpn -o jsonpath='{.status}'"]
