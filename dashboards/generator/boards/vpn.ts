import type { Board } from "../board.js";
import { DURATION, PLACE, kindList, stateOf } from "../objects.js";
import { OPERATORS } from "../operators.js";
import { graph, share, timeline } from "../panels.js";
import { OBJECT, OBJECT_LEGEND, codedPhase, increaseOf, partOf, perObject } from "../promql.js";
import { Scope } from "../scope.js";
import { whole } from "../sight.js";
import type { Scale } from "../states.js";
import { variablesOf } from "../variables.js";
import { attention, operatorFigures } from "../verdicts.js";

const scope = new Scope(OPERATORS.vpn.group);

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

const allowed = perObject("maskprovider_max_slots");
const active = `(${perObject("maskprovider_active_slots")} or 0 * ${allowed})`;
const use = `${active} / (${allowed} > 0)`;
const age = perObject("maskprovider_verification_age_seconds");
const interval = perObject("maskprovider_verification_interval_seconds");

function masks(phases: string): string {
  return `sum(${perObject("mask_phase", [], `phase=~"${phases}"`)})`;
}

export const vpn: Board = {
  name: "vpn",
  title: "VPN",
  description: "vpn-operator: slots, verification of credentials, and Masks.",
  variables: variablesOf(scope),
  top: [
    ...operatorFigures(scope),
    share({
      title: "Slots in use",
      description: "Of those that all providers allow, whether they are well or not.",
      part: `sum(${active})`,
      whole: `sum(${allowed})`,
      steps: [null, [1, "progressing"]],
    }),
    share({
      title: "Masks with a slot",
      description: "Masks in the phase Active.",
      part: masks("Active"),
      whole: masks(".*"),
      steps: ["progressing", [1, "healthy"]],
    }),
    kindList(scope, "MaskProvider", {
      title: "Providers",
      description:
        "The degraded first, then the fullest. Slots in use are renewed only while a provider is Ready or Active. " +
        "The next verification is due when its bar is full. Failures are those in the time shown.",
      rows: `(${use} or 0 * ${perObject("maskprovider_info")})`,
      firstBy: "state",
      height: 9,
      columns: [
        stateOf(scope, "MaskProvider"),
        ...PLACE,
        { label: "phase", width: 140, text: `${perObject("maskprovider_phase", ["phase"])} == 1` },
        { label: "slots", width: 80, text: partOf(OBJECT, "slots", active, allowed) },
        { label: "slot_use", number: use, bar: true },
        { label: "age", heading: "Verified ago", width: 105, number: age, ...DURATION },
        { label: "interval", width: 95, number: interval, ...DURATION },
        {
          label: "due",
          heading: "Interval used",
          number: `${age} / (${interval} > 0)`,
          bar: true,
        },
        {
          label: "failures",
          width: 75,
          number: increaseOf("maskprovider_verification_failures_total"),
          steps: [null, [1, "degraded"]],
        },
      ],
      empty: "There are no providers.",
    }),
    attention(scope),
  ],
  rows: {
    History: [
      graph({
        title: "Slots of all providers",
        description: "The lines stop while an exporter is missing.",
        width: 12,
        counts: true,
        queries: [
          { query: whole(`sum(${active})`), legend: "in use", colour: "healthy" },
          { query: whole(`sum(${allowed})`), legend: "allowed", colour: "suspended" },
        ],
        empty: "There were no providers",
      }),
      graph({
        title: "Masks without a slot",
        description: "A Mask waits while every provider that suits it is full.",
        width: 12,
        counts: true,
        stacked: true,
        queries: [
          {
            query: whole(masks("ErrNoProviders")),
            legend: "no provider suits",
            colour: "degraded",
          },
          { query: whole(masks("Waiting|Pending")), legend: "waiting", colour: "progressing" },
        ],
        empty: "There were no Masks",
      }),
      timeline({
        title: "Provider phases",
        description: "Wrong credentials show as a long Verifying with flashes of ErrVerifyFailed.",
        scale: PROVIDER_PHASES,
        legend: OBJECT_LEGEND,
        query: codedPhase("maskprovider_phase", PROVIDER_PHASES),
        empty: "There were no providers",
      }),
    ],
  },
};
