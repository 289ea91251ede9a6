# What the judge makes of several objects. Invented objects, model-labelled.
base: {apiVersion: example.com/v1, kind: App, spec: {db: main}, status: {phase: Up}}
namespaceLabels: [team]
resources:
  - &app
    groupVersionKind: {group: example.com, kind: App}
    dependsOn: [{kind: Db, ref: spec.db, reasons: [Waiting, NoDb]}, {kind: App, ref: spec.after}]
    maintenance: spec.draining
    health:
      - {phase: [NoDb], state: degraded, reason: NoDb}
      - {phase: [Crashed], state: degraded, reason: Crashed}
      - {phase: [Failed], finished: status.ended, state: degraded, reason: RunFailed}
      - {phase: [Copying], deadline: 45m, state: progressing, reason: Copying}
      - {phase: [Waiting], state: progressing, reason: Waiting}
      - {phase: [Up], state: healthy, reason: Up}
  - {<<: *app, groupVersionKind: {group: example.com, kind: Db}}
overrides:
  - {namespaces: [patient], thresholds: {progress: 2h}}
  - {namespaces: [hasty], thresholds: {progress: 20m}}
cases:
  - story: a dependency explains only the reasons that it names
    with: {main: &crashed {kind: Db, status: {phase: Crashed}}}
    opens: {main: warning Crashed}
    then:
      - {at: 1m, object: {status: {phase: NoDb}}, is: degraded NoDb}
      - {at: 2m, object: &crash {status: {phase: Crashed}}, opens: warning NoDb}
  - story: and their timeouts
    object: &waits {status: {phase: Waiting}}
    with: {main: *crashed}
    opens: {main: warning Crashed}
    then: [{at: 1h, is: degraded ProgressDeadlineExceeded}]
  - story: a run explains the failure that follows it
    with:
      check: &run
        kind: Db
        metadata: &owned {ownerReferences: [{apiVersion: example.com/v1, kind: App, name: it, uid: u, controller: true}]}
        status: {phase: Failed, ended: $now}
    opens: {check: info RunFailed}
    then: [{at: 10s, object: *crash, opens: {check: warning RunFailed}}]
  - story: but not one of the next day
    with: {check: *run}
    opens: {check: info RunFailed}
    then: [{at: 20h, object: *crash, opens: warning Crashed}]

  - story: a dependency that comes a little later
    object: *waits
    says: The phase is Waiting. Db here/main does not exist.
    then: [{at: 1m, with: {main: &up {kind: Db, status: {phase: Up}}}, says: The phase is Waiting.}, {at: 9m}]
  - story: one that is deleted counts from then, and from its object's trouble
    object: *waits
    with: {main: *up}
    then:
      - {at: 9m, with: {main: deleted}}
      - {at: 10m59s}
      - {at: 11m, opens: warning DependencyMissing, says: Db here/main does not exist.}
  - story: a fault of its own keeps its reason
    object: {status: {phase: NoDb}}
    with: {other: *up}
    opens: warning NoDb
    then: [{at: 1h, is: degraded NoDb, says: The phase is NoDb. Db here/main does not exist.}]
  - story: a sound object misses nothing, nor does one whose trouble is another
    with: {other: *up}
    then: [{at: 1h, object: {status: {phase: Copying}}}, {at: 90m, says: The phase is Copying.}]
  - story: a namespace that was not listed proves nothing
    object: *waits
    with: {other: {<<: *up, metadata: {namespace: elsewhere}}}
    then: [{at: 14m, says: The phase is Waiting.}]
  - story: a cluster-scoped one
    object: *waits
    with: {other: {<<: *up, metadata: {namespace: null}}}
    says: The phase is Waiting. Db main does not exist.

  - story: a deadline is inherited along a chain, and starts anew when the wait is over
    object: {spec: {db: null, after: api}, status: {phase: Waiting}}
    with:
      api: {kind: App, spec: {db: main}, status: {phase: Waiting}}
      main: &slow {kind: Db, status: {phase: Copying}}
    then:
      - {at: 40m, with: {main: *up}}
      - {at: 54m}
      - {at: 55m, opens: {api: warning ProgressDeadlineExceeded}, is: degraded}
  - story: an owner waits for its part, which is the root when it is late
    object: {spec: {db: null}, status: {phase: Waiting}}
    with: {part: &part {<<: *slow, metadata: *owned}}
    then: [{at: 44m, is: progressing}, {at: 45m, opens: {part: warning ProgressDeadlineExceeded}, is: degraded}]
  - story: but not for its predecessor's
    object: {metadata: {uid: new}, spec: {db: null}, status: {phase: Waiting}}
    with: {part: *part}
    then: [{at: 15m, opens: warning ProgressDeadlineExceeded}]
  - story: nor for parts that are made anew without end
    object: {spec: {db: null}, status: {phase: Waiting}}
    with: {p1: *part}
    then:
      - {at: 40m, with: {p1: deleted, p2: *part}}
      - {at: 80m, with: {p2: deleted, p3: *part}}
      - {at: 95m, opens: warning ProgressDeadlineExceeded}
  - story: two that wait for each other
    object: {spec: {db: null, after: twin}, status: {phase: Waiting}}
    with: {twin: {kind: App, status: {phase: Up}}}
    then:
      - {at: 5m, with: {twin: {spec: {after: it}, status: {phase: Waiting}}}}
      - {at: 20m, opens: {it: warning ProgressDeadlineExceeded, twin: warning ProgressDeadlineExceeded}}
  - story: a raised threshold extends a rule's deadline
    object: {metadata: {namespace: patient}, status: {phase: Copying}}
    then: [{at: 119m}, {at: 2h, opens: warning ProgressDeadlineExceeded}]
  - story: and never shortens it
    object: {metadata: {namespace: hasty}, status: {phase: Copying}}
    then: [{at: 44m}, {at: 45m, opens: warning ProgressDeadlineExceeded}]

  - story: a Namespace is set aside through a day
    object: *crash
    with:
      here: &ns
        apiVersion: v1
        kind: Namespace
        metadata: {namespace: null, annotations: {kube-vitals/ignore-until: "2026-01-16"}}
    then: [{at: 35h59m, is: suspended Ignored}, {at: 36h, opens: warning Crashed}]
  - story: a value that cannot be read shows on the object
    object: {metadata: {annotations: {kube-vitals/ignore-until: CANARY}}}
    says: The phase is Up. The annotation kube-vitals/ignore-until of App it is no date or time, so it sets nothing aside.
    unreadable: [the annotation kube-vitals/ignore-until]
  - story: and on those of its Namespace
    with: {here: *ns}
    then:
      - with: {here: {metadata: {annotations: {kube-vitals/ignore-until: "2026-02-30"}}}}
        says: The phase is Up. The annotation kube-vitals/ignore-until of Namespace here is no date or time, so it sets nothing aside.
  - story: a root that is set aside explains until it is mended
    object: {status: {phase: NoDb}}
    with: {main: *crashed}
    opens: {main: warning Crashed}
    then:
      - {at: 20m, with: {main: {metadata: {annotations: {kube-vitals/ignore-until: $now+1d}}}}}
      - {at: 2h, with: {main: *up}, opens: warning NoDb}
  - story: the operator's own flag
    object: {spec: {draining: true}, status: {phase: Crashed}}
    says: "Ignored until its maintenance flag is cleared, and otherwise degraded (Crashed): The phase is Crashed."
    then: [{at: 9d, object: {spec: {draining: false}}, opens: warning Crashed}]
  - story: one that is no bool sets nothing aside
    object: {spec: {draining: "yes"}, status: {phase: Crashed}}
    opens: warning Crashed
    unreadable: [maintenance]
---
base:
  apiVersion: example.com/v1
  kind: Plan
  metadata: {creationTimestamp: $now}
  spec: {cron: "@hourly"}
resources:
  - groupVersionKind: {group: example.com, kind: Plan}
    schedule: {runs: Copy, cron: spec.cron}
    health: [{state: healthy, reason: Scheduled}]
  - groupVersionKind: {group: example.com, kind: Copy}
    runOf: {kind: Plan, ref: spec.plan}
    health:
      - {phase: [Failed], finished: status.ended, state: degraded, reason: Failed}
      - {phase: [Done], finished: status.ended, state: healthy, reason: Done}
      - {since: metadata.creationTimestamp, deadline: 6h, state: progressing, reason: Running}
cases:
  - story: a failure stays cleared when the success is deleted
    with: {c1: &failed {kind: Copy, spec: {plan: it}, status: {phase: Failed, ended: $now}}}
    opens: {c1: info Failed}
    then:
      - {at: 1h, with: {c2: &done {<<: *failed, status: {phase: Done, ended: $now}}}}
      - {at: 2h, with: {c2: deleted}, is: {it: healthy, c1: suspended PastFailure}}
      - {at: 3h, opens: warning BackupOverdue, says: No good backup for 2h; one was due by 2026-01-15T15:00:00Z.}
  - story: an earlier success clears nothing, nor does another schedule's or one of the future
    with: {c1: *done}
    then:
      - {at: 1m, with: {c2: *failed}, opens: {c2: info Failed}}
      - at: 2m
        with: {c3: {<<: *done, spec: {plan: other}}, c4: {<<: *done, status: {phase: Done, ended: $now+9d}}}
        is: {c2: degraded}
  - story: a run that changes its end has failed once
    with: {c1: *failed}
    opens: {c1: info Failed}
    then: [{at: 1m, with: {c1: *failed}}, {at: 2m, with: {c2: *failed}, opens: warning RunsFailing}]
  - story: deleting the failed runs is no good news
    object: {metadata: {creationTimestamp: $now-1m}}
    with: {c1: *failed, c2: *failed}
    opens: warning RunsFailing
    then: [{at: 1m, with: {c1: deleted, c2: deleted}, is: degraded RunsFailing}, {at: 2m, with: {c3: *done}, is: healthy}]
  - story: a run that is stuck is the same incident
    with: {c1: {kind: Copy, metadata: {creationTimestamp: $now}, spec: {plan: it}, status: {phase: Running}}}
    then: [{at: 5h59m}, {at: 6h, opens: warning BackupOverdue, is: {c1: degraded}}]
  - story: a schedule that is made more frequent counts from the edit
    object: {spec: {cron: "@yearly"}}
    with: {c1: *done}
    then: [{at: 9d, object: {spec: {cron: "@every 2h"}}}, {at: 9d2h59m}, {at: 9d3h, opens: warning BackupOverdue}]
  - {story: runs that are not listed prove nothing, then: [{at: 9d, is: healthy}]}
  - story: nor does an expression that cannot be read
    object: {spec: {cron: CANARY}}
    with: {c1: *done}
    unreadable: [schedule.cron]
    then: [{at: 9d, is: healthy, unreadable: [schedule.cron]}]
---
base: {apiVersion: example.com/v1, kind: TrainingJob}
watch: ["*.example.com"]
cases:
  - case: a finished run is not running
    object: {conditions: {Created: True JobCreated, Running: False JobRunning, Succeeded: True JobSucceeded}}
    is: healthy
  - case: whatever it last said of that
    object: {conditions: {Running: False PodFailed, Complete: True}}
    is: healthy
