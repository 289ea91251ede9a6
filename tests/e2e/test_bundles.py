"""Folders and archives as people hand them over, and the time at which they were taken."""

import gzip
import io
import json
import tarfile
import zipfile

import pytest
import yaml

import rig
from rig.examples import NOW

GIB = 1 << 30


def widget(name, phase="Ready", uid=None, **status):
    return {"apiVersion": "example.com/v1", "kind": "Widget",
            "metadata": {"name": name, "namespace": "shop", "uid": uid or name},
            "status": {"phase": phase, **status}}


OTHER_DATA = {
    "analysis.json": '[{"name": "node.count", "insight": {"primary": "Nodes"}}]',
    "version.yaml": "apiVersion: example.org/v1\nkind: Bundle\nspec: {version: 1}\n",
    "resources.json": '[{"kind": "APIResourceList", "apiVersion": "v1", "resources": []}]',
    "pods.json": '{"metadata": {}, "items": [{"metadata": {"name": "p"}, "status": {"a": 1}}]}',
    "probe.json": '{"metadata": {"name": "p"}, "spec": {"containers": [{"name": "a"}]}}',
    "pods.yaml": "",
    "errors.json": '["no logs"]',
    "nothing.json": "null",
    "Chart.yaml": "apiVersion: v2\nname: shop\n",
    "off.yaml": "# nothing is rendered\n",
}
BUNDLE = {
    **{f"bundle/info/{name}": text for name, text in OTHER_DATA.items()},
    "bundle/objects/a.yaml": yaml.safe_dump([widget("a")]),
    "bundle/objects/a.json": json.dumps([widget("a")]),
    "bundle/objects/zürich/b.YML": yaml.safe_dump(widget("b")).encode("utf-16"),
    "bundle/objects/none.json": '{"apiVersion": "batch/v1", "kind": "JobList", "items": null}',
    "bundle/logs/operator.log": "{not read",
    "__MACOSX/bundle/objects/._a.yaml": "\0\5\26\7",
}


def pack(path, files):
    files = {name: text.encode() if isinstance(text, str) else text for name, text in files.items()}
    if path.suffix.lower() == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
    elif path.suffix:
        with tarfile.open(path, "w" if path.suffix == ".tar" else "w:gz") as archive:
            for name, data in files.items():
                entry = tarfile.TarInfo(f"./{name}")
                entry.size = len(data)
                archive.addfile(entry, io.BytesIO(data))
    else:
        for name, data in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(data)
    return path


def check(vitals, path, now=NOW, **options):
    return vitals.run("check", "-o=json", "--discover", now, "--from", path, **options)


def names(outcome):
    return [found["name"] for found in outcome.json()["objects"]]


@pytest.mark.parametrize("form", ["folder", "b.tar.gz", "b.tgz", "b.tar", "b.ZIP"])
def test_a_sound_bundle_passes_with_one_note(vitals, tmp_path, form):
    path = pack(tmp_path / form, BUNDLE)
    before = set(tmp_path.rglob("*"))
    outcome = check(vitals, path, env={"TMPDIR": str(tmp_path)})
    assert (outcome.code, names(outcome)) == (0, ["a", "b"])
    [note] = outcome.stderr.splitlines()
    assert f"passed over {len(OTHER_DATA)} files with no Kubernetes object" in note
    assert set(tmp_path.rglob("*")) == before


WHOLE = yaml.safe_dump(widget("c", "Failed"))
DAMAGED = {
    "empty": "",
    "json-cut-short": json.dumps([widget("c")])[:30],
    "cut-in-the-type": WHOLE[:20],
    "cut-after-the-type": WHOLE[:WHOLE.index("metadata")],
    "head-lost": WHOLE[WHOLE.index("metadata"):],
    "no-kind": WHOLE.replace("kind: Widget\n", ""),
    "no-metadata": yaml.safe_dump(widget("c") | {"metadata": None}),
    "list-cut-short": "apiVersion: v1\nitems:\n",
    "bad-yaml": WHOLE.replace("  name", "\tname"),
    "refusal": '{"apiVersion": "v1", "kind": "Status", "status": "Failure", "code": 403}',
    "stranger-among-objects": "- 1\n" + yaml.safe_dump([widget("a")]),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_broken_file_that_may_hold_an_object_counts(vitals, tmp_path, damage):
    files = BUNDLE | {"bundle/objects/c.yaml": DAMAGED[damage]}
    outcome = check(vitals, pack(tmp_path / "b.tgz", files))
    assert (outcome.code, names(outcome)) == (3, ["a", "b"])
    assert "b.tgz/bundle/objects/c.yaml:" in outcome.stderr


def test_an_empty_file_counts_if_a_custom_kind_can_have_its_name(vitals, tmp_path):
    outcome = check(vitals, pack(tmp_path / "b.tgz", BUNDLE | {"longhorn.io/nodes.yaml": ""}))
    assert outcome.code == 3 and "nodes.yaml: empty" in outcome.stderr


@pytest.mark.parametrize("written", [lambda item: json.dumps(item) + "\n", yaml.safe_dump])
def test_the_logs_in_a_cluster_info_dump_are_skipped(vitals, tmp_path, written):
    log = ('==== START logs for container a of pod shop/a ====\n{"broken\n---\nlast line'
           "==== END logs for container a of pod shop/a ====\n")
    (tmp_path / "dump.json").write_text(written(widget("a")) + 2 * log + written(widget("b")))
    outcome = check(vitals, tmp_path / "dump.json")
    assert (outcome.code, names(outcome)) == (0, ["a", "b"])


def test_what_is_named_must_hold_objects(vitals, tmp_path):
    folder = pack(tmp_path / "other", OTHER_DATA)
    for path, cause in ((folder, "with a Kubernetes object in it"),
                        (folder / "analysis.json", "analysis.json:1: not a Kubernetes object"),
                        (pack(tmp_path / "logs.zip", {"a.log": ""}), "the archive has no .yaml"),
                        (tmp_path / "gone.tgz", "gone.tgz: No such file")):
        outcome = vitals.run("metrics", "--from", path)
        assert outcome.code == 1 and cause in outcome.stderr


@pytest.mark.parametrize("form", ["b.tar.gz", "b.tgz", "b.zip", "b.tar"])
@pytest.mark.parametrize("share", [0, 0.01, 0.6, 0.9])
def test_an_archive_that_is_cut_short_never_passes(vitals, tmp_path, form, share):
    path = pack(tmp_path / form, {f"{n}.json": json.dumps(widget(f"w{n}")) for n in range(300)})
    whole = path.read_bytes()
    path.write_bytes(whole[:int(len(whole) * share)])
    outcome = check(vitals, path)
    assert outcome.code == 3 and form in outcome.stderr


def test_one_gzipped_dump(vitals, tmp_path):
    (tmp_path / "dump.yaml.gz").write_bytes(gzip.compress(WHOLE.encode()))
    outcome = check(vitals, "dump.yaml.gz")
    assert (outcome.code, names(outcome)) == (2, ["c"])


def test_folders_of_an_archive_can_be_clusters(vitals, tmp_path):
    path = pack(tmp_path / "b.zip", {
        "all/alder/w.yaml": yaml.safe_dump(widget("w", "Failed", "one")),
        "all/zürich/w.yaml": yaml.safe_dump(widget("w", "Ready", "two"))})
    assert [(found["cluster"], found["state"]) for found in check(vitals, path).json()["objects"]
            ] == [("alder", "degraded"), ("zürich", "healthy")]


def test_clusters_are_named_by_the_folders_in_which_namesakes_paths_differ(vitals, tmp_path):
    uids = {"eu/a/x": "1", "eu/a/y": "1", "eu/b": "2", "us/c/x": "3"}
    files = {f"{folder}/w.json": json.dumps(widget("w", uid=uid)) for folder, uid in uids.items()}
    path = pack(tmp_path / "all", files | {"eu/d/x/v.json": json.dumps(widget("v"))})
    assert [found["cluster"] for found in check(vitals, path).json()["objects"]] == [
        "eu/a", "eu/b", "eu/d", "us"]


def test_links_in_an_archive_are_not_followed(vitals, tmp_path):
    (tmp_path / "outside.yaml").write_text(WHOLE)
    path = pack(tmp_path / "b.tar", {"a.json": json.dumps(widget("a"))})
    with tarfile.open(path, "a") as archive:
        for kind in (tarfile.SYMTYPE, tarfile.LNKTYPE):
            link = tarfile.TarInfo("link.yaml")
            link.type, link.linkname = kind, str(tmp_path / "outside.yaml")
            archive.addfile(link)
    outcome = check(vitals, path)
    assert (outcome.code, names(outcome)) == (0, ["a"])
    assert "1 file that an archive only links to: link.yaml" in outcome.stderr


@pytest.mark.parametrize("name, size, cause", [
    ("huge.log", 8 * GIB + 1, "unpacks to more than the limit of 8192 MiB"),
    ("huge.yaml", 2 * GIB + 1, "huge.yaml: larger than the limit of 2048 MiB")])
def test_an_archive_past_a_limit_is_refused_by_its_header(vitals, tmp_path, name, size, cause):
    entry = tarfile.TarInfo(name)
    entry.size = size
    (tmp_path / "b.tgz").write_bytes(gzip.compress(entry.tobuf() + bytes(4096)))
    outcome = check(vitals, "b.tgz")
    assert outcome.code == 3 and cause in outcome.stderr


def test_now_auto_takes_the_last_time_that_is_recorded_as_past(vitals, tmp_path):
    dump = yaml.safe_dump_all([
        widget("a", lastSync="2020-05-01T10:00:00Z", notAfter="2020-08-01T00:00:00Z"),
        widget("b", lastSync="2999-01-01T00:00:00Z"),
        {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": {"name": "node"},
         "spec": {"renewTime": "2020-05-01T10:04:59.5Z"}}])
    for path in ("-", pack(tmp_path / "b.zip", {"dump.yaml": dump})):
        outcome = check(vitals, path, "--now=auto", stdin=dump)
        assert (outcome.json()["now"], names(outcome)) == ("2020-05-01T10:05:00Z", ["a", "b"])
        assert "as of 2020-05-01T10:05:00Z" in outcome.stderr
    assert "record no time" in check(vitals, "-", "--now=auto", stdin=WHOLE).stderr
    assert "the files of --from" in vitals.run("validate", "--now=auto").stderr


def test_now_auto_keeps_an_old_dump_s_heartbeats_alive(vitals):
    def reasons(*flags):
        report = vitals.run("check", "-o=json", "--from", rig.ROOT / "examples", *flags).json()
        return {(found["kind"], found["name"]): found["reason"] for found in report["objects"]}

    assert reasons("--now=auto") == reasons(NOW) != reasons()
