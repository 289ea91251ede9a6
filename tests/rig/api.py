"""A thin client for the Kubernetes API."""

import http.client
import json
import ssl
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from rig.process import eventually

Object = dict[str, Any]

_RBAC = "rbac.authorization.k8s.io"


class ApiError(OSError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class _Loader(yaml.CSafeLoader):
    """Leaves as text what Kubernetes does: timestamps, and a lone "="."""

    yaml_constructors = yaml.CSafeLoader.yaml_constructors | {
        f"tag:yaml.org,2002:{tag}": yaml.CSafeLoader.construct_yaml_str
        for tag in ("timestamp", "value")}


def load_objects(*paths: Path) -> list[Object]:
    """The objects in YAML files, or in folders of them, with Lists unwrapped."""
    files = [file for path in paths
             for file in (sorted(path.rglob("*.yaml")) if path.is_dir() else [path])]
    documents = [document for file in files
                 for document in yaml.load_all(file.read_text(), _Loader) if document]
    return [item for document in documents for item in document.get("items", [document])]


def custom_resource_definition(group: str, kind: str, versions: Sequence[str] = ("v1",),
                               namespaced: bool = True, status_subresource: bool = False,
                               plural: str | None = None) -> Object:
    """A CRD that takes any fields. The first version is the stored one."""
    plural = plural or kind.lower() + "s"
    schema = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "names": {"kind": kind, "plural": plural},
            "scope": "Namespaced" if namespaced else "Cluster",
            "versions": [{
                "name": version, "served": True, "storage": version == versions[0],
                "schema": {"openAPIV3Schema": schema},
                "subresources": {"status": {}} if status_subresource else {},
            } for version in versions],
        },
    }


def with_conversion_webhook(crd: Object, port: int) -> Object:
    """The CRD, with a conversion webhook on that port of loopback."""
    webhook = {"conversionReviewVersions": ["v1"],
               "clientConfig": {"url": f"https://127.0.0.1:{port}/"}}
    return crd | {"spec": crd["spec"] | {"conversion": {"strategy": "Webhook", "webhook": webhook}}}


class Api:
    """Threads may share one: each keeps a connection of its own open."""

    def __init__(self, port: int, ca_file: Path, token: str) -> None:
        self._port = port
        self._ca_file = ca_file
        self._token = token
        self._local = threading.local()
        self._discovered: dict[str, list[Object]] = {}
        self._cluster_scoped: dict[str, Object] = {}

    def request(self, method: str, path: str, body: Any = None,
                content_type: str = "application/json") -> Any:
        """The answer, decoded if it is JSON. Raises ApiError unless the status is 2xx."""
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": content_type}
        payload = None if body is None else json.dumps(body, ensure_ascii=False).encode()
        for _ in range(30):
            response, answer = self._exchange(method, path, payload, headers)
            if response.status != 429:  # a new kind's storage is still starting
                break
            time.sleep(0.2)
        if response.status >= 300:
            raise ApiError(response.status, f"{method} {path}: {response.status} {answer[:1000]}")
        return json.loads(answer) if "json" in response.getheader("Content-Type", "") else answer

    def _exchange(self, method: str, path: str, payload: bytes | None,
                  headers: Mapping[str, str]) -> tuple[http.client.HTTPResponse, str]:
        connection = vars(self._local).pop("connection", None)
        reused = connection is not None
        if connection is None:
            connection = http.client.HTTPSConnection(
                "127.0.0.1", self._port, timeout=60,
                context=ssl.create_default_context(cafile=self._ca_file))
        try:
            connection.request(method, path, payload, dict(headers))
            response = connection.getresponse()
            answer = response.read().decode()
        except OSError:
            connection.close()
            if not reused:
                raise
            return self._exchange(method, path, payload, headers)  # the server has restarted
        self._local.connection = connection
        return response, answer

    def _resource(self, api_version: str, kind: str) -> tuple[str, bool, bool]:
        """The plural, whether it is namespaced, and whether its status is a subresource."""
        if not any(entry["kind"] == kind for entry in self._discovered.get(api_version, [])):
            self._discovered[api_version] = self.request("GET", _prefix(api_version))["resources"]
        entries = {entry["name"]: entry for entry in self._discovered[api_version]}
        for name, entry in entries.items():
            if entry["kind"] == kind and "/" not in name:
                return name, entry["namespaced"], f"{name}/status" in entries
        raise LookupError(f"{api_version} has no kind {kind}")

    def collection(self, api_version: str, kind: str, namespace: str | None = None) -> str:
        plural, namespaced, _ = self._resource(api_version, kind)
        scope = f"/namespaces/{namespace}" if namespaced and namespace else ""
        return f"{_prefix(api_version)}{scope}/{plural}"

    def path(self, item: Object) -> str:
        metadata = item["metadata"]
        namespace = metadata.get("namespace", "default")
        return f"{self.collection(item['apiVersion'], item['kind'], namespace)}/{metadata['name']}"

    def get(self, item: Object) -> Object:
        return dict(self.request("GET", self.path(item)))

    def apply(self, item: Object, namespace: str | None = None) -> Object:
        """Makes the stored object, status included, equal to `item`, and returns it.

        `namespace` replaces the object's own. Nulls are kept. A status that is a subresource is
        left alone if `item` has none.
        """
        _, namespaced, has_status = self._resource(item["apiVersion"], item["kind"])
        metadata = {key: value for key, value in item["metadata"].items() if key not in (
            "uid", "resourceVersion", "generation", "creationTimestamp", "managedFields",
            "deletionTimestamp", "deletionGracePeriodSeconds")}
        if namespaced and namespace:
            metadata["namespace"] = namespace
        item = item | {"metadata": metadata}
        path = self.path(item)
        try:
            stored = self.request("POST", path.rsplit("/", 1)[0], item)
        except ApiError as error:
            if error.status != 409:
                raise
            stored = self._replace(path, item, self.get(item))
        if has_status and "status" in item:
            stored = self._replace(f"{path}/status", item, stored)
        if not namespaced:
            self._cluster_scoped[path] = item
        return dict(stored)

    def _replace(self, path: str, item: Object, stored: Object) -> Any:
        version = {"resourceVersion": stored["metadata"]["resourceVersion"]}
        return self.request("PUT", path, item | {"metadata": item["metadata"] | version})

    def apply_all(self, items: Iterable[Object], namespace: str | None = None) -> list[Object]:
        """Also creates the namespaces that they are in."""
        items = list(items)
        names = {namespace or item["metadata"].get("namespace") for item in items}
        for name in filter(None, names):
            self.create_namespace(name)
        return [self.apply(item, namespace) for item in items]

    def patch(self, item: Object, changes: Object) -> Object:
        """A merge patch, which may reach into the status. None removes a field."""
        path, stored = self.path(item), item
        parts = {path: changes}
        if "status" in changes and self._resource(item["apiVersion"], item["kind"])[2]:
            parts = {path: {key: value for key, value in changes.items() if key != "status"},
                     f"{path}/status": {"status": changes["status"]}}
        for target, part in parts.items():
            if part:
                stored = self.request("PATCH", target, part, "application/merge-patch+json")
        return stored

    def delete(self, item: Object) -> None:
        """An object with a finalizer stays, with a deletionTimestamp."""
        self.request("DELETE", self.path(item))

    def create_namespace(self, name: str) -> None:
        self.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})

    def install_crds(self, crds: Iterable[Object]) -> list[Object]:
        """Returns once every served version is in discovery and the stored one can be watched."""
        stored = [self.apply({key: value for key, value in crd.items() if key != "status"})
                  for crd in crds]
        self._discovered.clear()
        paths = []
        for crd in stored:
            eventually(lambda: self._backdate(crd))
            spec = crd["spec"]
            for version in filter(lambda version: version["served"], spec["versions"]):
                api_version, kind = f"{spec['group']}/{version['name']}", spec["names"]["kind"]
                path = eventually(lambda: self.collection(api_version, kind))
                paths += [path] if version["storage"] else []
        # The first request starts a kind's storage. Only its watch cache can answer the second.
        for query in "limit=1", "resourceVersion=0":
            for path in paths:
                eventually(lambda: bool(self.request("GET", f"{path}?{query}")))
        return stored

    def _backdate(self, crd: Object) -> bool:
        """For 5 s after a CRD is established, the server delays each create of its kind by 2 s."""
        crd = self.get(crd)
        conditions = {one["type"]: one for one in crd["status"]["conditions"] or []}
        assert conditions["Established"]["status"] == "True", conditions
        conditions["Established"]["lastTransitionTime"] = "2020-01-01T00:00:00Z"
        return bool(self.request("PUT", f"{self.path(crd)}/status", crd))

    def remove_crds(self, crds: Iterable[Object]) -> None:
        """Returns once they are gone."""
        crds = list(crds)
        for crd in crds:
            spec = crd["spec"]
            version = next(version["name"] for version in spec["versions"] if version["storage"])
            path = f"/apis/{spec['group']}/{version}/{spec['names']['plural']}"
            for item in self.request("GET", path)["items"]:
                if item["metadata"].get("finalizers"):
                    self.patch(item, {"metadata": {"finalizers": None}})
            self.delete(crd)
        for crd in crds:
            eventually(lambda: not self.exists(crd))
        self._discovered.clear()

    def exists(self, item: Object) -> bool:
        try:
            return bool(self.get(item))
        except ApiError as error:
            if error.status == 404:
                return False
            raise

    def service_account(self, namespace: str, name: str, seconds: int = 3600) -> str:
        """Creates the account if need be, and returns a new token for it."""
        account = self.apply(
            {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name}}, namespace)
        answer = self.request("POST", f"{self.path(account)}/token",
                              {"spec": {"expirationSeconds": seconds}})
        return str(answer["status"]["token"])

    def grant(self, namespace: str, account: str, rules: Sequence[Object],
              only_in: str | None = None) -> Object:
        """Gives a service account these rules, cluster-wide or in one namespace.

        A second call replaces the rules. Deleting the binding that is returned revokes them.
        """
        role = "Role" if only_in else "ClusterRole"
        name = f"{namespace}-{account}"
        head = {"apiVersion": f"{_RBAC}/v1", "metadata": {"name": name}}
        self.apply({**head, "kind": role, "rules": list(rules)}, only_in)
        return self.apply({
            **head, "kind": f"{role}Binding",
            "roleRef": {"apiGroup": _RBAC, "kind": role, "name": name},
            "subjects": [{"kind": "ServiceAccount", "namespace": namespace, "name": account}],
        }, only_in)

    def clean_up(self) -> None:
        """Deletes the cluster-scoped objects that this client applied: every test can see them."""
        for path, item in reversed(self._cluster_scoped.items()):
            if item["kind"] == "Namespace":  # no controller runs that would finish its deletion
                continue
            try:
                if item["kind"] == "CustomResourceDefinition":
                    self.remove_crds([self.get(item)])
                else:
                    self.request("PATCH", path, {"metadata": {"finalizers": None}},
                                 "application/merge-patch+json")
                    self.request("DELETE", path)
            except ApiError as error:
                if error.status != 404:
                    raise
        self._cluster_scoped.clear()


def _prefix(api_version: str) -> str:
    return f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"
