// What a Warlord is told about this turn's order. It says "sealed" only on the server's word.

import { timeOfDay } from "../local-time.js";

export const PATIENCE = 4000;

const SPOILED = {
  late: "Your order came too late, so your army stands.",
  unreadable: "A referee could not read your card.",
};

export function orderStatus({ turn, counted, letters, refusal, describe }) {
  if (letters.length) {
    const slow = Date.now() - letters[0].since >= PATIENCE;
    const advice = "Not through yet. This phone keeps trying, but hand a card to a referee.";
    return {
      state: "sending",
      written: describe(letters.at(-1).action),
      delivery: "Sending…",
      advice: slow ? `${letters[0].trouble ?? ""} ${advice}`.trim() : "",
    };
  }
  if (counted && !counted.spoiled) {
    const how = counted.source === "card" ? ", from your card" : "";
    return {
      state: "sealed",
      written: describe(counted),
      delivery: `Sealed for turn ${turn} at ${timeOfDay(counted.at)}${how}`,
      advice: refusal,
    };
  }
  return {
    state: "unsent",
    written: `Your order for turn ${turn}`,
    delivery: "Not sent",
    advice: refusal || SPOILED[counted?.spoiled] || "",
  };
}
