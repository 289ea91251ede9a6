"""Real servers on loopback, and clients for them, for the end-to-end tests and the benchmarks."""

from rig.api import Api, ApiError, Object, custom_resource_definition, load_objects
from rig.cluster import Cluster
from rig.daemon import Daemon, Outcome, Vitals
from rig.exposition import Metrics, Sample
from rig.process import Process, eventually, free_port, run
from rig.programs import ROOT, Missing, program, shared
from rig.prometheus import Prometheus, Service, pushgateway
from rig.web import Reply, fetch

__all__ = [
    "Api", "ApiError", "Cluster", "Daemon", "Metrics", "Missing", "Object", "Outcome", "Process",
    "Prometheus", "ROOT", "Reply", "Sample", "Service", "Vitals", "custom_resource_definition",
    "eventually", "fetch", "free_port", "load_objects", "program", "pushgateway", "run", "shared",
]
