"""Real servers on loopback, and clients for them, for the end-to-end tests and the benchmarks."""

from rig.api import Api, ApiError, Object, custom_resource_definition, load_objects
from rig.cluster import Cluster
from rig.daemon import HTTP1, Daemon, Outcome, Vitals
from rig.exposition import Metrics, Sample
from rig.files import dump, replace_file
from rig.process import Process, eventually, free_port, run
from rig.programs import ROOT, Missing, program, shared
from rig.prometheus import Prometheus, Service, pushgateway
from rig.web import Reply, fetch

__all__ = [
    "Api", "ApiError", "Cluster", "Daemon", "HTTP1", "Metrics", "Missing", "Object", "Outcome",
    "Process", "Prometheus", "ROOT", "Reply", "Sample", "Service", "Vitals",
    "custom_resource_definition", "dump", "eventually", "fetch", "free_port", "load_objects",
    "program", "pushgateway", "replace_file", "run", "shared",
]
