// Moves people between the proposed teams, by dragging or by each one's list. The server judges the result.

import { toast } from "../feedback.js";
import { postForm } from "../requests.js";

const DRAG_AFTER_PIXELS = 6;
const LOOK_EVERY_MILLISECONDS = 4000;
const EDGE = { pixels: 60, step: 14 };

let latest = 0;

async function judge(focused) {
  const [form, mine] = [document.querySelector("form#arrangement"), ++latest];
  document.querySelector("button#confirm-teams").disabled = true;
  const html = await postForm(form, { timeout: 10_000 });
  if (mine !== latest) return;
  if (!html) {
    toast("No answer from the server. Trying again…", { refused: true });
    return setTimeout(() => mine === latest && judge(focused), 2000);
  }
  document.getElementById("live").replaceChildren(...partOf(html).childNodes);
  document.getElementById(focused)?.focus({ preventScroll: true });
}

const partOf = (html) => new DOMParser().parseFromString(html, "text/html").getElementById("live");
const peopleIn = (part) => part.querySelectorAll(".member").length;

// People go on joining while the teams are being arranged.
async function lookForNewcomers() {
  const form = document.querySelector("form#arrangement");
  const html = form && !document.hidden && (await postForm(form, { timeout: 10_000 }));
  const busy = document.querySelector(".dragged, [aria-busy]");
  if (html && !busy && peopleIn(partOf(html)) !== peopleIn(document)) await judge(document.activeElement.id);
  setTimeout(lookForNewcomers, LOOK_EVERY_MILLISECONDS);
}

setTimeout(lookForNewcomers, LOOK_EVERY_MILLISECONDS);

const listOf = (member) => member.querySelector("select");

// Someone who is dropped on another changes places with them.
function drop(member, target) {
  const [bench, other] = [target?.closest(".bench"), target?.closest(".member")];
  if (!bench || bench.dataset.place === listOf(member).value) return;
  if (other) listOf(other).value = listOf(member).value;
  listOf(member).value = bench.dataset.place;
  judge(listOf(member).id);
}

function drag(member, down) {
  let over;
  const mark = (target) => {
    over?.classList.remove("awaiting");
    over = target?.closest(".member, .bench");
    over?.classList.add("awaiting");
  };
  const under = ({ clientX, clientY }) =>
    document.elementsFromPoint(clientX, clientY).find((each) => !member.contains(each));
  member.setPointerCapture(down.pointerId);
  member.onpointermove = (event) => {
    const [x, y] = [event.pageX - down.pageX, event.pageY - down.pageY];
    if (!member.matches(".dragged") && Math.hypot(x, y) < DRAG_AFTER_PIXELS) return;
    member.classList.add("dragged");
    member.style.transform = `translate(${x}px, ${y}px)`;
    if (event.clientY < EDGE.pixels) scrollBy(0, -EDGE.step);
    if (event.clientY > innerHeight - EDGE.pixels) scrollBy(0, EDGE.step);
    mark(under(event));
  };
  member.onpointerup = member.onpointercancel = (event) => {
    if (event.type === "pointerup" && member.matches(".dragged")) drop(member, under(event));
    mark(null);
    member.classList.remove("dragged");
    member.style.transform = "";
    member.onpointermove = null;
  };
}

// A finger drags by the grip alone, so that it can still scroll the page.
document.addEventListener("pointerdown", (event) => {
  const member = event.target.closest(".member");
  const held = event.pointerType === "mouse" ? !event.target.closest(".move") : event.target.matches(".grip");
  if (member && held && event.button === 0)
    drag(member, { pointerId: event.pointerId, pageX: event.pageX, pageY: event.pageY });
});

document.addEventListener("change", ({ target }) => {
  if (target.closest("#arrangement")) judge(target.id);
  else if (target.closest("#proposing")) target.form.submit();
});
