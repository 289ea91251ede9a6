// Slots and tunnels, drawn from the metrics of the objects that have them.

import { element } from "./dom.js";
import { viewLink } from "./view.js";
import { count, icon, latency, plural } from "./words.js";

export const PROVIDERS = { group: "vpn.beebs.dev", kind: "MaskProvider" };
export const GATEWAYS = { group: "submariner.io", kind: "Gateway,Submariner" };
export const PANEL_ROWS = 10;

const TUNNEL_STATES = { error: "degraded", connecting: "progressing", connected: "healthy" };
const TUNNEL_ORDER = ["degraded", "unknown", "progressing", "healthy"];

function samples(object, name) {
  return (object.metrics ?? []).filter((sample) => sample.name === `kube_vitals_${name}`);
}

export function slotBar(object) {
  const most = samples(object, "maskprovider_max_slots")[0]?.value;
  const used = samples(object, "maskprovider_active_slots")[0]?.value;
  if (most === undefined && used === undefined) return null;
  const full = used >= most;
  const share = full ? 1 : used / most || 0;
  return element(
    "span",
    { class: full ? "slots full" : "slots" },
    element(
      "svg",
      { class: "bar", "aria-hidden": "true" },
      element("rect", { width: `${Math.max(0, share) * 100}%`, height: "100%" }),
    ),
    element("span", {}, `${used ?? "?"} of ${most ?? "?"}`, full && ", full"),
  );
}

export function tunnelsOf(object, sources) {
  // A gateway that has stopped writing, or that cannot be read, says "connected" for ever.
  const outdated =
    object.reason === "StaleStatus" ||
    sources.some(
      ({ cluster, group, kind, state }) =>
        state !== "live" &&
        cluster === object.cluster &&
        group === object.group &&
        kind === object.kind,
    );
  const ends = ({ labels }) =>
    JSON.stringify([
      labels.local_cluster,
      labels.gateway,
      labels.remote_cluster,
      labels.remote_gateway,
    ]);
  const averages = new Map(
    samples(object, "submariner_connection_rtt_seconds")
      .filter((sample) => sample.labels.stat === "average")
      .map((sample) => [ends(sample), sample.value]),
  );
  return samples(object, "submariner_connection_status").map((sample) => ({
    ...sample.labels,
    seconds: averages.get(ends(sample)),
    outdated,
  }));
}

function tunnelState({ status, outdated }) {
  return outdated && status !== "error" ? "unknown" : (TUNNEL_STATES[status] ?? "unknown");
}

export function tunnelList(tunnels, limit = Infinity) {
  const rank = (tunnel) => TUNNEL_ORDER.indexOf(tunnelState(tunnel));
  const sorted = [...tunnels].sort((a, b) => rank(a) - rank(b) || b.seconds - a.seconds || 0);
  return element(
    "ul",
    { class: "lines tunnels" },
    sorted.slice(0, limit).map((tunnel) => {
      const measured = tunnel.seconds !== undefined && !tunnel.outdated;
      return element(
        "li",
        { title: `${tunnel.gateway} to ${tunnel.remote_gateway}` },
        icon(tunnelState(tunnel)),
        element(
          "span",
          { class: "label" },
          element("bdi", {}, tunnel.local_cluster),
          " → ",
          element("bdi", {}, tunnel.remote_cluster),
        ),
        element(
          "span",
          { class: `figure ${measured ? "" : tunnelState(tunnel)}` },
          measured ? latency(tunnel.seconds) : `${tunnel.outdated ? "was " : ""}${tunnel.status}`,
        ),
      );
    }),
  );
}

export function panel(id, title, note, ...children) {
  return element(
    "section",
    { id, class: "card panel", "data-key": title },
    element("h2", {}, title, element("small", {}, note)),
    children,
  );
}

export function tunnelPanel(gateways) {
  const tunnels = gateways?.objects.flatMap((object) => tunnelsOf(object, gateways.sources)) ?? [];
  if (!tunnels.length) return null;
  const partial = tunnels.length > PANEL_ROWS || gateways.total > gateways.objects.length;
  return panel(
    "tunnels",
    "Tunnels",
    "average round trip",
    tunnelList(tunnels, PANEL_ROWS),
    partial && viewLink(GATEWAYS, { class: "more" }, "More, by gateway"),
  );
}

export function slotPanel(providers) {
  if (!providers?.total) return null;
  return panel(
    "slots",
    "VPN slots",
    "in use",
    element(
      "ul",
      { class: "lines" },
      providers.objects.map((provider) => {
        const { cluster, namespace, name, state } = provider;
        return element(
          "li",
          {},
          icon(state),
          viewLink(
            { ...PROVIDERS, cluster, namespace, name },
            { class: "label", title: `${namespace}/${name} is ${state}` },
            name,
          ),
          slotBar(provider),
        );
      }),
    ),
    providers.total > providers.objects.length &&
      viewLink(
        PROVIDERS,
        { class: "more" },
        `The worst ${count(providers.objects.length)} of ${plural(providers.total, "provider")}`,
      ),
  );
}
