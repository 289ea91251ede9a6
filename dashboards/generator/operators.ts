// The built-in operators, each of which has a dashboard of that name.

export const OPERATORS = {
  vpn: { name: "vpn-operator", group: "vpn.beebs.dev" },
  hopr: { name: "hoprd-operator", group: "hoprnet.org" },
  submariner: { name: "Submariner", group: "submariner.io" },
  interconnect: { name: "qdr-operator", group: "interconnectedcloud.github.io" },
  kalm: { name: "Kalm", group: "core.kalm.dev" },
};
