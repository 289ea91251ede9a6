"""HealthPolicies, and the CRD that the chart installs for them."""

from rig.api import Object, load_objects
from rig.programs import ROOT

[POLICY_CRD] = load_objects(ROOT / "deploy/helm/kube-vitals/files/healthpolicy-crd.yaml")


def policy(path: str, *entries: Object) -> Object:
    namespace, name = path.split("/")
    return {"apiVersion": "kube-vitals.dev/v1alpha1", "kind": "HealthPolicy",
            "metadata": {"name": name, "namespace": namespace},
            "spec": {"resources": list(entries)}}
