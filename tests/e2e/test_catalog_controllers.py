"""Each kind of the catalog is tied to the workload that reconciles it, and to no other."""

import pytest

import rig
from rig.examples import NOW
from rig.workloads import bare, workload

NAME, COMPONENT = "app.kubernetes.io/name", "app.kubernetes.io/component"
FLUX = "toolkit.fluxcd.io"


def runs(name, image, *kinds, labels=None, args=()):
    return name, image, labels or {}, list(args), kinds


# Each is named as its operator's manifests name it. One with no kinds only resembles a controller.
WORKLOADS = [
    runs("source-controller", "fluxcd/source-controller", f"HelmChart.source.{FLUX}"),
    runs("kustomize-controller", "fluxcd/kustomize-controller", f"Kustomization.kustomize.{FLUX}"),
    runs("helm-controller", "fluxcd/helm-controller", f"HelmRelease.helm.{FLUX}"),
    runs("reflector", "fluxcd/image-reflector-controller", f"ImagePolicy.image.{FLUX}"),
    runs("automation", "fluxcd/image-automation-controller", f"ImageUpdateAutomation.image.{FLUX}"),
    runs("applications", "argoproj/argocd", "Application.argoproj.io",
         args=["/usr/local/bin/argocd-application-controller"]),
    runs("sets", "argoproj/argocd", "ApplicationSet.argoproj.io",
         labels={NAME: "argocd-applicationset-controller"}),
    runs("argocd-server", "argoproj/argocd", args=["/usr/local/bin/argocd-server"]),
    runs("argo-rollouts", "argoproj/argo-rollouts", "Rollout.argoproj.io"),
    runs("workflows", "argoproj/workflow-controller", "CronWorkflow.argoproj.io"),
    runs("events", "argoproj/argo-events", "Sensor.argoproj.io", args=["controller"]),
    runs("a-sensor", "argoproj/argo-events", args=["sensor-service"]),
    runs("eso", "external-secrets/external-secrets", "ExternalSecret.external-secrets.io"),
    runs("eso-webhook", "external-secrets/external-secrets"),
    runs("eso-cert-controller", "external-secrets/external-secrets"),
    runs("keda-operator", "kedacore/keda", "ScaledObject.keda.sh"),
    runs("keda-metrics", "kedacore/keda-metrics-apiserver"),
    runs("flagger", "fluxcd/flagger", "Canary.flagger.app"),
    runs("tekton-pipelines-controller", "tektoncd/controller-10a3", "TaskRun.tekton.dev"),
    runs("tekton-triggers-controller", "tektoncd/controller-f656",
         "EventListener.triggers.tekton.dev"),
    runs("contour", "projectcontour/contour", "HTTPProxy.projectcontour.io", args=["serve"]),
    runs("envoy", "projectcontour/contour", args=["envoy", "shutdown-manager"]),
    runs("istiod", "istio/pilot", "WorkloadEntry.networking.istio.io", args=["discovery"]),
    runs("serving", "cmd/controller", "Revision.serving.knative.dev",
         labels={NAME: "knative-serving", COMPONENT: "controller"}),
    runs("eventing", "cmd/controller", "PingSource.sources.knative.dev",
         labels={NAME: "knative-eventing", COMPONENT: "eventing-controller"}),
    runs("kserve", "kserve/kserve-controller", "InferenceService.serving.kserve.io",
         labels={"control-plane": "kserve-controller-manager"}),
    runs("admission", "kyverno/kyverno", "Policy.kyverno.io"),
    runs("cleanup", "kyverno/cleanup-controller", "CleanupPolicy.kyverno.io"),
    runs("olm-operator", "operator-framework/olm", "ClusterServiceVersion.operators.coreos.com"),
    runs("catalog-operator", "operator-framework/olm", "Subscription.operators.coreos.com"),
    runs("sealed", "bitnami/sealed-secrets-controller", "SealedSecret.bitnami.com"),
    runs("keycloak", "keycloak/keycloak-operator", "Keycloak.k8s.keycloak.org",
         labels={NAME: "keycloak-operator"}),
    runs("legacy", "keycloak/keycloak-operator", "KeycloakRealm.keycloak.org",
         labels={"name": "keycloak-operator"}),
    runs("grafana", "grafana/grafana-operator", "Grafana.grafana.integreatly.org"),
    runs("recommender", "autoscaling/vpa-recommender", "VerticalPodAutoscaler.autoscaling.k8s.io"),
]


@pytest.mark.parametrize("half", [0, 1])
def test_a_dead_controller_leaves_only_its_own_kinds(vitals, half):
    items, expected = [], {}
    for place, (name, image, labels, args, kinds) in enumerate(WORKLOADS):
        dead = bool(kinds) and place % 2 == half
        items.append(workload(f"{name}/{name}", available=int(not dead), args=args,
                              image=f"registry.example.com/{image}:v1"))
        items[-1]["metadata"]["labels"] = labels
        for kind, _, group in (one.partition(".") for one in kinds):
            items.append(bare(f"{group}/v1", kind, "shop/it"))
            expected |= {kind: name} if dead else {}
    outcome = vitals.run("check", NOW, "--from=-", "--discover", "-o=json",
                         stdin=rig.dump(items))
    assert {row["kind"]: row["cause"]["name"] for row in outcome.json()["objects"]
            if "cause" in row} == expected
