// With no signal a link leads to the browser's error page, where no script goes on sending an order.

import { confirmed } from "../feedback.js";

const QUESTION = "Your order is not through yet. If the next page fails to load, come back here to send it. Leave?";

/** @param {{ orders: unknown[] }} unsent */
export function askBeforeLeaving(unsent) {
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]:not([href^='#'])");
    if (!link || !unsent.orders.length) return;
    event.preventDefault();
    if (await confirmed(QUESTION)) location.assign(link.getAttribute("href"));
  });
}
