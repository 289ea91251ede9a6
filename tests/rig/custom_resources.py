"""Configs in kube-state-metrics' format, and objects for them."""

from collections.abc import Iterable
from pathlib import Path

from rig.api import Object, custom_resource_definition, load_objects
from rig.programs import ROOT

DATA = ROOT / "tests/custom-resources"
CASES = sorted((DATA / "cases").iterdir())
PUBLIC_OBJECTS = sorted((DATA / "objects").iterdir())  # each is named as the config it is for


def definitions_for(objects: Iterable[Object]) -> list[Object]:
    """A CRD for each kind, in the version and scope that its objects have."""
    kinds = {(*item["apiVersion"].split("/"), item["kind"], "namespace" in item["metadata"])
             for item in objects}
    crds = []
    for group, version, kind, namespaced in sorted(kinds):
        crd = custom_resource_definition(group, kind, [version], namespaced)
        if group.endswith(".k8s.io"):
            crd["metadata"]["annotations"] = {"api-approved.kubernetes.io": "unapproved, a test"}
        crds.append(crd)
    return crds


def load_config(path: Path) -> Object:
    """The config in a file, which may be the values of a Helm chart."""
    [config] = load_objects(path)
    if "kube-state-metrics" in config:
        return dict(config["kube-state-metrics"]["customResourceState"]["config"])
    return config


def metric_names(entry: Object) -> set[str]:
    prefix = entry.get("metricNamePrefix")
    prefix = "kube_customresource" if prefix is None else prefix
    return {"_".join(filter(None, (prefix, metric["name"]))) for metric in entry["metrics"]}
