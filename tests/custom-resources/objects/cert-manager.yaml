apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: shop, namespace: shop}
status:
  notBefore: "2026-01-01T00:00:00Z"
  notAfter: "2026-04-01T00:00:00Z"
  conditions:
    - {type: Ready, status: "True", reason: Ready, message: Certificate is up to date}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: shop, namespace: staging}
status:
  conditions:
    - {type: Issuing, status: "True", reason: DoesNotExist, message: ""}
    - type: Ready
      status: "False"
      reason: Failed
      message: "order \"shop-1\" failed:\n\tC:\\ is not a zone – giving up"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: new, namespace: shop}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: acme, namespace: shop}
status:
  conditions: [{type: Ready, status: "True", reason: ACMEAccountRegistered}]
