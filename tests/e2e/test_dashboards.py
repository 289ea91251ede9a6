"""No Grafana runs here. These tests read the dashboards, and put their queries to a Prometheus."""

import contextlib
import itertools
import json
import math
import re
from datetime import datetime

import pytest
import yaml

import rig
from rig.custom_resources import definitions_for
from rig.dashboard_objects import catalog_objects
from rig.examples import EXAMPLES, NOW, own_crds
from rig.grafana import BOARDS, Grafana, npm_program, panels, targets

FOLDER = rig.ROOT / "dashboards"
DATASOURCE = {"type": "prometheus", "uid": "${datasource}"}
COLOURS = {"degraded": "red", "unknown": "purple", "progressing": "yellow", "suspended": "blue",
           "healthy": "green"}
CONFIG = {"collectors": {"accesstokens.core.kalm.dev": True}, "labels": ["team"]}
CATALOG = catalog_objects(datetime.fromisoformat(NOW.removeprefix("--now=")))
GOOD_NEWS = {  # what the tables say that the examples leave empty
    "overview": {"Every kind can be read."}, "kalm": {"Nothing needs attention."},
    "exporter": {"All input could be used."},
    "submariner": {"No DaemonSet lacks a pod.", "No node says that it is cut off.",
                   "There was no failover."}}
FILES = ("--from", rig.ROOT / "examples", "--from=catalog.json")

LIVE = sorted(BOARDS.keys() - {"availability"})  # see test_dashboard_availability.py

every_board = pytest.mark.parametrize("name", sorted(BOARDS))
live_boards = pytest.mark.parametrize("name", LIVE)
object_boards = pytest.mark.parametrize("name", [name for name in LIVE if name != "exporter"])


def variables_of(name):
    return {variable["name"]: variable for variable in BOARDS[name]["templating"]["list"]}


def walk(value):
    """Every dict inside a JSON value."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for child in value:
            yield from walk(child)


def test_the_committed_json_is_what_the_generator_gives(tmp_path):
    rig.run(npm_program("tsc"))
    rig.run("node", rig.ROOT / "build/dashboards/main.js", tmp_path)
    generated = {path.stem: json.loads(path.read_text()) for path in tmp_path.glob("*.json")}
    assert generated == BOARDS, "run: npm run dashboards"


def test_uids_never_change():
    assert {name: board["uid"] for name, board in BOARDS.items()} == {
        "overview": "kube-vitals-overview", "vpn": "kube-vitals-vpn", "hopr": "kube-vitals-hopr",
        "submariner": "kube-vitals-submariner", "interconnect": "kube-vitals-interconnect",
        "kalm": "kube-vitals-kalm", "exporter": "kube-vitals-exporter",
        "catalog": "kube-vitals-catalog", "availability": "kube-vitals-availability"}


@every_board
def test_it_works_in_someone_elses_grafana(name):
    choices = [one for one in variables_of(name).values() if one["type"] == "query"]
    for user in [*choices, *itertools.chain(*targets(name))]:
        assert user["datasource"] == DATASOURCE
    used = set(re.findall(r"\$\{?([a-z]\w+)", json.dumps(BOARDS[name]["panels"])))
    assert used == variables_of(name).keys(), "each variable is declared, and does something"
    assert len(json.dumps(json.dumps(BOARDS[name], indent=2))) < 250_000, "kubectl apply's limit"
    for panel, target in targets(name):
        assert panel["type"] in {"stat", "state-timeline", "table", "timeseries"}
        assert panel["title"] and panel["description"].endswith(".")
        assert panel["fieldConfig"]["defaults"]["unit"]
        assert '"note"' in target["expr"] or panel["fieldConfig"]["defaults"]["noValue"], (
            "an empty panel says what that means")
        for metric, selector in re.findall(r"([\w:]+)(\{.*?\})", target["expr"]):
            assert 'cluster=~"$cluster' in selector
            assert 'job=~"$job"' in selector or metric in ("ALERTS", "kube_vitals:availability")
        for window in re.findall(r"rate\(.*?\[(.*?)\]", target["expr"]):
            assert window == "$__rate_interval"


@every_board
def test_panels_tile_the_grid(name):
    everything = BOARDS[name]["panels"]
    assert len({panel["id"] for panel in everything}) == len(everything)
    cells = [(x, y) for at in (panel["gridPos"] for panel in everything)
             for x in range(at["x"], at["x"] + at["w"]) for y in range(at["y"], at["y"] + at["h"])]
    height = max(y for _, y in cells) + 1
    assert sorted(cells) == list(itertools.product(range(24), range(height)))


@every_board
def test_links_lead_to_every_other_dashboard_and_nowhere_else(name):
    linked = {item["url"].split("?")[0] for item in BOARDS[name]["links"]}
    assert linked == {f"/d/{board['uid']}" for other, board in BOARDS.items() if other != name}
    assert not [item for item in walk(BOARDS[name]) if "url" in item and "placement" in item], (
        "inControlsMenu hides a link")


def test_a_state_has_one_colour_everywhere():
    seen = {}
    for item in walk(BOARDS):
        if "text" in item and "color" in item:
            seen.setdefault(item["text"], set()).add(item["color"])
        for setting in item.get("properties", []):
            if setting["id"] == "color":
                colour = setting["value"]["fixedColor"]
                seen.setdefault(item["matcher"]["options"], set()).add(colour)
    assert {text: colours for text, colours in seen.items() if len(colours) > 1} == {}
    assert {state: seen[state].pop() for state in COLOURS} == COLOURS


def test_every_metric_is_described(vitals):
    described = set(re.findall(r"\b(?:kube_vitals|process)_\w+",
                               vitals.run("describe", "metrics", "--all", "-o", "json").stdout))
    queries = [target["expr"] for name in BOARDS for _, target in targets(name)] + [
        variable["query"] for board in BOARDS.values() for variable in board["templating"]["list"]]
    used = {name.removesuffix("_bucket")
            for name in re.findall(r"([\w:]+)\{", " ".join(queries))}
    assert used - described == {"up", "scrape_samples_scraped", "ALERTS",  # Prometheus' own
                                "kube_vitals:availability"}


def test_the_scrape_configs_keep_our_labels(vitals, new_prometheus):
    rig.run("promtool", "check", "config", FOLDER / "prometheus/static.yaml")
    [static], [pods] = (yaml.safe_load((FOLDER / f"prometheus/{name}.yaml").read_text())[
        "scrape_configs"] for name in ("static", "kubernetes"))
    assert static["job_name"] == pods["job_name"] == "kube-vitals"

    # Debian builds Prometheus without Kubernetes discovery, so these stand in for what it finds.
    del pods["kubernetes_sd_configs"]
    address = vitals.serve(*EXAMPLES).address
    found = [{"targets": [address], "labels": {
        "namespace": "monitoring", "__meta_kubernetes_pod_name": f"{port}-{phase}",
        "__meta_kubernetes_pod_container_port_name": port, "__meta_kubernetes_pod_phase": phase,
    }} for port, phase in [("http", "Running"), ("http", "Failed"), ("sidecar", "Running")]]
    quick = {"scrape_interval": "1s", "static_configs": found}
    prometheus = new_prometheus(config={"scrape_configs": [
        pods | quick, static | quick | {"job_name": "static", "static_configs": found[:1]}]})
    prometheus.wait_scraped(2)
    assert len(prometheus.call("targets")["activeTargets"]) == 2
    assert {(sample.labels["job"], sample.labels.get("pod"), sample.labels["namespace"])
            for sample in prometheus.query("kube_vitals_maskprovider_max_slots")} == {
        ("kube-vitals", "http-Running", "vpn"), ("static", None, "vpn")}


@pytest.fixture(scope="module")
def grafana(tmp_path_factory):
    """One Prometheus, with a job for each way to run kube-vitals on the examples."""
    directory = tmp_path_factory.mktemp("dashboards")
    (directory / "catalog.json").write_text(json.dumps(CATALOG))
    examples = rig.load_objects(rig.ROOT / "examples") + CATALOG
    with contextlib.ExitStack() as stack:
        cluster = stack.enter_context(rig.Cluster(directory / "cluster"))
        cluster.api.install_crds(own_crds() + definitions_for(CATALOG))
        stored = cluster.api.apply_all(examples)
        vitals = stack.enter_context(contextlib.closing(rig.Vitals(directory)))

        def serve(*arguments, **options):
            return vitals.serve(NOW, "--discover", *arguments,
                                **{"config": CONFIG, **options}).address

        def from_files(*arguments):
            return serve(*FILES, *arguments)

        files, live = from_files(), serve(kubeconfig=cluster.kubeconfig)
        named = [{"name": name, "kubeconfig": str(cluster.kubeconfig)} for name in ("a", "b")]
        jobs = {
            "files": [files],
            "replicas": [files, from_files()],
            "shards": [from_files(f"--shard={shard}", "--total-shards=2") for shard in (0, 1)],
            "live": [live],
            "named": [serve(config={**CONFIG, "clusters": named})],
            "traps": [serve("--from", rig.ROOT / "tests/samples/submariner.yaml")],
        }
        static = [{"targets": addresses, "labels": {"job": job}} for job, addresses in jobs.items()]
        static.append({"targets": [live], "labels": {"job": "labelled", "cluster": "a"}})
        gateway = stack.enter_context(rig.pushgateway(directory))
        vitals.run("metrics", NOW, "--discover", "--push", f"{gateway.url}/metrics/job/pushed",
                   config=CONFIG, kubeconfig=cluster.kubeconfig)
        static.append({"targets": [gateway.address], "labels": {"job": "pushgateway"}})
        for item in stored:  # a watch event of every kind
            cluster.api.patch(item, {"metadata": {"annotations": {"touched": "yes"}}})

        prometheus = stack.enter_context(
            rig.Prometheus(directory / "prometheus", static, interval="2s"))
        prometheus.wait_until(lambda: prometheus.value(
            "count(sum_over_time(up[1m]) >= 3)") == sum(len(entry["targets"]) for entry in static))
        answering = Grafana(prometheus)
        vitals.close()
        cluster.stop()
        yield answering


@live_boards
@pytest.mark.parametrize("job, cluster", [
    ("files", ".*"), ("live", ".*"), ("labelled", "a"), ("named", "a"), ("named", "(a|b)")])
def test_every_query_returns_data(grafana, name, job, cluster):
    empty, notes = set(), set()
    for panel, target in targets(name):
        answer = grafana.ask(target, job, cluster=cluster)
        if not answer:
            empty.add(panel["title"])
        notes |= {text for labels in answer for label, text in labels if label == "note"}
        assert all(value >= 0 for value in answer.values()) or panel["type"] == "table"
        assert all(map(math.isfinite, answer.values())), panel["title"]
    assert empty == ({"API requests", "Watch events"} if (name, job) == ("exporter", "files")
                     else set())
    assert notes == GOOD_NEWS.get(name, set())


@object_boards
def test_a_push_gives_the_same_answers_as_a_scrape(grafana, name):
    for variable in map(variables_of(name).get, ["cluster", "team", "namespace"]):
        assert grafana.options(variable, "pushed") == grafana.options(variable, "live")
    for panel, target in targets(name):
        assert grafana.ask(target, "pushed") == pytest.approx(grafana.ask(target, "live")), (
            panel["title"])


def test_a_push_fills_the_exporter_s_panels_but_those_of_scrapes(grafana):
    assert "pushed" in grafana.options(variables_of("exporter")["job"], "")
    empty = {panel["title"] for panel, target in targets("exporter")
             if not grafana.ask(target, "pushed")}
    assert empty == {"Targets down", "Time to serve a scrape", "Series in a scrape"}


@pytest.fixture(scope="module")
def tables(grafana):
    return grafana.tables("labelled", *LIVE)


def test_grafana_gives_each_table_the_columns_that_it_names(tables):
    for name in LIVE:
        for panel in filter(lambda panel: panel["type"] == "table", panels(name)):
            table, options = tables[name, panel["title"]], panel["transformations"][-1]["options"]
            if "indexByName" not in options or table.headings == ["Note"]:
                continue  # a matrix has a test of its own
            unshown = {"Page", "Board"} | {"Namespace", "Evidence"} - set(table.headings)
            named = [options["renameByName"][field] for field in options["indexByName"]]
            assert table.headings == [one for one in named if one not in unshown], panel["title"]
            assert "NaN" not in str(table.rows)


def test_tables_put_the_worst_first(tables):
    assert tables["overview", "Root causes"].cells("Severity", "Affects", "Name")[:4] == [
        ("critical (red)", "0", "ap-south"), ("critical (red)", "0", "expired"),
        ("warning (yellow)", "2", "vault"), ("warning (yellow)", "1", "east-gw-1")]
    assert tables["overview", "Root causes"].cells("Severity")[-1] == ("info (blue)",)
    assert tables["vpn", "Objects that need attention"].cells("State", "Name") == [
        ("degraded (red)", "ap-south"), ("progressing (yellow)", "prices-3")]


def test_a_row_leads_to_its_object_and_its_operator(tables, vitals, tmp_path):
    (tmp_path / "catalog.json").write_text(json.dumps(CATALOG))
    daemon = vitals.serve(NOW, "--discover", *FILES, config=CONFIG)
    links = {link: name for table in tables.values() if "Name" in table.headings
             for name, link in table.links("Name").items() if link}
    assert len(links) > 30
    for link, name in links.items():
        found = daemon.get(link.replace("${status_page:raw}/", "/api/v1/health")).json()["objects"]
        assert [item["name"] for item in found] == [name], link

    boards = {operator: re.match(r"/d/kube-vitals-(\w+)\?var-operator=(.*?)&", link).groups()
              for operator, link in tables["overview", "By operator"].links("Operator").items()}
    assert all(operator == chosen for operator, (_, chosen) in boards.items())
    assert boards["cert-manager"][0] == "overview"
    assert sorted(board for board, _ in boards.values() if board != "overview") == [
        "hopr", "interconnect", "kalm", "submariner", "vpn"]


def test_an_operator_s_figures_read_as_its_users_say_them(grafana, tables):
    assert tables["vpn", "Providers"].cells(
        "Name", "Phase", "Slots", "Interval", "Interval used")[:3] == [
        ("ap-south", "ErrVerifyFailed", "0 of 5", "1.0 day", "108%"),
        ("us-east", "Active", "2 of 2", "12.0 hours", "37%"),
        ("eu-north", "Active", "3 of 5", "1.0 day", "37%")]
    assert tables["hopr", "Nodes"].cells("Name", "Phase")[0] == (
        "staging-b", "Initializing (yellow)")
    assert tables["interconnect", "Meshes"].cells("Name", "Routers") == [
        ("telemetry", "2 of 4"), ("backbone", "3 of 3"), ("edge", "3")]
    assert tables["submariner", "Tunnels"].cells("Status", "From", "To")[:2] == [
        ("error (red)", "north", "east"), ("error (red)", "east", "north")]
    assert tables["submariner", "Tunnels"].cells("Latency")[2] == ("112 ms (green)",)
    tiles = {("vpn", "Slots in use"): "5 of 22", ("vpn", "Masks with a slot"): "5 of 6",
             ("hopr", "Healthy nodes"): "3 of 4", ("hopr", "Identities in use"): "4 of 9",
             ("submariner", "Tunnel ends connected"): "4 of 6",
             ("interconnect", "Routers present"): "5 of 7",
             ("kalm", "Destinations found"): "1 of 1"}
    assert {key: grafana.tile(*key) for key in tiles} == tiles


@object_boards
def test_every_variable_has_values(grafana, name):
    variables = variables_of(name)
    assert "files" in grafana.options(variables["job"], "")
    assert grafana.options(variables["cluster"], "files") == []
    assert grafana.options(variables["cluster"], "named") == ["a", "b"]
    for chosen in variables.keys() & {"team", "operator", "kind", "namespace"}:
        options = grafana.options(variables[chosen], "files")
        assert options and options == grafana.options(variables[chosen], "named")


def test_the_variables_narrow_the_overview(grafana):
    def roots(**chosen):
        return {name for name, in grafana.panel("overview", "Root causes", by=["name"], **chosen)}

    assert roots(team="network") == {"ap-south", "east-gw-1", "north-gw-1"}
    assert roots(team="network", operator="Submariner") == {"east-gw-1", "north-gw-1"}
    assert roots(kind="(Hoprd|Certificate)") == {"staging-b", "expired"}
    assert grafana.options(variables_of("overview")["kind"], "files", operator="vpn-operator") == [
        "Mask", "MaskProvider"]
    explained = grafana.panel("overview", "Objects with a cause", by=["name"], team="network")
    assert explained.keys() == {("submariner",)}


@object_boards
def test_a_team_sees_no_object_of_another(grafana, name):
    for panel, target in targets(name):
        labels = {label for labels in grafana.ask(target, "files", team="nobody")
                  for label, _ in labels}
        assert not labels & {"name", "gateway", "remote_cluster"}, panel["title"]


@object_boards
@pytest.mark.parametrize("job", ["replicas", "shards"])
def test_more_processes_give_the_same_numbers(grafana, name, job):
    for panel, target in targets(name):
        assert grafana.ask(target, job) == pytest.approx(grafana.ask(target, "files")), (
            panel["title"])


def test_the_overview_agrees_with_the_health_api(grafana, vitals, tmp_path):
    (tmp_path / "catalog.json").write_text(json.dumps(CATALOG))
    report = vitals.run("check", "-o", "json", "--discover", *FILES, NOW, config=CONFIG).json()
    for state in ("degraded", "unknown", "progressing"):
        assert grafana.tile("overview", state.title()) == report["counts"][state]
        assert grafana.tile("overview", state.title(), "named") == 2 * grafana.tile(
            "overview", state.title(), "live")
    listed = {key for title in ("Root causes", "Objects with a cause", "Unknown or progressing")
              for key in grafana.panel("overview", title, by=["name", "reason"])}
    assert listed == {
        (item["name"], item["reason"]) for item in report["objects"]
        if item["state"] in ("degraded", "unknown", "progressing")
        and item["reason"] != "NotReported"}

    states = ["degraded", "unknown", "healthy"]
    for title, label in [("By cluster", "cluster"), ("By operator", "operator"),
                         ("By team", "label_team")]:
        rows = grafana.panel("overview", title, by=[label, *states])
        for column, state in enumerate(states, 1):
            assert sum(int(row[column]) for row in rows if row[column] != "NaN") == (
                report["counts"][state]), title


def test_a_choice_of_namespaces_keeps_cluster_scoped_objects(grafana):
    assert grafana.tile("vpn", "Slots in use", namespace="other") == "none"
    assert ("wildcard",) in grafana.panel("kalm", "Certificates", by=["name"], namespace="other")


def test_the_latency_table_shows_no_dead_tunnel_as_fast(grafana, tables):
    table = tables["submariner", "Latency, cluster by cluster"]
    assert table.headings == ["From \\ to", "east", "north", "west"]
    assert table.cells(*table.headings) == [
        ("east", "– (transparent)", "error (red)", "68.9 ms (green)"),
        ("north", "error (red)", "– (transparent)", "112 ms (green)"),
        ("west", "68.4 ms (green)", "112 ms (green)", "– (transparent)")]
    roles = grafana.panel("submariner", "Gateway roles", "traps", by=["gateway"])
    assert (roles["west-gw-1", ], roles["west-gw-2", ]) == (2, 1)
    assert ("west-gw-3",) not in roles  # it says "active", but its heartbeat is an hour old


def test_submariner_s_pods_and_nodes_are_listed_only_if_something_is_wrong(grafana):
    tables = grafana.tables("traps", "submariner")
    assert tables["submariner", "Pods that are not ready"].cells("Component", "Ready") == [
        ("gateway", "0 of 1"), ("globalnet", "0 of 1"), ("routeagent", "4 of 5")]
    assert tables["submariner", "Nodes that do not reach a cluster"].cells("To", "Status") == [
        ("east", "connecting"), ("south", "error")]
