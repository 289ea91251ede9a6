"""Several clusters in one process, and the two ends of a Submariner tunnel."""

import signal

import pytest

import rig
from rig import eventually
from rig.examples import NOW, own_crds

TIMING = {"discovery": "500ms", "probe": "500ms", "watch": "2s"}
STATUS = "kube_vitals_submariner_connection_status"


def example(name, kind):
    return [item for item in rig.load_objects(rig.ROOT / f"examples/submariner-{name}.yaml")
            if item["kind"] == kind]


def crds(*kinds):
    return [crd for crd in own_crds()
            if crd["spec"]["group"] == "submariner.io" and crd["spec"]["names"]["kind"] in kinds]


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with (rig.Cluster(tmp_path_factory.mktemp("east")) as east,
          rig.Cluster(tmp_path_factory.mktemp("north")) as north):
        yield {"east": east, "north": north}


@pytest.fixture
def clusters(servers):
    """Both servers, running and holding the examples, in which their tunnel is down."""
    for name, cluster in servers.items():
        cluster.start().api.install_crds(crds("Gateway", "Submariner"))
        cluster.api.apply_all(example(name, "Gateway") + example(name, "Submariner"))
    return servers


def config_for(clusters, **kubeconfigs):
    paths = {name: cluster.kubeconfig for name, cluster in clusters.items()} | kubeconfigs
    return {"timing": TIMING,
            "clusters": [{"name": name, "kubeconfig": str(path)} for name, path in paths.items()]}


def state_of(daemon, cluster):
    return daemon.source("Gateway", cluster=cluster)["state"]


def set_tunnel(cluster, name, status):
    [gateway, *_] = example(name, "Gateway")
    for connection in gateway["status"]["connections"]:
        connection["status"] = status
    cluster.api.apply(gateway)


def test_both_ends_of_a_tunnel_show_everywhere(vitals, clusters):
    config = config_for(clusters)
    daemon = vitals.serve(NOW, config=config)
    ends = daemon.health(kind="Gateway", state="degraded")["objects"]
    assert [(end["cluster"], end["name"]) for end in ends] == [
        ("east", "east-gw-1"), ("north", "north-gw-1")]
    assert "north" in ends[0]["message"] and "east" in ends[1]["message"]
    assert {item["cluster"] for item in daemon.health(cluster="north")["objects"]} == {"north"}

    metrics = daemon.metrics()
    for here, there in (("east", "north"), ("north", "east")):
        assert metrics.lit(STATUS, "status", cluster=here, remote_cluster=there) == "error"

    checked = vitals.run("check", NOW, "--kind=Gateway", config=config)
    assert checked.code == 2
    for name in clusters:
        [row] = [line.split() for line in checked.stdout.splitlines()
                 if f"{name}-gw-1" in line and name in line.split()[:3]]
        assert "degraded" in row


def test_a_cluster_that_is_down_or_frozen_touches_no_other(vitals, clusters):
    east, north = clusters.values()
    daemon = vitals.serve(NOW, config=config_for(clusters))

    def east_goes_on(status):
        set_tunnel(east, "east", status)
        eventually(lambda: daemon.metrics().lit(
            STATUS, "status", cluster="east", remote_cluster="north") == status)
        assert state_of(daemon, "east") == "live"

    north.apiserver.signal(signal.SIGSTOP)
    east_goes_on("connecting")
    north.apiserver.kill()
    eventually(lambda: "Connection refused" in daemon.source("Gateway", cluster="north")["message"])
    east_goes_on("connected")
    assert daemon.health(cluster="east", kind="Gateway")["state"] == "healthy"
    assert daemon.verdict("north-gw-1")[0] == "degraded"

    checked = vitals.run("check", NOW, "--kind=Gateway", "-o", "json", config=config_for(clusters))
    assert checked.code == 3
    assert [item["name"] for item in checked.json()["objects"]] == ["east-gw-1"]

    # However often it tries, it tells of the outage once.
    def failures():
        return daemon.metrics().value("kube_vitals_api_requests_total", cluster="north",
                                      code="error")
    eventually(lambda: "north: cannot discover" in daemon.log)
    so_far = failures()
    eventually(lambda: failures() >= so_far + 2)
    assert daemon.log.count("north: cannot discover the cluster's kinds") == 1
    north.start()
    eventually(lambda: state_of(daemon, "north") == "live", timeout=60)
    assert daemon.log.count(f"north: {north.url} answers") == 1
    assert "east: cannot" not in daemon.log


def test_a_bad_kubeconfig_costs_only_its_cluster_until_it_is_mended(vitals, clusters, tmp_path):
    broken = tmp_path / "north.kubeconfig"
    broken.write_text("clusters: [")
    refused = clusters["north"].write_kubeconfig("no-such-token")
    daemon = vitals.serve(NOW, config=config_for(clusters, north=broken, south=refused))
    assert [state_of(daemon, name) for name in ("east", "north", "south")] == [
        "live", "stale", "forbidden"]
    assert str(broken) in daemon.source("Gateway", cluster="north")["message"]
    assert daemon.health(cluster="north")["state"] == "unknown"

    broken.write_text(clusters["north"].kubeconfig.read_text())
    eventually(lambda: state_of(daemon, "north") == "live")
    assert daemon.log.count(str(broken)) == 1
    [alarm] = [line for line in daemon.log.splitlines() if "south: " in line]
    assert "the credentials are wrong or have expired" in alarm


def test_a_reload_adds_and_removes_clusters(vitals, clusters, tmp_path):
    def read(*names):
        path.write_text(str(config_for({name: clusters[name] for name in names})))

    def shown():
        return {sample.labels["cluster"] for sample in daemon.metrics().select(STATUS)}

    path = tmp_path / "config.yaml"
    read("east")
    daemon = vitals.serve(NOW, config=path)
    read("east", "north")
    eventually(lambda: shown() == {"east", "north"})
    assert daemon.log.count("east: reading gateways") == 1
    read("north")
    eventually(lambda: shown() == {"north"})
    assert {source["cluster"] for source in daemon.health()["sources"]} == {"north"}


def test_tunnels_come_from_the_submariner_while_gateways_cannot_be_read(vitals, clusters):
    def grant(*plurals):
        east.api.grant("default", "reader", [
            {"apiGroups": ["submariner.io"], "resources": plurals, "verbs": ["list", "watch"]}])

    def tunnel_turns(status):
        def lit():
            # Parsing refuses a series that is served from both.
            found = daemon.metrics().lit(STATUS, "status", remote_cluster="north")
            if found is None:
                pytest.fail("the tunnel is missing from a scrape")
            return found
        eventually(lambda: lit() == status, timeout=60)

    east = clusters["east"]
    set_tunnel(east, "east", "connecting")  # the Submariner's copy still says "error"
    token = east.api.service_account("default", "reader")
    grant("submariners")
    path = east.api.collection("submariner.io/v1alpha1", "Submariner")
    eventually(lambda: east.client(token).request("GET", path))
    daemon = vitals.serve(NOW, kubeconfig=east.write_kubeconfig(token), config={"timing": TIMING})
    assert daemon.source("Gateway")["state"] == "forbidden"
    tunnel_turns("error")
    grant("submariners", "gateways")
    tunnel_turns("connecting")
    grant("submariners")
    tunnel_turns("error")

    east.api.remove_crds(crds("Gateway"))
    daemon = vitals.serve(NOW, kubeconfig=east.kubeconfig)
    assert daemon.source("Gateway")["state"] == "absent"
    tunnel_turns("error")
