// Lists the text on a page that is cut off, overlaps other text, or is under `least` pixels.
// Text may give way by an ellipsis, in a box that scrolls, or by taking turns, unless it matches `whole`.
async ({ least, whole }) => {
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);

  const SLACK = 1.5;
  const AXES = [
    ["left", "right", "overflowX"],
    ["top", "bottom", "overflowY"],
  ];
  const root = document.documentElement;
  const scrolls = getComputedStyle(root).overflowY !== "hidden";
  const faults = new Set();
  const lines = [];

  function* outwards(element) {
    for (let box = element; box !== root; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display !== "contents") yield [box, style];
      if (style.position === "fixed") return;
    }
  }

  function drawnSize(element) {
    const size = parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom;
    if (element instanceof SVGElement) return size * element.getScreenCTM().d;
    return [...outwards(element)].reduce((scaled, [, style]) => {
      const { c, d } = new DOMMatrix(style.transform);
      return scaled * Math.hypot(c, d) * (parseFloat(style.scale.split(" ").pop()) || 1);
    }, size);
  }

  function mayGiveWay(box, style, overflow) {
    if (["auto", "scroll"].includes(style[overflow])) return true;
    if (overflow === "overflowX") return style.textOverflow === "ellipsis";
    return style.webkitLineClamp !== "none" || box.matches("[data-take-turns]");
  }

  // Trims `line` to what can be seen of it, and names the first fault on the way.
  function trim(line, element, essential) {
    let fixed = false;
    for (const [box, style] of outwards(element)) {
      fixed ||= style.position === "fixed";
      const edges = box.getBoundingClientRect();
      const painted = style.backgroundColor !== "rgba(0, 0, 0, 0)";
      for (const [from, to, overflow] of AXES) {
        if (line[from] >= edges[from] - SLACK && line[to] <= edges[to] + SLACK) continue;
        if (style[overflow] === "visible") {
          if (painted) return "spills out of its box";
          continue;
        }
        if (essential || !mayGiveWay(box, style, overflow)) return "is cut off";
        line[from] = Math.max(line[from], edges[from]);
        line[to] = Math.min(line[to], edges[to]);
        if (line[to] <= line[from]) return null;
      }
    }
    const across = line.left < -SLACK || line.right > root.clientWidth + SLACK;
    const down = line.top < -SLACK || line.bottom > innerHeight + SLACK;
    return across || (down && (fixed || !scrolls)) ? "is off the screen" : null;
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const element = node.parentElement;
    const words = `"${node.data.trim().slice(0, 30)}" in ${element.closest("[id]")?.id ?? "the page"}`;
    if (!node.data.trim() || element.closest("svg.map, .unseen, select, textarea")) continue;
    if (element.matches("details:not([open])")) continue;
    const essential = whole && element.closest(whole);
    if (!element.checkVisibility({ visibilityProperty: true })) {
      if (essential) faults.add(`${words} is hidden`);
      continue;
    }
    const size = drawnSize(element);
    if (size < least - 0.05) faults.add(`${words} is ${size.toFixed(1)} px`);
    // What is pinned is meant to lie over what scrolls.
    const layer = scrolls && [...outwards(element)].find(([, style]) => /fixed|sticky/.test(style.position))?.[0];
    const range = new Range();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // A font's box is taller than its letters.
      const middle = (top + bottom) / 2;
      const line = { left, right, top: middle - 0.4 * size, bottom: middle + 0.4 * size, node, words, layer };
      const fault = trim(line, element, essential);
      if (fault) faults.add(`${words} ${fault}`);
      else lines.push(line);
    }
  }

  lines.sort((one, other) => one.top - other.top);
  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      if (other.top > one.bottom) break;
      const shared = ([from, to]) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]) > SLACK;
      if (one.node !== other.node && one.layer === other.layer && AXES.every(shared)) {
        faults.add(`${one.words} overlaps ${other.words}`);
      }
    }
  });
  if (root.scrollWidth > root.clientWidth) faults.add("The page scrolls sideways");
  return [...faults];
};
