import { operatorTop, type Board } from "../board.js";
import { bars, graph, timeline } from "../panels.js";
import {
  OBJECT,
  OBJECT_LEGEND,
  coded,
  countByState,
  maxBy,
  ofObject,
  perObject,
} from "../promql.js";
import type { Scale } from "../states.js";

const group = "vpn.beebs.dev";

const PROVIDER_PHASES: Scale = {
  Ready: "healthy",
  Active: "healthy",
  Verified: "progressing",
  Verifying: "progressing",
  Pending: "progressing",
  Terminating: "progressing",
  Unknown: "unknown",
  ErrSecretNotFound: "degraded",
  ErrVerifyFailed: "degraded",
};
const MASK_PHASES: Scale = {
  Active: "healthy",
  Pending: "progressing",
  Waiting: "progressing",
  Terminating: "progressing",
  Unknown: "unknown",
  ErrNoProviders: "degraded",
};

const active = perObject("maskprovider_active_slots");
const allowed = perObject("maskprovider_max_slots");
const age = perObject("maskprovider_verification_age_seconds");
const interval = perObject("maskprovider_verification_interval_seconds");

export const vpn: Board = {
  name: "vpn",
  title: "VPN",
  description: "vpn-operator: slots, verification of credentials, and Masks.",
  group,
  top: operatorTop(group),
  rows: {
    Slots: [
      bars({
        title: "Slot use",
        description:
          "The 15 fullest providers. One can pass 100% after maxSlots is lowered; one " +
          "that allows no slot is left out.",
        width: 8,
        unit: "percentunit",
        steps: ["healthy", [1, "progressing"]],
        query: `sort_desc(topk(15, ${active} / (${allowed} > 0)))`,
        legend: OBJECT_LEGEND,
      }).max(1),
      graph({
        title: "Slots of all providers",
        description:
          "A provider's count of slots in use is renewed only while it is Ready or Active.",
        width: 8,
        queries: [
          { query: `sum(${active})`, legend: "in use" },
          { query: `sum(${allowed})`, legend: "allowed" },
        ],
      }).decimals(0),
      graph({
        title: "Masks by phase",
        description: "Waiting means that every provider that suits the Mask is full.",
        width: 8,
        scale: MASK_PHASES,
        queries: [{ query: countByState("mask_phase", "phase"), legend: "{{phase}}" }],
      }),
    ],
    Verification: [
      bars({
        title: "Verification age against interval",
        description:
          "At 100% the next verification is due. The 15 furthest along, of the " +
          "providers that have an interval and have been verified.",
        width: 8,
        unit: "percentunit",
        steps: ["healthy", [1, "progressing"]],
        query: `sort_desc(topk(15, ${age} / (${interval} > 0)))`,
        legend: OBJECT_LEGEND,
      }).max(1),
      graph({
        title: "Time since the last verification",
        description: "Falls to 0 at each success. The dashed line is the provider's interval.",
        width: 8,
        unit: "s",
        queries: [
          { query: age, legend: OBJECT_LEGEND },
          { query: interval, legend: `${OBJECT_LEGEND} interval` },
        ],
      }).overrideByQuery("B", [
        { id: "custom.lineStyle", value: { fill: "dash", dash: [10, 10] } },
      ]),
      graph({
        title: "Verification failures",
        description:
          "Entries into ErrVerifyFailed a minute, including those too short for a " +
          "scrape to see.",
        width: 8,
        unit: "cpm",
        queries: [
          {
            query: `60 * ${maxBy(
              OBJECT,
              `rate(${ofObject("maskprovider_verification_failures_total")}[$__rate_interval])`,
            )}`,
            legend: OBJECT_LEGEND,
          },
        ],
      }),
      timeline({
        title: "Provider phases",
        description: "Wrong credentials show as a long Verifying with flashes of ErrVerifyFailed.",
        width: 24,
        scale: PROVIDER_PHASES,
        legend: OBJECT_LEGEND,
        query: maxBy(OBJECT, coded("maskprovider_phase", "phase", PROVIDER_PHASES)),
      }),
    ],
  },
};
