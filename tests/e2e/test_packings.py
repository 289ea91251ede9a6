"""Packed files within folders and each other, and all else in a dump that could hold an object."""

import bz2
import gzip
import io
import json
import lzma
import os
import random
import subprocess
import tarfile
import zipfile

import pytest
import yaml

from rig import dump
from rig.history import WATCH, thing
from rig.programs import program

GOOD = dump([thing("good")]).encode()
BAD = dump([thing("bad", False)]).encode()
BAD_YAML = yaml.safe_dump(thing("bad", False))


def tar(files):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def zstd(data):
    return subprocess.run([program("zstd")], input=data, capture_output=True, check=True).stdout


# How to pack a dump, by the name of the packed file.
PACKINGS = {
    "p.json.gz": gzip.compress,
    "p.json.bz2": bz2.compress,
    "p.json.xz": lzma.compress,
    "p.json.zst": zstd,
    "p.tar": lambda data: tar({"in.json": data}),
    "p.TGZ": lambda data: gzip.compress(tar({"in.json": data})),
    "p.tar.xz": lambda data: lzma.compress(tar({"in.json": data})),
    "p.zip": lambda data: zipped({"in.json": data}),
}


def check(vitals, files, *flags, path="dump"):
    """The exit code, the objects' names and stderr, for a folder of these files."""
    for name, data in files.items():
        (file := vitals.directory / "dump" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data.encode() if isinstance(data, str) else data)
    outcome = vitals.run("check", "-o=json", WATCH, f"--from={path}", *flags)
    return outcome.code, [found["name"] for found in outcome.json()["objects"]], outcome.stderr


@pytest.mark.parametrize("outer", [None, tar, zipped])
def test_every_packing_is_read_in_a_folder_or_archive_whatever_its_name(vitals, outer):
    files = {}
    for name, pack in PACKINGS.items():
        for called in name, name.replace(".", "-"):
            files[called] = pack(dump([thing(called, False)]).encode())
    assert check(vitals, {"all": outer(files)} if outer else files) == (2, sorted(files), "")


@pytest.mark.parametrize("name", ["p.TGZ", "p.zip"])
def test_an_archive_can_come_through_a_pipe(vitals, name):
    for flags in [], ["--now=auto"]:
        outcome = vitals.run("check", WATCH, "--from=-", *flags, stdin=PACKINGS[name](BAD))
        assert outcome.code == 2, outcome.stderr


@pytest.mark.parametrize("levels, code, names", [(16, 2, ["bad", "good"]), (17, 3, ["good"])])
def test_packings_nest_to_a_limit(vitals, levels, code, names):
    name, data = "bad.json", BAD
    for level in range(levels):
        name, data = [(name + ".gz", gzip.compress(data)), ("t.tar", tar({name: data})),
                      ("z.zip", zipped({name: data}))][level % 3]
    *found, log = check(vitals, {"good.json": GOOD, name: data})
    assert found == [code, names]
    assert ("/bad.json.gz: is packed deeper than the limit of 16 levels" in log) == (code == 3)


def test_the_limits_hold_for_all_that_is_within_one_archive(vitals):
    # Folders count as entries too, and the sanitizers' build reads them much faster than files.
    entry = tarfile.TarInfo("a")
    entry.type = tarfile.DIRTYPE
    inner = gzip.compress(entry.tobuf() * 1000) * 101 + gzip.compress(bytes(1024))
    code, _, log = check(vitals, {"b.tar": tar({"1.tgz": inner, "2.tgz": inner})})
    assert code == 3 and "2.tgz: the archive has more than the limit of 200000 entries" in log


@pytest.mark.parametrize("name", [name for name in PACKINGS if name != "p.zip"])
def test_files_joined_by_cat_are_all_read(vitals, name):
    joined = PACKINGS[name](GOOD) + PACKINGS[name](BAD)
    assert check(vitals, {name: joined}, path=f"dump/{name}") == (2, ["bad", "good"], "")


def test_what_is_joined_and_cannot_be_read_is_named(vitals):
    files = {f"zip-after-{name}": pack(GOOD) + PACKINGS["p.zip"](GOOD)
             for name, pack in PACKINGS.items()}
    files["p.zip"] = PACKINGS["p.zip"](GOOD) + PACKINGS["p.TGZ"](GOOD)
    files["held.tar"] = tar({"p.zip": PACKINGS["p.zip"](GOOD) * 2})
    code, _, log = check(vitals, files)
    assert code == 3 and [name for name in files if f"dump/{name}" not in log] == []


def test_padding_and_a_zip_s_comment_are_no_damage(vitals):
    commented = PACKINGS["p.zip"](dump([thing("zip")]))[:-2] + b"\2\0hi"
    files = {"p.tgz": PACKINGS["p.TGZ"](GOOD) + bytes(999), "p.zip": commented + bytes(99),
             "empty.tar": tar({}), "empty.zip": zipped({}), "empty.log.xz": lzma.compress(b"")}
    assert check(vitals, files) == (0, ["good", "zip"], "")


def flip(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at:][1:]


def test_a_wrong_checksum_is_named(vitals):
    stored = zipped({"in.json": GOOD}, zipfile.ZIP_STORED)
    with_log = gzip.compress(tar({"in.json": GOOD, "last.log": bytes(1 << 20)}))
    files = {"crc.json.gz": flip(gzip.compress(GOOD), -8),
             "size.json.gz": flip(gzip.compress(GOOD), -4),
             "crc.tgz": flip(with_log, -8),
             "crc.json.bz2": flip(bz2.compress(GOOD), 10),
             "crc.json.xz": flip(lzma.compress(GOOD), -30),
             "crc.json.zst": flip(zstd(GOOD), -1),
             "header.tar": flip(tar({"a.json": GOOD, "b.json": GOOD}), 1024),
             "crc.zip": stored.replace(b"Done", b"Fine")}
    for name, data in files.items():
        code, _, log = check(vitals, {name: data}, path=f"dump/{name}")
        assert code == 3 and name in log, name


def test_no_cut_and_no_changed_bit_loses_an_object_in_silence(vitals):
    chance = random.Random(1)
    files = {}
    for name, pack in PACKINGS.items():
        size = len(pack(GOOD).rstrip(b"\0")) if name == "p.tar" else len(pack(GOOD))
        for number in range(60):
            own = f"n{len(files):03}"
            whole = pack(dump([thing(own)]).encode())
            at = chance.randrange(min(size, len(whole)))
            # A plain tar file has a checksum for its headers alone.
            harmed = whole[:at] if number % 2 else flip(whole, at % 512 if name == "p.tar" else at)
            files[f"{own}/{name}"] = harmed
    told = {}
    batches = [dict(list(files.items())[start:start + 30]) for start in range(0, len(files), 30)]
    for number, batch in enumerate(batches):  # the log stops at 100 problems
        _, names, log = check(vitals, {f"{number}/{name}": data for name, data in batch.items()},
                              path=f"dump/{number}")
        errors = [line for line in log.splitlines() if "passed over" not in line]
        for name in batch:
            told[name] = name[:4] in names or any(name in error for error in errors)
    assert [name for name in told if not told[name]] == []


def test_a_tar_file_cut_between_two_entries_is_named(vitals):
    cut = tar({"a.json": GOOD, "b.json": BAD})[:1024]
    code, names, log = check(vitals, {"a.tar": cut, "b.tgz": gzip.compress(cut)})
    assert (code, names) == (3, ["good"])
    assert "a.tar: it is cut short" in log and "b.tgz: it is cut short" in log


@pytest.mark.parametrize("name, data, cause", [
    ("more.7z", b"7z\xbc\xaf\x27\x1c\0\4", "only tar, zip, gzip, bzip2, xz and zstd are read"),
    ("w.yaml.lz4", b"\x04\x22\x4d\x18\0", "only tar, zip"),
    ("download.tgz", b"Not Found", "expected a Kubernetes object"),
    ("things.gz", gzip.compress(BAD)[:20], "cut short"),
    ("things.txt", BAD_YAML + "---\nbroken: [", "things.txt:"),
    ("things.out", BAD_YAML.replace("  name", "\tname"), "indented with a tab"),
])
def test_what_may_hold_objects_and_cannot_be_read_is_unknown(vitals, name, data, cause):
    code, names, log = check(vitals, {"good.json": GOOD, name: data}, "--name=good")
    assert (code, names) == (3, ["good"]) and f"dump/{name}" in log and cause in log


def test_a_file_that_starts_with_an_object_is_read_whatever_its_name(vitals):
    def one(name):
        return yaml.safe_dump(thing(name))

    files = {"things.example.com": "# all\n" + one("a"), "things.yaml.txt": one("b"),
             "things.jsonl": f"{json.dumps(thing('c'))}\n{json.dumps(thing('d'))}\n",
             "raw": json.dumps({"kind": "Thing"} | thing("f")),
             "windows.txt": one("e").encode("utf-16"),
             "audit.log": '{"kind":"Event","apiVersion":"audit.k8s.io/v1","level":"Metadata"}\n{"k',
             "operator.log.gz": gzip.compress(b"started\n"), "README": "Some notes."}
    assert check(vitals, files) == (0, list("abcdef"), "")


@pytest.mark.parametrize("packed", [False, True])
def test_what_is_left_out_on_purpose_is_named(vitals, packed):
    left_out = {"w.yaml.bak": BAD, "w.json~": BAD, ".hidden/w.json": BAD,
                ".w.tgz": PACKINGS["p.TGZ"](BAD), "cut.log.gz": gzip.compress(b"started\n")[:-4],
                "debug.log": f"rendered: [\n---\n{BAD_YAML}".encode()}
    files = left_out | {"good.json": GOOD, ".github/ci.yml": b"on: push\n", "._good.json": b"\0\5"}
    code, names, log = check(vitals, {"all.tar": tar(files)} if packed else files)
    assert (code, names) == (0, ["good"])
    named = {name for line in log.splitlines() for name in line.rsplit(": ")[-1].split(", ")}
    assert named == {os.path.basename(name) for name in left_out}


def test_the_gate_takes_only_what_kubectl_would_apply(vitals, tmp_path):
    check(vitals, {"good.json": GOOD, "bad.tmpl": BAD})
    (tmp_path / "cluster.json").write_bytes(GOOD + BAD)
    outcome = vitals.run("check", "-f=dump", "--from=cluster.json")
    assert outcome.code == 0 and "but not named .yaml, .yml or .json: bad.tmpl" in outcome.stderr


def test_links_to_folders_are_followed_once(vitals, tmp_path):
    # As the kubelet mounts a ConfigMap whose items have paths.
    (tmp_path / "dump/..2026/sub").mkdir(parents=True)
    (tmp_path / "beside.json").write_text(dump([thing("beside")]))
    for link, target in {"..data": "..2026", "sub": "..data/sub", "up": "..", "self": "."}.items():
        (tmp_path / "dump" / link).symlink_to(target)
    os.mkfifo(tmp_path / "dump/pipe")
    assert check(vitals, {"..2026/sub/w.json": BAD, "good.json": GOOD}) == (2, ["bad", "good"], "")


@pytest.mark.parametrize("old", ["a.tgz", "z.tgz"])
def test_an_older_copy_does_not_hide_the_present_one(vitals, old):
    def at_version(version, ready):
        item = thing("x", ready)
        item["metadata"]["resourceVersion"] = version
        return dump([item]).encode()

    files = {old: PACKINGS["p.TGZ"](at_version("9", True)), "now.json": at_version("10", False)}
    assert check(vitals, files) == (2, ["x"], "")
