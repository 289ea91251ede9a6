"""`check --server` and `history --server`."""

import json

import pytest

import rig
from rig import dump
from rig.certificates import Authority
from rig.examples import EXAMPLES
from rig.history import WATCH, at, thing
from rig.scripted import Scripted


def test_check_gives_what_a_local_run_does(vitals, tmp_path):
    (tmp_path / "bad.json").write_text("{")
    codes = set()
    for source in EXAMPLES, [*EXAMPLES, "--from=bad.json"]:
        daemon = vitals.serve(*source)
        for filters in ([], ["--kind=Hoprd,Mask", "--state=healthy", "--limit=2"], ["--name=a&b c"],
                        ["--name=prices-3"], ["--name=us-east"], ["--kind=Mask", "-o", "json"]):
            local = vitals.run("check", *source, *filters)
            remote = vitals.run("check", f"--server={daemon.url}/", *filters)
            assert (remote.code, remote.stdout, remote.stderr) == (local.code, local.stdout, "")
            codes.add(remote.code)
    assert codes == {0, 1, 2, 3}


def test_more_than_a_page_is_fetched_and_a_shard_knows_every_object(vitals, tmp_path):
    (tmp_path / "dump.json").write_text(dump(thing(f"t{n}") for n in range(2400)))
    source = [WATCH, "--from=dump.json", "--total-shards=2", f"--now={at(0)}"]
    remote = vitals.run("check", f"--server={vitals.serve(*source).url}")
    assert remote.stdout == vitals.run("check", *source).stdout
    assert remote.stdout.count("\n") > 2400 and remote.stderr == ""


@pytest.mark.parametrize("command, code", [("check", 2), ("history", 0)])
def test_tls_and_a_token(vitals, tmp_path, command, code):
    authority = Authority(tmp_path / "authority")
    pair = authority.issue("/CN=server")
    (tmp_path / "token").write_text("CANARY-right\r\n")
    (tmp_path / "wrong").write_text("CANARY-wrong")
    daemon = vitals.serve(*EXAMPLES, f"--tls-cert-file={pair.certificate}",
                          f"--tls-key-file={pair.key}", "--auth-token-file=token",
                          tls=authority.client_context())
    ca = f"--server-ca-file={authority.certificate}"
    asked = vitals.run(command, f"--server={daemon.url}", ca, "--auth-token-file=token")
    assert asked.code == code and "ap-south" in asked.stdout
    for flags, message in ((["--auth-token-file=token"], "private CA in --server-ca-file"),
                           ([ca], "HTTP 401: it wants a token"),
                           ([ca, "--auth-token-file=wrong"], "does not accept the token"),
                           ([ca, "--auth-token-file=none"], "none")):
        refused = vitals.run(command, f"--server={daemon.url}", *flags)
        assert (refused.code, refused.stdout) == (3, "")
        assert message in refused.stderr and "CANARY" not in refused.stderr


@pytest.mark.parametrize("command", ["check", "history"])
@pytest.mark.parametrize("answer, message", [
    ((302, {"Location": "/login?CANARY"}, b""), "a redirect to"),
    ((200, {}, b"<html>CANARY"), "not one of kube-vitals"),
    ((200, {}, b""), "not one of kube-vitals"),
    ((200, {}, b'{"state": "healthy", "total": 0, "objects": []}'), "not one of kube-vitals"),
    ((502, {}, b"CANARY"), "HTTP 502"),
    ((400, {}, rb'{"error": "\u001b[2J"}'), r"HTTP 400: \x1b[2J"),
])
def test_any_other_answer_is_unknown(vitals, command, answer, message):
    requests = []
    with Scripted(lambda request: requests.append(request) or answer) as server:
        outcome = vitals.run(command, "--server=" + server.url.replace("//", "//me:CANARY@"))
    assert (outcome.code, outcome.stdout, len(requests)) == (3, "", 1)
    assert message in outcome.stderr and "CANARY" not in outcome.stderr


@pytest.mark.parametrize("command, route", [("check", "health"), ("history", "history")])
def test_text_from_the_server_stays_text(vitals, command, route):
    real = vitals.serve(*EXAMPLES).get(f"/api/v1/{route}").json()
    for item in real.get("objects") or real["changes"]:
        item.update(dict.fromkeys(("name", "kind", "time", "message"), "é\x1b[2J\x9b\u202e\n"))
    body = json.dumps(real, ensure_ascii=False, separators=(",\r", ":")).encode()
    with Scripted(lambda _: (200, {}, body)) as server:
        table, as_json = (vitals.run(command, f"--server={server.url}", "-o", form)
                          for form in ("table", "json"))
    assert r"é\x1b[2J\x9b\u202e\n" in table.stdout and as_json.json() == real
    assert not set(table.stdout + as_json.stdout) & set("\x1b\x9b\u202e\r")


def test_wait_outlasts_a_daemon_that_is_not_up_and_a_failure(vitals, tmp_path):
    address = f"127.0.0.1:{rig.free_port()}"
    (tmp_path / "dump.json").write_text(dump([thing("x", False)]))
    daemon = vitals.serve(WATCH, "--from=dump.json", listen=address)
    late = vitals.run("check", f"--server={daemon.url}", "--wait=0.1s")
    assert late.code == 2 and "not all is well after" in late.stderr and "NotReady" in late.stdout
    daemon.stop()

    waiting = vitals.spawn("check", f"--server={daemon.url}", "--wait=5m")
    waiting.wait_until(lambda: "cannot ask the server" in waiting.log)
    daemon.start()
    waiting.wait_until(lambda: "Thing x is NotReady" in waiting.log)
    (tmp_path / "dump.json").write_text(dump([thing("x")]))
    assert waiting.wait(60) == 0 and "healthy (1 object: 1 healthy)" in waiting.log


@pytest.mark.parametrize("flag", ["--from=x", "--selector=a=b", "--state-dir=s", "--now=" + at(0)])
def test_a_flag_that_a_daemon_would_not_heed_is_refused(vitals, flag):
    with Scripted(lambda _: (500, {}, b"")) as server:
        outcome = vitals.run("check", f"--server={server.url}", flag)
    assert outcome.code == 3
    assert f"check --server does not take {flag.split('=')[0]}" in outcome.stderr
