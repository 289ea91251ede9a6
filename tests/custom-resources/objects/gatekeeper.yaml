apiVersion: constraints.gatekeeper.sh/v1beta1
kind: RequiredLabel
metadata: {name: must-have-owner}
spec: {enforcementAction: deny}
status:
  totalViolations: 3
  violations:
    - {enforcementAction: deny, kind: Namespace, name: shop, message: 'missing {"owner"}'}
    - {enforcementAction: warn, kind: Pod, name: web, namespace: shop, message: no owner}
    - {enforcementAction: warn, kind: Pod, name: web, namespace: shop, message: no owner}
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: AllowedRepo
metadata: {name: our-registry}
spec: {enforcementAction: dryrun}
status:
  totalViolations: 1
  violations: [{kind: Pod, name: job, namespace: staging, message: foreign image}]
---
apiVersion: constraints.gatekeeper.sh/v1beta1
kind: AllowedRepo
metadata: {name: not-audited}
