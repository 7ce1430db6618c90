// Goes on sending a Warlord's orders from the pages that have no order form, and says how it goes.

import { askBeforeLeaving } from "./leaving.js";
import { UnsentOrders } from "./unsent-orders.js";

const notice = document.getElementById("unsent");

function show(text) {
  notice.textContent = text;
  notice.hidden = false;
}

const unsent = new UnsentOrders((action, { receipt, refusal }) => {
  if (refusal) show(`Your order was not taken. ${refusal.message}`);
  else if (unsent.orders.length) showSending();
  else if (receipt) show(`Your order for turn ${action.turn} is sealed.`);
  else if (!action && notice.textContent === SENDING) notice.hidden = true;
});

const SENDING = "Your order is not through yet. This phone keeps trying.";
const showSending = () => show(SENDING);

askBeforeLeaving(unsent);
if (unsent.orders.length) showSending();
