"""`kube-vitals test` plays stories, and fails those whose incidents are not as told."""

import pytest

import rig

HEAD = """
watch: ["*.example.com"]
base:
  apiVersion: example.com/v1
  kind: Widget
  metadata: {generation: 1, creationTimestamp: $now-2d}
  conditions: {Ready: True Fine}
cases:
  - story: a life
    then:
"""


def play(vitals, *steps):
    return vitals.run("test", "-", stdin=HEAD + "".join(f"      - {step}\n" for step in steps))


def test_an_incident_between_two_steps_fails_a_story(vitals):
    busy = "{at: 1h, object: {conditions: {Ready: False Updating}}}"
    assert play(vitals, busy, "{at: 1h14m, object: {conditions: {Ready: True Fine}}}").code == 0
    outcome = play(vitals, busy, "{at: 2h, object: {conditions: {Ready: True Fine}}, is: healthy}")
    assert outcome.code == 1
    assert ("opens: did not expect warning ProgressDeadlineExceeded at 2026-01-15T13:15:00Z"
            in outcome.stdout)


def test_a_condition_keeps_its_date_until_its_status_changes(vitals):
    outcome = play(vitals, "{at: 1h, object: {conditions: {Ready: False Updating}}}",
                   "{at: 1h9m, object: {conditions: {Ready: False Starting}}}",
                   "{at: 2h, opens: warning ProgressDeadlineExceeded, says: "
                   "'Still Reconciling (Ready is False (Starting)) after at least 1h.'}")
    assert outcome.code == 0, outcome.stdout


def test_objects_come_and_go_beside_it(vitals):
    broken = "{part: {kind: Part, conditions: {Ready: False Failed}}}"
    outcome = play(vitals, f"{{at: 1m, with: {broken}, opens: {{part: warning NotReady}}}}",
                   "{at: 2m, with: {part: deleted}, is: {part: none, it: healthy}}",
                   "{at: 3m, with: {part: {}}, opens: {part: warning NotReady}}",
                   "{at: 4m, object: deleted, is: none}")
    assert outcome.code == 0, outcome.stdout


@pytest.mark.parametrize("step, complaint", [
    ("{opens: warning NotReady}", "opens: expected warning NotReady"),
    ("{object: {conditions: {Ready: False Failed}}, opens: critical NotReady}",
     "opens: did not expect warning NotReady"),
    ("{with: {b: {kind: Part, status: {phase: Failed}}}}",
     "did not expect warning PhaseFailed for b"),
    ("{opens: degraded NotReady}", "must be a severity and a reason"),
    ("{is: {nobody: healthy}}", 'no object so far has the key "nobody"'),
    ("{with: {b: {}}}", 'the object "b" needs a kind'),
    ("{with: {b: {apiVersion: other.org/v1, kind: Part}}}", "nothing reads Part.other.org"),
    ("{with: {b: {kind: Widget, metadata: {name: it}}}}", "have one kind and name"),
    ("{object: {status: {at: $now*2}}}", "a time is written as $now"),
    ("{object: {conditions: {Ready: Maybe}}}", "a condition is True, False or Unknown"),
    ("{object: gone}", "must be a map"),
])
def test_a_wrong_story_says_what_is_wrong(vitals, step, complaint):
    outcome = play(vitals, step)
    assert outcome.code == 1 and complaint in outcome.stdout, outcome.stdout


def test_the_story_of_the_manual_passes(vitals):
    manual = (rig.ROOT / "docs/add-an-operator.md").read_text().partition("# Stories")[2]
    outcome = vitals.run("test", "-", stdin=manual.split("```yaml\n")[1].split("```")[0])
    assert "1 passed, 0 failed" in outcome.stdout
