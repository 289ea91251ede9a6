# Severities, and the short form for a phase. Invented objects, model-labelled.
base:
  apiVersion: example.com/v1
  kind: Store
  metadata: {creationTimestamp: $now-9d}
  status: {phase: Up, ready: 3, backedUp: true}
resources:
  - groupVersionKind: {group: example.com, kind: Store}
    health:
      - {when: "!status.backedUp", state: degraded, reason: BackupFailed}
      - {when: has(status.audit), after: status.audit, state: degraded, reason: AuditLate}
      - {phase: [Moving, Copying], deadline: none, state: progressing, reason: Moving}
      - {when: status.ready == 0, heldFor: 5m, state: degraded, reason: Down, severity: critical}
      - {phase: Lost, state: degraded, reason: Down}
      - {phase: [Failed], finished: status.?ended, state: degraded, reason: RunFailed}
      - {phase: [Botched], finished: status.?ended, state: degraded, reason: Botched, severity: warning}
      - {phase: [Up], state: healthy, reason: Up}
overrides:
  - {namespaces: [staging], maxSeverity: warning}
  - {namespaces: [sandbox], maxSeverity: info}
watch: ["*.example.com"]
cases:
  - {is: progressing Moving, object: {status: {phase: Copying}}, says: The phase is Copying.}
  - {case: status.state is a phase too, object: {status: {phase: null, state: Lost}}, is: degraded Down}
  - {case: but not beside status.phase, object: {status: {state: Lost}}, is: healthy Up}
  - story: the rules of one reason share its severity
    object: {status: {phase: Lost}}
    opens: critical Down
  - story: a worse fault below one that holds
    object: {status: {backedUp: false}}
    opens: warning BackupFailed
    then: [{at: 1h, object: {status: {phase: Lost}}, opens: critical Down, is: degraded Down}]
  - story: a worse fault that takes time
    object: {status: {backedUp: false, ready: 0}}
    opens: warning BackupFailed
    then: [{at: 4m, is: degraded BackupFailed}, {at: 6m, opens: critical Down}]
  - story: a rule that is no fault excuses what is below it
    object: {status: {backedUp: false, phase: Moving, ready: 0}}
    opens: warning BackupFailed
    then: [{at: 1h, is: degraded BackupFailed}]
  - story: also from a fault that comes later
    object: {status: {audit: $now+20m, phase: Moving, ready: 0}}
    then: [{at: 1h, opens: warning AuditLate}]
  - story: a failed run is for its author, although the conventions see a failure too
    object: {status: {phase: Failed, ended: $now}}
    opens: info RunFailed
  - story: unless its rule says more
    object: {status: {phase: Botched, ended: $now}}
    opens: warning Botched
  - story: a cap
    object: {metadata: {namespace: staging}, status: {phase: Lost}}
    opens: warning Down
  - story: what is capped does not grow worse
    object: {metadata: {namespace: sandbox}, status: {backedUp: false}}
    opens: info BackupFailed
    then: [{at: 1m, object: {status: {phase: Lost}}, is: degraded Down}]
  - story: a capped root still alerts for what it explains
    resources:
      - groupVersionKind: {group: example.com, kind: Store}
        dependsOn: [{kind: Store, ref: spec.needs}]
        health: [{phase: Lost, state: degraded, reason: Down, severity: critical}]
    object: {metadata: {namespace: sandbox}, status: {phase: Lost}}
    opens: info Down
    then:
      - with: {shop: {kind: Store, spec: {needs: {name: it, namespace: sandbox}}, status: {phase: Lost}}}
        opens: critical Down
  - story: a reason has one severity, and the worse counts
    configErrors: 1
    resources:
      - groupVersionKind: {group: example.com, kind: Store}
        health:
          - {phase: Up, state: degraded, reason: Down, severity: info}
          - {phase: Lost, state: degraded, reason: Down, severity: critical}
    opens: critical Down
  - case: a severity that is none, and a phase beside a path
    configErrors: 2
    resources:
      - groupVersionKind: {group: example.com, kind: Store}
        health:
          - {phase: Lost, state: degraded, reason: Down, severity: page}
          - {phase: Lost, path: [status, ready], equals: 0, state: degraded, reason: Down}
    is: unknown InvalidRule
---
base: {apiVersion: example.com/v1, kind: Build}
watch: ["*.example.com"]
cases:
  - story: by the conventions, a failed run is for its author
    object: {status: {phase: Failed, completionTime: $now}}
    opens: info PhaseFailed
  - story: and what lives on is a warning
    object: {status: {phase: Failed}}
    opens: warning PhaseFailed
