import type { Board } from "../board.js";
import { daysLeft, daysUntil } from "../expiry.js";
import { CLUSTER, NAME, kindList, stateOf } from "../objects.js";
import { OPERATORS } from "../operators.js";
import { share } from "../panels.js";
import { OBJECT, partOf, perObject } from "../promql.js";
import { Scope } from "../scope.js";
import { list } from "../tables.js";
import { variablesOf } from "../variables.js";
import { attention, healthTimeline, operatorFigures, stateFigure } from "../verdicts.js";

const scope = new Scope(OPERATORS.kalm.group);

const certificates = daysUntil(perObject("httpscert_expiry_timestamp_seconds"));
const tokens = daysUntil(perObject("accesstoken_expiry_timestamp_seconds"));
const destinations = perObject("httproute_destinations");
const missing = perObject("httproute_missing_destinations");
const found = `(${destinations} - ${missing})`;

export const kalm: Board = {
  name: "kalm",
  title: "Kalm",
  description: "Kalm: certificates, access tokens, routes and DNS records.",
  variables: variablesOf(scope),
  top: [
    ...operatorFigures(scope),
    stateFigure(scope, "progressing"),
    share({
      title: "Destinations found",
      description: "Destinations of HttpRoutes that match a Service port.",
      part: `sum(${found})`,
      whole: `sum(${destinations})`,
      steps: ["degraded", [1, "healthy"]],
    }),
    kindList(scope, "HttpsCert", {
      title: "Certificates",
      description:
        "The soonest to expire first. One with no issuer was uploaded, and nothing renews it.",
      width: 14,
      height: 6,
      rows: `-${certificates}`,
      columns: [
        daysLeft(certificates),
        stateOf(scope, "HttpsCert"),
        CLUSTER,
        NAME,
        { label: "issuer", text: perObject("httpscert_info", ["issuer"]) },
      ],
      empty: "No certificate has a known expiry.",
    }),
    list({
      title: "Access tokens",
      description: "Tokens that expire, by the start of their names.",
      width: 10,
      height: 6,
      keys: OBJECT,
      rows: `-${tokens}`,
      columns: [daysLeft(tokens), CLUSTER, { label: "name" }],
      empty: "None expires, or none is read: that takes --enable AccessToken.",
      allSeen: scope.allSeen,
    }),
    attention(scope),
  ],
  rows: {
    Traffic: [
      kindList(scope, "HttpRoute", {
        title: "Routes",
        description: "How many of each one's destinations match a Service port.",
        width: 10,
        height: 6,
        rows: missing,
        columns: [
          stateOf(scope, "HttpRoute"),
          CLUSTER,
          NAME,
          {
            label: "destinations",
            width: 110,
            text: partOf(OBJECT, "destinations", found, destinations),
          },
        ],
        empty: "Kalm has checked no route.",
      }),
      kindList(scope, "DNSRecord", {
        title: "DNS records",
        description: "One is healthy if Kalm found it at the DNS provider.",
        width: 14,
        height: 6,
        rows: `(-${perObject("dnsrecord_configured")} or 0 * ${perObject("dnsrecord_info")})`,
        columns: [
          stateOf(scope, "DNSRecord"),
          CLUSTER,
          NAME,
          { label: "type", width: 80, text: perObject("dnsrecord_info", ["type"]) },
          { label: "domain", text: perObject("dnsrecord_info", ["domain"]) },
        ],
        empty: "There are no DNS records.",
      }),
    ],
    History: [healthTimeline(scope, 24)],
  },
};
